#include "report/view/handout.h"

#include "report/booklet/booklet.h"
#include "report/view/character_sheet.h"
#include "report/view/record_view.h"

static bool add_booklet(Work *work, int64_t zone, bool for_players, Document *document)
{
    Booklet booklet;
    bool ok = booklet_load(work, zone, for_players, &booklet) &&
              booklet_to_document(work, &booklet, MAP_AS_FIGURES, document);
    booklet_release(&booklet);
    return ok;
}

static bool add_framed(Work *work, RecordLink record, const char *style, Document *document)
{
    document_open(document, style);
    bool ok = view_record(work, record.kind, record.id, document);
    document_close(document);
    return ok;
}

static bool add_character(Work *work, RecordLink record, Document *document)
{
    Character *character = NULL;
    if (!character_load_derived(work, record.id, &character)) {
        return false;
    }
    return record_flag(character->record, F_PC) ? character_sheet_add(work, character, document)
                                                : add_framed(work, record, "stat-block", document);
}

bool handout_of_record(Work *work, RecordLink record, bool for_players, Document *document)
{
    switch (record.kind) {
    case KIND_ZONE:
        return add_booklet(work, record.id, for_players, document);
    case KIND_CHARACTER:
        return add_character(work, record, document);
    case KIND_MONSTER:
        return add_framed(work, record, "stat-block", document);
    default:
        return add_framed(work, record, "card", document);
    }
}

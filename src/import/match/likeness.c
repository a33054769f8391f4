#include "import/match/likeness.h"

typedef struct {
    int said;  /* the fields that the row fills in, but for its name and any new place */
    int equal; /* of those, the ones that the record has, or was given by its file */
    bool same_source;
    bool is_elsewhere; /* the row gives a place, and it is not the record's */
    bool same_file;
    bool is_proven; /* by the stamp of an export */
} Evidence;

static bool has_fact(const Facts *facts, const Counterpart *counterpart, FieldId field)
{
    return facts_agree(facts, &counterpart->facts, field) ||
           (counterpart->old_row && facts_agree(facts, &counterpart->old_facts, field));
}

static bool is_elsewhere(const Row *row, const Facts *facts, const Counterpart *counterpart)
{
    for (const FieldId *place = reading_places; *place; place++) {
        if (row->reading->unreadable[*place] ||
            (!text_is_empty(facts->texts[*place]) && !has_fact(facts, counterpart, *place))) {
            return true;
        }
    }
    return false;
}

static bool is_place(FieldId field)
{
    const FieldId *place = reading_places;
    while (*place && *place != field) {
        place++;
    }
    return *place != F_NONE;
}

static bool fills_in(const Reading *reading, FieldId field)
{
    const char *text = reading->texts[field];
    return !text_is_empty(text) && !text_equal(text, fields[field].initial) &&
           !(field == F_SOURCE && reading->source_is_implied);
}

static Evidence weigh(const Importer *importer, const Row *row, const Facts *facts,
                      const Counterpart *counterpart)
{
    const Row *old = counterpart->old_row;
    const EarlierSheet *sheet = counterpart->sheet;
    Evidence evidence = {.is_elsewhere = is_elsewhere(row, facts, counterpart),
                         .same_source = has_fact(facts, counterpart, F_SOURCE),
                         .same_file = sheet && (sheet->same_name || sheet->shares_rows)};
    for (const FieldId *field = kinds[importer->kind].fields; *field; field++) {
        bool is_told = fills_in(row->reading, *field) ||
                       (row->reading->texts[*field] && old && fills_in(old->reading, *field));
        if (*field == F_NAME || !is_told || field_is(*field, FIELD_READ_ONLY) ||
            (evidence.is_elsewhere && is_place(*field)) ||
            (*field == F_SOURCE && row->reading->source_is_implied)) {
            continue;
        }
        evidence.said++;
        evidence.equal += has_fact(facts, counterpart, *field);
    }
    TextList cells;
    evidence.is_proven =
        importer_reads_export(importer) &&
        ((old && row->stamp.digest && old->stamp.digest == row->stamp.digest) ||
         export_base_find(importer, row, counterpart->exported, &cells) == BASE_FOUND);
    return evidence;
}

static bool is_mostly_equal(Evidence evidence)
{
    return evidence.equal * 2 >= evidence.said;
}

/* Two books may each have a Goblin, and so may one. */
static bool is_same_template(const Importer *importer, const Row *row,
                             const Counterpart *counterpart, Evidence evidence)
{
    bool is_gms_own = !counterpart->was_imported && !importer_reads_export(importer);
    if (is_gms_own) {
        return false;
    }
    if (!evidence.same_file) {
        /* Neither file names a source, and they agree in all: this is that one, saved again. */
        bool is_resaved = row->reading->source_is_implied && counterpart->old_row &&
                          counterpart->old_row->reading->source_is_implied && evidence.said > 1 &&
                          evidence.equal == evidence.said;
        return is_resaved || (evidence.same_source && is_mostly_equal(evidence));
    }
    return evidence.same_source || is_mostly_equal(evidence) ||
           (row->reading->source_is_implied && counterpart->sheet->same_name);
}

/* A row that gives another place is more likely another thing, unless little else has changed. */
static bool has_moved(const Importer *importer, const Row *row, const Counterpart *counterpart,
                      Evidence evidence)
{
    bool is_person = importer->kind == KIND_CHARACTER && evidence.said > 1 &&
                     text_is_empty(row->reading->texts[F_FROM_MONSTER]);
    bool is_own_file = counterpart->sheet && counterpart->sheet->same_name;
    return is_mostly_equal(evidence) &&
           (is_person || is_own_file || importer_reads_export(importer));
}

/* A file other than the record's own must show that it means the same one. Of a record that the GM
 * made it asks less, since it can then only fill in the blanks. */
static bool is_same_in_world(const Importer *importer, const Row *row,
                             const Counterpart *counterpart, Evidence evidence)
{
    if (evidence.is_elsewhere) {
        return has_moved(importer, row, counterpart, evidence);
    }
    if (evidence.same_file || importer->kind == KIND_ZONE) {
        return true;
    }
    if (importer->kind == KIND_ITEM) {
        return importer_reads_export(importer) ? is_mostly_equal(evidence)
                                               : evidence.equal == evidence.said;
    }
    return !counterpart->sheet || is_mostly_equal(evidence);
}

static bool equals_builtin(const Row *row, const Facts *facts, const Facts *builtin)
{
    for (const FieldId *field = kinds[builtin->record->kind].fields; *field; field++) {
        if (row->reading->texts[*field] && !field_is(*field, FIELD_READ_ONLY) &&
            !facts_agree(facts, builtin, *field)) {
            return false;
        }
    }
    return true;
}

int likeness_of(const Importer *importer, const Row *row, const Facts *facts,
                const Counterpart *counterpart)
{
    Evidence evidence = weigh(importer, row, facts, counterpart);
    bool is_same = evidence.is_proven;
    if (record_flag(counterpart->facts.record, F_BUILTIN)) {
        is_same = equals_builtin(row, facts, &counterpart->facts);
    } else if (!counterpart->sheet || !counterpart->sheet->is_apart) {
        is_same |= kind_is(importer->kind, KIND_TEMPLATE)
                       ? is_same_template(importer, row, counterpart, evidence)
                       : is_same_in_world(importer, row, counterpart, evidence);
    }
    if (!is_same) {
        return UNLIKE;
    }
    /* Proof outranks any number of equal fields, and the file only settles a tie. */
    int rank = evidence.is_proven ? 2 : is_mostly_equal(evidence) && !evidence.is_elsewhere;
    return rank * MUCH_ALIKE + evidence.equal * 2 + evidence.same_file;
}

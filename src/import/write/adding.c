#include "import/write/adding.h"

#include "game/edit/copy_name.h"
#include "import/match/provenance.h"
#include "import/row/role.h"
#include "import/write/intent.h"
#include "import/write/packing.h"

#include <inttypes.h>

bool adding_begin(Importer *importer)
{
    return importer->kind != KIND_MONSTER || batch_begin(importer->game, &importer->batch);
}

bool adding_end(Importer *importer)
{
    return importer->kind != KIND_MONSTER || batch_end(&importer->batch);
}

static bool add_monster(Importer *importer, Row *row)
{
    bool builtin = importer->options->builtin;
    Origin origin;
    record_put(row->monster, F_BUILTIN, value_number(builtin));
    return (builtin || provenance_of_row(importer, row, &origin)) &&
           batch_add(&importer->batch, row->monster, builtin ? NULL : &origin) &&
           importer_conclude(importer, row, OUTCOME_IMPORTED, row->monster->id);
}

bool adding_wound(Importer *importer, int64_t id, int wounds)
{
    Work *work = importer->work;
    Record *character = NULL;
    if (!store_load(work, KIND_CHARACTER, id, &character)) {
        return false;
    }
    Command set =
        command_set(work->arena, KIND_CHARACTER, id, F_HP,
                    text_format(work->arena, "%d", record_int(character, F_MAX_HP) - wounds));
    return importer_apply(importer, &set);
}

static Command command_of(const Importer *importer, const Row *row, const Intent *intent, int count)
{
    if (importer->kind == KIND_CHARACTER && intent->is_copy) {
        return (Command){.type = COMMAND_SPAWN,
                         .kind = KIND_MONSTER,
                         .id = intent->template->id,
                         .count = count,
                         .assignments = intent->assignments};
    }
    Record *draft = intent_draft(importer->work->arena, importer->kind, intent);
    if (importer->kind == KIND_CHARACTER) {
        record_put(draft, F_UNKNOWN, value_text(row->reading->roles[ROLE_UNKNOWN]));
    }
    /* The typed numbers of an exported character already count what it carried. */
    return (Command){.type = COMMAND_ADD,
                     .kind = importer->kind,
                     .draft = draft,
                     .assignments = intent->assignments,
                     .keep_totals = importer_reads_export(importer),
                     .is_placed_already = importer_reads_export(importer)};
}

static bool conclude_added(Importer *importer, Row *row, const Intent *intent)
{
    /* Wounding them will tell events of its own. */
    const Event *events = importer->game->events.items;
    size_t count = importer->game->events.count;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        int64_t id = events[i].id;
        ok = (!intent->wounds || adding_wound(importer, id, intent->wounds)) &&
             packing_note(importer, row, id, intent->container != NULL) &&
             provenance_keep(importer, row, id) &&
             importer_conclude(importer, row, OUTCOME_IMPORTED, id);
    }
    return ok;
}

static bool add_as_intended(Importer *importer, Row *row, Intent *intent, int count)
{
    Command command = command_of(importer, row, intent, count);
    if (!importer_try(importer, row, &command)) {
        return importer_reject_for_error(importer, row);
    }
    intent->assignments = command.assignments;
    return conclude_added(importer, row, intent);
}

/* Numbers them on from the highest, as spawning several does. */
static bool add_numbered(Importer *importer, Row *row, Intent *intent, int count)
{
    Work *work = importer->work;
    const char *name = text_or(assignments_get(intent->assignments, F_NAME),
                               intent->template ? record_name(intent->template) : "");
    int64_t rejected = importer->result->rejected.count;
    int64_t highest = 0;
    bool ok = name_highest_number(work, importer->kind, name, &highest);
    for (int i = 1; ok && i <= count && importer->result->rejected.count == rejected; i++) {
        assignments_set(work->arena, &intent->assignments, F_NAME,
                        text_format(work->arena, "%s %" PRId64, name, highest + i));
        ok = add_as_intended(importer, row, intent, 1);
    }
    return ok;
}

bool adding_row(Importer *importer, Row *row, int count)
{
    Intent intent;
    if (row->monster) {
        return add_monster(importer, row);
    }
    if (!intent_of(importer, &importer->recipe, row, &intent)) {
        return importer_reject_for_error(importer, row);
    }
    bool is_one_of_several = role_count(importer->work, &importer->recipe, row->reading) > 1;
    bool spawns_several = intent.is_copy && count > 1;
    return is_one_of_several && !spawns_several ? add_numbered(importer, row, &intent, count)
                                                : add_as_intended(importer, row, &intent, count);
}

#include "import/exit_row.h"

#include "import/lookup.h"
#include "import/merge.h"
#include "import/provenance.h"
#include "model/exit.h"
#include "model/field_value.h"

typedef struct {
    Importer *importer;
    Row *row;
    Value from;
    Value direction;
    Value to;
    bool one_way;
} Way;

static bool find_end(Importer *importer, const Reading *reading, FieldId field, Value *found)
{
    Work *work = importer->work;
    const char *text = reading->texts[field];
    if (text_is_empty(text)) {
        return FIELD_FAIL(work, field, "%s",
                          reading->unreadable[field] ? "cannot be read" : "cannot be empty");
    }
    return lookup_record(importer, fields[field].target, text, found) &&
           (found->type || field_fail(work, field));
}

/* Makes the way one way if there can be no way back, or if that is there already. */
static bool check_way_back(Way *way)
{
    Work *work = way->importer->work;
    Record *direction = NULL;
    Record *other = NULL;
    if (way->one_way) {
        return true;
    }
    if (!store_load(work, KIND_DIRECTION, way->direction.number, &direction) ||
        !exit_find(work, way->to.number, record_number(direction, F_OPPOSITE), &other)) {
        return false;
    }
    way->one_way = other || !record_has(direction, F_OPPOSITE);
    if (way->one_way && (!other || record_number(other, F_TO) != way->from.number)) {
        reading_remark(work->arena, way->row->reading, F_DIRECTION,
                       other ? "the way back leads elsewhere, so this exit is one way"
                             : "the direction has no opposite, so this exit is one way");
    }
    return true;
}

static bool link(Way *way, Assignments assignments, bool redirect)
{
    Command command = {.type = COMMAND_LINK,
                       .id = way->from.number,
                       .direction = way->direction.number,
                       .destination = way->to.number,
                       .one_way = way->one_way,
                       .redirect = redirect,
                       .assignments = assignments};
    return importer_try(way->importer, way->row, &command);
}

static bool conclude(Way *way, ImportOutcome outcome)
{
    Importer *importer = way->importer;
    Record *exit = NULL;
    return exit_load(importer->work, way->from.number, way->direction.number, &exit) &&
           provenance_keep(importer, way->row, exit->id) &&
           importer_conclude(importer, way->row, outcome, exit->id);
}

/* `made` is the exit, if an earlier row made it as its own way back. */
static bool add_way(Way *way, const Record *made)
{
    Importer *importer = way->importer;
    Intent intent;
    if (!intent_of(importer, &importer->recipe, way->row, &intent)) {
        return false;
    }
    if (!made) {
        return check_way_back(way) && link(way, intent.assignments, false) &&
               conclude(way, OUTCOME_IMPORTED);
    }
    Command set = {
        .type = COMMAND_SET, .kind = KIND_EXIT, .id = made->id, .assignments = intent.assignments};
    return importer_try(importer, way->row, &set) && conclude(way, OUTCOME_IMPORTED);
}

/* The exit is laid anew, with its door and all, and then the rest of the row is merged. */
static bool relay(Way *way, const Record *exit)
{
    Importer *importer = way->importer;
    Work *work = importer->work;
    Origin origin;
    Record *laid = NULL;
    int64_t *counts = importer->result->counts;
    int64_t unchanged = counts[OUTCOME_UNCHANGED];
    bool ok = origin_load(work, KIND_EXIT, exit->id, &origin) &&
              link(way, (Assignments){0}, true) &&
              exit_load(work, way->from.number, way->direction.number, &laid) &&
              origin_save(work, KIND_EXIT, laid->id, &origin) &&
              merge_row_into(importer, way->row, laid->id);
    counts[OUTCOME_UPDATED] += counts[OUTCOME_UNCHANGED] - unchanged;
    counts[OUTCOME_UNCHANGED] = unchanged;
    return ok;
}

static bool meet_exit(Way *way, const Record *exit)
{
    Importer *importer = way->importer;
    EarlierSheet *sheet = NULL;
    Row *old = NULL;
    if (!provenance_load(importer, exit->id, &sheet, &old)) {
        return false;
    }
    bool is_new = exit->id > importer->last_old_id;
    bool same_end = record_number(exit, F_TO) == way->to.number;
    if (!same_end && (is_new || !old)) {
        return FAIL(importer->work->error, "the exit %s from %s is taken: it leads to %s",
                    way->direction.text, way->from.text, record_text(exit, F_TO));
    }
    if (is_new && !old) {
        return add_way(way, exit);
    }
    bool moved =
        !same_end && !text_equal(old->reading->texts[F_TO], way->row->reading->texts[F_TO]);
    bool turned =
        old && same_end && !is_new && !importer_reads_export(importer) &&
        intent_role(importer, &sheet->recipe, old, ROLE_ONE_WAY, F_DOOR, false) != way->one_way;
    return moved || turned ? relay(way, exit) : merge_row_into(importer, way->row, exit->id);
}

bool exit_row_import(Importer *importer, Row *row)
{
    Work *work = importer->work;
    Way way = {.importer = importer,
               .row = row,
               .one_way =
                   intent_role(importer, &importer->recipe, row, ROLE_ONE_WAY, F_DOOR, false)};
    Record *exit = NULL;
    bool ok = find_end(importer, row->reading, F_FROM, &way.from) &&
              find_end(importer, row->reading, F_DIRECTION, &way.direction) &&
              find_end(importer, row->reading, F_TO, &way.to) &&
              exit_find(work, way.from.number, way.direction.number, &exit) &&
              (exit ? meet_exit(&way, exit) : add_way(&way, NULL));
    return ok || importer_reject_for_error(importer, row);
}

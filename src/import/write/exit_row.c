#include "import/write/exit_row.h"

#include "import/match/merge.h"
#include "import/match/provenance.h"
#include "import/row/role.h"
#include "import/write/lookup.h"
#include "model/world/exit.h"

typedef struct {
    Importer *importer;
    Row *row;
    Value from;
    Value direction;
    Value to;
    bool one_way;
} ExitRow;

/* Makes the way one way if there can be no way back, or if that is there already. */
static bool check_way_back(ExitRow *way)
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

static bool link(ExitRow *way, Assignments assignments)
{
    Command command = {.type = COMMAND_LINK,
                       .id = way->from.number,
                       .direction = way->direction.number,
                       .destination = way->to.number,
                       .one_way = way->one_way,
                       .assignments = assignments};
    return importer_try(way->importer, way->row, &command);
}

static bool conclude(ExitRow *way, ImportOutcome outcome)
{
    Importer *importer = way->importer;
    Record *exit = NULL;
    return exit_load(importer->work, way->from.number, way->direction.number, &exit) &&
           provenance_keep(importer, way->row, exit->id) &&
           importer_conclude(importer, way->row, outcome, exit->id);
}

/* `made` is the exit, if an earlier row made it as its own way back. */
static bool add_way(ExitRow *way, const Record *made)
{
    Importer *importer = way->importer;
    Intent intent;
    if (!intent_of(importer, &importer->recipe, way->row, &intent)) {
        return false;
    }
    if (!made) {
        return check_way_back(way) && link(way, intent.assignments) &&
               conclude(way, OUTCOME_IMPORTED);
    }
    Command set = {
        .type = COMMAND_SET, .kind = KIND_EXIT, .id = made->id, .assignments = intent.assignments};
    return importer_try(importer, way->row, &set) && conclude(way, OUTCOME_IMPORTED);
}

/* The way back goes too, if this row made it and no other row speaks for it. */
static bool lift(ExitRow *way, const Record *exit, bool was_one_way)
{
    Work *work = way->importer->work;
    Record *back = NULL;
    Origin origin = {0};
    if (!exit_way_back(work, exit, &back) ||
        (back &&
         !origin_load(work, KIND_EXIT, back->id, importer_reads_export(way->importer), &origin))) {
        return false;
    }
    Command unlink = {.type = COMMAND_UNLINK,
                      .id = way->from.number,
                      .direction = way->direction.number,
                      .one_way = was_one_way || origin.sheet_id};
    return importer_try(way->importer, way->row, &unlink);
}

/* The exit is laid anew, with its door and all, and then the rest of the row is merged. */
static bool relay(ExitRow *way, const Record *exit, bool was_one_way, Counterpart *counterpart)
{
    Importer *importer = way->importer;
    Work *work = importer->work;
    Record *laid = NULL;
    Facts facts;
    if (!facts_of_row(importer, &importer->recipe, way->row, &facts) ||
        !lift(way, exit, was_one_way) || !check_way_back(way) ||
        !link(way, exit_assignments(work->arena, exit, kinds[KIND_EXIT].fields)) ||
        !exit_load(work, way->from.number, way->direction.number, &laid)) {
        return false;
    }
    counterpart->id = laid->id;
    counterpart->has_changed = true;
    return merge_row(importer, way->row, &facts, counterpart);
}

static bool meet_exit(ExitRow *way, const Record *exit)
{
    Importer *importer = way->importer;
    bool same_end = record_number(exit, F_TO) == way->to.number;
    Counterpart counterpart;
    TextList cells;
    if (same_end && exit->id > importer->last_old_id) {
        return add_way(way, exit);
    }
    if (!counterpart_load(importer, exit->id, &counterpart)) {
        return false;
    }
    Row *old = counterpart.old_row;
    bool is_proven =
        importer_reads_export(importer) &&
        export_base_find(importer, way->row, counterpart.exported, &cells) == BASE_FOUND;
    if (!same_end && !old && !is_proven) {
        return FAIL(importer->work->error, "the exit %s from %s is taken: it leads to %s",
                    way->direction.text, way->from.text, record_text(exit, F_TO));
    }
    bool was_one_way =
        old ? role_one_way(importer->work, &counterpart.sheet->recipe, old->reading) : way->one_way;
    bool moved = !same_end && (is_proven || !text_equal(old->reading->texts[F_TO],
                                                        way->row->reading->texts[F_TO]));
    return moved || (same_end && was_one_way != way->one_way)
               ? relay(way, exit, was_one_way, &counterpart)
               : merge_row_into(importer, way->row, exit->id);
}

bool exit_rows_begin(Importer *importer)
{
    return importer->kind != KIND_EXIT ||
           db_run_script(importer->work,
                         "CREATE TEMP TABLE way"
                         " (location, direction, line, UNIQUE (location, direction))");
}

bool exit_rows_end(Importer *importer)
{
    return importer->kind != KIND_EXIT || db_run_script(importer->work, "DROP TABLE temp.way");
}

static bool check_first_mention(const ExitRow *way)
{
    Work *work = way->importer->work;
    int64_t line = 0;
    return db_number(work,
                     "INSERT INTO temp.way VALUES (?1, ?2, ?3)"
                     " ON CONFLICT DO UPDATE SET line = line RETURNING line",
                     ARGS(way->from, way->direction, value_number(way->row->file.line)), &line) &&
           (line == way->row->file.line ||
            FAIL(work->error, "line %d already gave the exit %s from %s", (int)line,
                 way->direction.text, way->from.text));
}

bool exit_row_import(Importer *importer, Row *row)
{
    Work *work = importer->work;
    ExitRow way = {.importer = importer,
                   .row = row,
                   .one_way = role_one_way(work, &importer->recipe, row->reading)};
    Record *exit = NULL;
    bool ok = lookup_required(importer, row->reading, F_FROM, &way.from) &&
              lookup_required(importer, row->reading, F_DIRECTION, &way.direction) &&
              lookup_required(importer, row->reading, F_TO, &way.to) && check_first_mention(&way) &&
              exit_find(work, way.from.number, way.direction.number, &exit) &&
              (exit ? meet_exit(&way, exit) : add_way(&way, NULL));
    return ok || importer_reject_for_error(importer, row);
}

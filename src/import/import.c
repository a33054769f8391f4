/* The course of an import. One pass over the file adds the new rows and passes over the unchanged
 * ones; the rest wait, and are then paired with records and merged. */
#include "import/importer.h"

#include "import/advice.h"
#include "import/match/known.h"
#include "import/match/pairing.h"
#include "import/match/waiting.h"
#include "import/row/read_ahead.h"
#include "import/row/role.h"
#include "import/write/adding.h"
#include "import/write/exit_row.h"
#include "import/write/intent.h"
#include "import/write/lookup.h"
#include "import/write/packing.h"
#include "import/write/stay_row.h"
#include "model/rulebook/rulebook_load.h"

const char *const cost_units[] = {"gp", "sp", "cp", "pp", NULL};

/* Roughly how the time is shared, for the progress bar. */
static const double read_by = 0.7;
static const double indexed_by = 0.8;
static const double settled_by = 0.95;

static bool set_campaign(Importer *importer, Row *row)
{
    Intent intent;
    if (!intent_of(importer, &importer->recipe, row, &intent)) {
        return false;
    }
    Command set = {.type = COMMAND_SET,
                   .kind = KIND_CAMPAIGN,
                   .id = CAMPAIGN_ID,
                   .assignments = intent.assignments};
    return importer_try(importer, row, &set) &&
           importer_conclude(importer, row, OUTCOME_UPDATED, CAMPAIGN_ID);
}

static bool take_named_row(Importer *importer, Row *row)
{
    int count = role_count(importer->work, &importer->recipe, row->reading);
    if (count > SPAWN_MAX) {
        error_set(importer->work->error, ERROR_REFUSED, "count: at most %d can be made", SPAWN_MAX);
        return importer_reject_for_error(importer, row);
    }
    for (int left = count; left > 0; left--) {
        bool is_new = true;
        if (!importer->options->builtin && !pairing_offer(importer, row, &is_new)) {
            return false;
        }
        if (is_new) {
            return adding_row(importer, row, left);
        }
    }
    return true;
}

static bool take_row(Importer *importer, Row *row)
{
    if (row->file.problem) {
        return importer_reject(importer, &row->file, row->file.problem);
    }
    switch (importer->kind) {
    case KIND_EXIT:
        return exit_row_import(importer, row);
    case KIND_STAY:
        return stay_row_import(importer, row);
    case KIND_CAMPAIGN:
        return set_campaign(importer, row);
    case KIND_MONTH:
        return text_is_empty(row->reading->texts[F_DAYS])
                   ? importer_reject(importer, &row->file, "it gives no number of days")
                   : adding_row(importer, row, 1);
    default:
        return take_named_row(importer, row);
    }
}

static bool read_rows(Importer *importer)
{
    Work *work = importer->work;
    const Source *source = importer->source;
    RowShape shape = row_shape_of(work->arena, importer->kind, &source->sheet);
    double size = (double)text_file_size(source->file);
    ReadAhead *ahead = NULL;
    Row *row = NULL;
    bool ok = read_ahead_begin(work, source, &importer->recipe, source->stat_blocks ? NULL : &shape,
                               &ahead) &&
              read_ahead_next(ahead, &row, work->error);
    while (ok && row) {
        Scratch scratch = scratch_begin(work);
        ok = take_row(importer, row) &&
             importer_advance(importer, read_by * (double)row->file.end / size) &&
             read_ahead_next(ahead, &row, work->error);
        scratch_end(work, scratch);
    }
    read_ahead_end(ahead);
    return ok;
}

static bool take_rows(Importer *importer)
{
    bool pairs = origin_applies(importer->kind) && importer->kind != KIND_EXIT &&
                 !importer->options->builtin;
    return (!pairs || (known_begin(importer) && waiting_begin(importer))) &&
           packing_begin(importer) && exit_rows_begin(importer) && stay_rows_begin(importer) &&
           adding_begin(importer) && read_rows(importer) && adding_end(importer) &&
           importer_advance(importer, indexed_by) &&
           (!pairs || (pairing_settle(importer, settled_by) && waiting_end(importer) &&
                       known_end(importer))) &&
           packing_end(importer) && exit_rows_end(importer) && stay_rows_end(importer) &&
           lookup_end(importer);
}

/* A bad default is the command's fault, and would otherwise be blamed on every row. */
static bool check_defaults(Work *work, KindId kind, Assignments defaults)
{
    return assignments_apply(work, record_new(work->arena, kind), defaults);
}

/* The thread that reads monsters knows only whole names. */
static bool spell_out(Work *work, Assignments given, Assignments *defaults)
{
    Record *record = record_new(work->arena, KIND_MONSTER);
    bool ok = assignments_apply(work, record, given);
    *defaults = (Assignments){0};
    for (size_t i = 0; ok && i < given.count; i++) {
        FieldId field = given.items[i].field;
        bool is_named = fields[field].type == TYPE_REFERENCE && record_has(record, field);
        assignments_set(work->arena, defaults, field,
                        is_named ? record_text(record, field) : given.items[i].text);
    }
    return ok;
}

/* What the GM once said of this file's prices still holds. */
static bool find_cost_unit(Importer *importer, const char **unit)
{
    Value said = value_text(importer->options->cost_unit);
    bool ok = said.text || !source_is_named(importer->source) ||
              !kind_has(importer->kind, F_COST) ||
              db_value(importer->work,
                       "SELECT json_extract(recipe, '$.cost_unit') FROM import_sheet s"
                       " WHERE file_name = ?1 AND json_valid(recipe)"
                       " AND id IN (SELECT sheet_id FROM import_row WHERE monster_id IS NULL)"
                       " ORDER BY id DESC",
                       ARGS(value_text(importer->source->name)), &said);
    *unit = said.text;
    return ok;
}

static bool write_recipe(Importer *importer)
{
    Work *work = importer->work;
    const Spreadsheet *sheet = &importer->source->sheet;
    Recipe *recipe = &importer->recipe;
    const char *cost_unit = NULL;
    if (!find_cost_unit(importer, &cost_unit)) {
        return false;
    }
    CellStyle style = recipe_style(sheet, cost_unit);
    *recipe = (Recipe){.context = {.kind = importer->kind, .style = style},
                       .columns = sheet->columns,
                       .defaults = importer->options->defaults};
    if (!vocabulary_load(work, &recipe->context.vocabulary) ||
        (importer->kind == KIND_MONSTER && !spell_out(work, recipe->defaults, &recipe->defaults))) {
        return false;
    }
    recipe_complete(work->arena, recipe, importer->source->name);
    importer->sheet = recipe_to_sheet(work->arena, recipe, importer->source->name);
    return true;
}

static bool check_outcome(const Importer *importer)
{
    const ImportResult *result = importer->result;
    Error *error = importer->work->error;
    int64_t taken = 0;
    for (ImportOutcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        taken += result->counts[outcome];
    }
    if (result->rejected.count == 0) {
        /* An export of nothing is still a whole export. */
        return taken > 0 || importer_reads_export(importer) ||
               FAIL(error, "there are no rows under the header");
    }
    const Note *first = &result->rejected.groups.items[0].first;
    return (taken > 0 && !importer->options->strict) ||
           FAIL(error, "line %d: %s. %s rejected; nothing was imported", first->line, first->reason,
                text_counted(importer->work->arena, result->rejected.count, "row"));
}

static bool run(Importer *importer)
{
    Work *work = importer->work;
    const char *highest =
        text_format(work->arena, "SELECT max(id) FROM %s", kinds[importer->kind].table);
    SourceProblem problem = source_problem(work->arena, importer->source);
    if (problem.fault) {
        return FAIL(work->error, "%s. %s", problem.fault, problem.remedy);
    }
    if (!rulebook_load(work) || !write_recipe(importer) || !advice_give(importer) ||
        !game_join_step(importer->game) ||
        !db_number(work, highest, NO_ARGS, &importer->last_old_id) || !take_rows(importer)) {
        return false;
    }
    importer->result->read_whole = true;
    return check_outcome(importer);
}

bool import_run(Game *game, const Source *source, const ImportOptions *options,
                ImportResult *result)
{
    Work *work = game->work;
    Importer importer = {.game = game,
                         .work = work,
                         .kept = work->arena,
                         .source = source,
                         .options = options,
                         .result = result,
                         .kind = source->kind};
    *result =
        (ImportResult){.rejected = {.arena = work->arena}, .warnings = {.arena = work->arena}};
    if (!check_defaults(work, source->kind, options->defaults)) {
        return false;
    }
    bool ok = run(&importer);
    game_forget_events(game, work->arena);
    return ok ||
           (work->error->kind == ERROR_REFUSED && FAIL_WITHIN(work->error, "%s", source->name));
}

bool import_refuse_warnings(const Source *source, const ImportResult *result, Error *error)
{
    if (result->warnings.count == 0) {
        return true;
    }
    const Note *first = &result->warnings.groups.items[0].first;
    return FAIL(error, "%s: line %d: %s", source->name, first->line, first->reason);
}

void import_result_close(ImportResult *result)
{
    note_log_close(&result->rejected);
    note_log_close(&result->warnings);
}

const char *import_counted(Arena *arena, KindId kind, int64_t count)
{
    if (kind == KIND_GEAR) {
        return text_format(arena, "%s of gear", text_counted(arena, count, "piece"));
    }
    return text_counted(arena, count, kinds[kind].name);
}

const char *import_label(Arena *arena, const Source *source, const ImportResult *result)
{
    int64_t count = result->counts[OUTCOME_IMPORTED] + result->counts[OUTCOME_UPDATED];
    return text_format(arena, "import %s from %s", import_counted(arena, source->kind, count),
                       source->name);
}

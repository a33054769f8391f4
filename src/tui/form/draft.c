#include "tui/form/draft.h"

#include "game/staging.h"
#include "model/field_value.h"
#include "tui/form/recovery.h"

#include <string.h>

/* A refusal starts with its field's key, which a form does not show. */
static const char *with_label(Arena *arena, KindId kind, const Error *error)
{
    FieldId field = kind_field(kind, error->field);
    if (!field || !text_starts_with(error->message, error->field)) {
        return text_copy(arena, error->message);
    }
    return text_format(arena, "%s%s", fields[field].label, error->message + strlen(error->field));
}

/* Leaves out one refused edit after another, noting why, until the rest make a plan. */
static bool plan_around_problems(Work *work, Command change, Plan *plan, const char **problems)
{
    while (!plan_change(work, &change, plan)) {
        Assignments edits = change.assignments;
        if (!work->error->field || edits.count == 0) {
            return false;
        }
        /* A field that was not edited is at fault only through one that was: the latest, say. */
        FieldId field = kind_field(change.kind, work->error->field);
        field = assignments_get(edits, field) ? field : edits.items[edits.count - 1].field;
        problems[field] = with_label(work->arena, change.kind, work->error);
        change.assignments = assignments_without(work->arena, edits, field);
        change.expected = assignments_without(work->arena, change.expected, field);
    }
    return true;
}

bool draft_try(Ui *ui, const Draft *draft, StepList steps, Plan *plan)
{
    const char *problems[FIELD_COUNT] = {0};
    Command change = draft->change;
    change.steps = steps;
    return ui_check(ui, plan_around_problems(ui->work, change, plan, problems));
}

static Assignments copy_of(Arena *arena, Assignments assignments)
{
    Assignments copy = {0};
    for (size_t i = 0; i < assignments.count; i++) {
        const Assignment *original = &assignments.items[i];
        LIST_PUSH(arena, &copy, (Assignment){original->field, text_copy(arena, original->text)});
    }
    return copy;
}

static void free_plan(Draft *draft)
{
    if (draft->work) {
        arena_free(draft->work->arena);
    }
}

/* Without a plan the old one stays on show, but the change is kept, so that no typing is lost. */
static void keep_unplanned(Ui *ui, Draft *draft, Command change)
{
    if (!text_equal(draft->failure, ui->work->error->message)) {
        draft->failure = text_copy(draft->arena, ui->work->error->message);
    }
    if (draft->work) {
        draft->change.assignments = copy_of(draft->work->arena, change.assignments);
        draft->change.expected = copy_of(draft->work->arena, change.expected);
    }
}

static bool replan(Ui *ui, Draft *draft, Command change)
{
    Arena *arena = arena_new();
    Draft next = {.arena = draft->arena, .recovery = draft->recovery, .change = change};
    Work *work = next.work = ARENA_NEW(arena, Work);
    *work = ui_work_in(ui, arena);
    next.change.assignments = copy_of(arena, change.assignments);
    next.change.expected = copy_of(arena, change.expected);
    bool ok = staging_read(work, change.kind, change.id, &next.change.steps) &&
              db_begin_read(work) &&
              plan_around_problems(work, next.change, &next.plan, next.problems);
    db_rollback(work->db);
    if (!ok) {
        keep_unplanned(ui, draft, change);
        free_plan(&next);
        return false;
    }
    free_plan(draft);
    *draft = next;
    return true;
}

bool draft_refresh(Ui *ui, Draft *draft)
{
    return replan(ui, draft, draft->change);
}

static bool revise(Ui *ui, Draft *draft, Command change)
{
    bool planned = replan(ui, draft, change);
    recovery_write(ui->work, &draft->change, &draft->recovery);
    return planned;
}

bool draft_replace(Ui *ui, Draft *draft, Command change)
{
    change.keep_totals &= change.steps.count > 0;
    return ui_check(ui, staging_write(ui->work, change.kind, change.id, change.steps)) &&
           revise(ui, draft, change);
}

bool draft_set_steps(Ui *ui, Draft *draft, StepList steps)
{
    Command change = draft->change;
    change.steps = steps;
    return draft_replace(ui, draft, change);
}

void draft_label_last_step(Ui *ui, Draft *draft)
{
    const Command *change = &draft->change;
    size_t last = change->steps.count - 1;
    change->steps.items[last].label = draft->plan.outcomes[last].text;
    ui_check(ui, staging_write(ui->work, change->kind, change->id, change->steps));
    recovery_write(ui->work, change, &draft->recovery);
}

static Command no_change(KindId kind, int64_t id)
{
    return (Command){.type = COMMAND_SET, .kind = kind, .id = id};
}

bool draft_open(Ui *ui, KindId kind, int64_t id, Draft *draft)
{
    *draft = (Draft){.arena = arena_new(), .change = no_change(kind, id)};
    draft->recovery.path = text_copy(draft->arena, recovery_path(ui->work, kind, id));
    return ui_check(ui, draft_refresh(ui, draft));
}

void draft_close(Ui *ui, Draft *draft)
{
    if (ui->hung_up) {
        held_file_release(&draft->recovery);
    } else {
        held_file_delete(&draft->recovery);
    }
    if (draft->change.steps.count > 0) {
        ui_check(ui, staging_clear(ui->work, draft->change.kind, draft->change.id));
    }
    free_plan(draft);
    arena_free(draft->arena);
}

/* Whether a change to something else can change what the field shows. */
static bool may_move(Version version, FieldId field)
{
    if (version.character) {
        return field_is(field, FIELD_ALIVE);
    }
    FieldType type = fields[field].type;
    return type != TYPE_TEXT && type != TYPE_PROSE && type != TYPE_BOOL;
}

static bool says_what_is_stored(Ui *ui, const Draft *draft, FieldId field, const char *text)
{
    Arena *arena = ui->work->arena;
    Version stored = draft->plan.stored;
    if (version_is_computed(stored, field)) {
        return !*text;
    }
    if (fields[field].type == TYPE_REFERENCE) {
        Value value;
        return field_parse(ui->work, field, text, &value) &&
               value_equal(value, stored.record->values[field]);
    }
    /* Typing a number that an edit or a step has moved means "hold it there". */
    bool alone = draft->change.steps.count == 0 &&
                 assignments_without(arena, draft->change.assignments, field).count == 0;
    return (alone || !may_move(stored, field)) &&
           text_equal(text, version_text(arena, stored, field));
}

void draft_revert(Ui *ui, Draft *draft, FieldId field)
{
    Command change = draft->change;
    change.assignments = assignments_without(ui->work->arena, change.assignments, field);
    change.expected = assignments_without(ui->work->arena, change.expected, field);
    revise(ui, draft, change);
}

static void expect_stored(Draft *draft, FieldId field)
{
    Arena *arena = draft->work->arena;
    assignments_set(arena, &draft->change.expected, field,
                    version_fingerprint(arena, draft->plan.stored, field));
}

void draft_edit(Ui *ui, Draft *draft, FieldId field, const char *text)
{
    if (says_what_is_stored(ui, draft, field, text)) {
        draft_revert(ui, draft, field);
        return;
    }
    if (!draft_typed(draft, field)) {
        expect_stored(draft, field);
    }
    assignments_set(draft->work->arena, &draft->change.assignments, field, text);
    revise(ui, draft, draft->change);
}

void draft_insist(Ui *ui, Draft *draft, FieldId field)
{
    expect_stored(draft, field);
    revise(ui, draft, draft->change);
}

bool draft_save(Ui *ui, Draft *draft)
{
    Command change = draft->change;
    recovery_note_saving(ui->work, &change, &draft->recovery);
    /* The steps leave the stage in the same commit, so that none can be committed twice. */
    bool applied = ui_begin_step(ui) && game_apply(ui->game, &change) &&
                   staging_clear(ui->work, change.kind, change.id);
    if (!ui_end_step(ui, applied, NULL)) {
        recovery_write(ui->work, &change, &draft->recovery);
        return false;
    }
    draft->change = no_change(change.kind, change.id);
    revise(ui, draft, draft->change);
    return true;
}

bool draft_has_work(const Draft *draft)
{
    return draft->change.assignments.count > 0 || draft->change.steps.count > 0;
}

const char *draft_pending(Arena *arena, const Draft *draft)
{
    Buffer text = {.arena = arena};
    if (draft->change.steps.count > 0) {
        buffer_add(&text, text_counted(arena, (int64_t)draft->change.steps.count, "step"));
    }
    if (draft->change.assignments.count > 0) {
        buffer_separate(&text, " and ");
        buffer_add(&text, text_counted(arena, (int64_t)draft->change.assignments.count, "field"));
    }
    return buffer_text(&text);
}

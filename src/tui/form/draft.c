#include "tui/form/draft.h"

#include "game/staging.h"
#include "model/field_value.h"

static Line line_of(FieldId field)
{
    Line line = LINE_MELEE;
    while (line < LINE_COUNT && typed_line_fields[line] != field) {
        line++;
    }
    return line;
}

const char *draft_field_text(Arena *arena, const Character *character, FieldId field)
{
    if (fields[field].type == TYPE_SCORE && !record_has(character->record, field)) {
        return record_is_unknown(character->record, field) ? "?" : "-";
    }
    Line line = line_of(field);
    return record_format(arena, character->record,
                         line < LINE_COUNT ? shown_line_fields[line] : field);
}

bool draft_is_typed_over(const Character *character, FieldId field)
{
    Line line = line_of(field);
    return line < LINE_COUNT ? character->lines[line].when != TYPED_NOT
                             : character_is_typed(character, field);
}

bool draft_is_computed(const Character *character, FieldId field)
{
    bool derived = field_is(field, FIELD_DERIVED | FIELD_READ_ONLY) || line_of(field) < LINE_COUNT;
    return derived && !draft_is_typed_over(character, field);
}

static Command command_of(const Draft *draft, Assignments edits, StepList steps)
{
    return (Command){.type = COMMAND_INVENTORY,
                     .id = draft->id,
                     .assignments = edits,
                     .steps = steps,
                     .keep_totals = draft->keep_totals};
}

/* Leaves out one refused edit after another, noting why, until the rest make a plan. */
static bool plan_around_problems(Work *work, const Draft *draft, StepList steps, Stock *stock,
                                 const char **problems)
{
    Assignments edits = draft->edits;
    for (;;) {
        Command command = command_of(draft, edits, steps);
        if (stock_plan(work, &command, stock)) {
            return true;
        }
        if (!work->error->field || edits.count == 0) {
            return false;
        }
        /* A field that was not edited is at fault only through one that was: the latest, say. */
        FieldId field = kind_field(KIND_CHARACTER, work->error->field);
        field = assignments_get(edits, field) ? field : edits.items[edits.count - 1].field;
        problems[field] = text_copy(work->arena, work->error->message);
        edits = assignments_without(work->arena, edits, field);
    }
}

bool draft_try(Ui *ui, const Draft *draft, StepList steps, Stock *stock)
{
    const char *problems[FIELD_COUNT] = {0};
    return ui_check(ui, plan_around_problems(ui->work, draft, steps, stock, problems));
}

bool draft_plan(Ui *ui, Draft *draft)
{
    Draft next = {.id = draft->id,
                  .arena = draft->arena,
                  .edits = draft->edits,
                  .keep_totals = draft->keep_totals,
                  .work = {.db = ui->work->db, .arena = arena_new(), .error = ui->work->error}};
    bool ok = staging_read(&next.work, next.id, &next.steps) && db_begin_read(&next.work) &&
              character_load_derived(&next.work, next.id, &next.stored) &&
              plan_around_problems(&next.work, &next, next.steps, &next.stock, next.problems);
    db_rollback(ui->work->db);
    if (!ok) {
        draft->failure = text_copy(draft->arena, ui->work->error->message);
        arena_free(next.work.arena);
        return false;
    }
    arena_free(draft->work.arena);
    *draft = next;
    draft->stock.work = &draft->work;
    return true;
}

bool draft_open(Ui *ui, int64_t id, Draft *draft)
{
    *draft = (Draft){.id = id, .arena = arena_new()};
    return ui_check(ui, draft_plan(ui, draft));
}

void draft_free(Draft *draft)
{
    arena_free(draft->work.arena);
    arena_free(draft->arena);
}

static bool says_what_is_stored(Ui *ui, const Draft *draft, FieldId field, const char *text)
{
    const Character *stored = draft->stored;
    if (draft_is_computed(stored, field)) {
        return !*text;
    }
    if (fields[field].type == TYPE_REFERENCE) {
        Value value;
        return field_parse(ui->work, field, text, &value) &&
               value_equal(value, stored->record->values[field]);
    }
    /* Typing a number that an edit or a step has moved means "hold it there". */
    bool unmoved = !field_is(field, FIELD_ALIVE) ||
                   (draft->steps.count == 0 &&
                    assignments_without(ui->work->arena, draft->edits, field).count == 0);
    return unmoved && text_equal(text, draft_field_text(ui->work->arena, stored, field));
}

void draft_edit(Ui *ui, Draft *draft, FieldId field, const char *text)
{
    if (says_what_is_stored(ui, draft, field, text)) {
        draft->edits = assignments_without(draft->arena, draft->edits, field);
    } else {
        assignments_set(draft->arena, &draft->edits, field, text_copy(draft->arena, text));
    }
    draft_plan(ui, draft);
}

bool draft_set_steps(Ui *ui, Draft *draft, StepList steps)
{
    draft->keep_totals &= steps.count > 0;
    return ui_check(ui, staging_write(ui->work, draft->id, steps)) && draft_plan(ui, draft);
}

bool draft_save(Ui *ui, Draft *draft)
{
    Command command = command_of(draft, draft->edits, draft->steps);
    if (!ui_command(ui, &command)) {
        return false;
    }
    draft->edits = (Assignments){0};
    draft_set_steps(ui, draft, (StepList){0});
    return true;
}

bool draft_has_work(const Draft *draft)
{
    return draft->edits.count > 0 || draft->steps.count > 0;
}

/* Changing a record: its fields and its staged steps, all or none. */
#include "game/handlers.h"

#include "game/edit/edit.h"
#include "game/plan.h"
#include "model/field_value.h"
#include "model/store.h"

Command command_set(Arena *arena, KindId kind, int64_t id, FieldId field, const char *text)
{
    Command command = {.type = COMMAND_SET, .kind = kind, .id = id};
    assignments_set(arena, &command.assignments, field, text);
    return command;
}

static bool plan_or_refuse(const Game *game, const Command *command, Plan *plan)
{
    Work *work = game->work;
    if (!plan_change(work, command, plan)) {
        return false;
    }
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (plan->clashes[field]) {
            return FIELD_FAIL(work, field, "somebody else has just changed it");
        }
    }
    for (size_t i = 0; i < command->steps.count; i++) {
        const Outcome *outcome = &plan->outcomes[i];
        if (outcome->problem) {
            return game->is_terse ? FAIL(work->error, "%s", outcome->problem)
                                  : FAIL(work->error, "%s: %s", outcome->text, outcome->problem);
        }
    }
    return true;
}

static void tell_fields(Game *game, const Record *record, Assignments assignments)
{
    Arena *arena = game->work->arena;
    Buffer keys = {.arena = arena};
    for (size_t i = 0; i < assignments.count; i++) {
        buffer_separate(&keys, ", ");
        buffer_add(&keys, fields[assignments.items[i].field].key);
    }
    if (assignments.count > 0) {
        game_tell(game, EVENT_CHANGED, record->id, "set %s %s: %s", kinds[record->kind].name,
                  record_title(arena, record), buffer_text(&keys));
    }
}

static bool commit_steps(Game *game, const Command *command)
{
    Plan plan;
    if (!plan_or_refuse(game, command, &plan)) {
        return false;
    }
    const Record *record = plan.planned.record;
    tell_fields(game, record, command->assignments);
    for (size_t i = 0; i < command->steps.count; i++) {
        game_tell(game, EVENT_STEP, record->id, "%s: %s", record_name(record),
                  plan.outcomes[i].text);
    }
    return stock_write(&plan.stock) && roster_write(game, &plan.roster);
}

static bool commit_fields(Game *game, const Command *command)
{
    Work *work = game->work;
    Plan plan;
    Record *record = NULL;
    if ((command->expected.count > 0 && !plan_or_refuse(game, command, &plan)) ||
        !store_load(work, command->kind, command->id, &record) ||
        !edit_as_commanded(work, record, command)) {
        return false;
    }
    tell_fields(game, record, command->assignments);
    return true;
}

bool handle_set(Game *game, const Command *command)
{
    /* A character's fields and steps bear on the same numbers, so they are settled together. */
    if (command->kind == KIND_CHARACTER) {
        return commit_steps(game, command);
    }
    Command steps = {.kind = command->kind, .id = command->id, .steps = command->steps};
    return (command->assignments.count == 0 || commit_fields(game, command)) &&
           (command->steps.count == 0 || commit_steps(game, &steps));
}

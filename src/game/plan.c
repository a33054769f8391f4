#include "game/plan.h"

#include "game/edit/edit.h"
#include "game/levelling.h"

static bool check_receiver(Work *work, const Roster *roster, const Step *step)
{
    const Occupant *receiver = step->type == STEP_TRADE ? roster_find(roster, step->target) : NULL;
    return !receiver || !receiver->deleted ||
           FAIL(work->error, "another step deletes %s", record_name(receiver->record));
}

static bool play(Work *work, Plan *plan, const Step *step, Outcome *outcome)
{
    StepFamily family = step_family(step->type);
    if (family == STEPS_ON_ITEMS && plan->stock.owner) {
        return check_receiver(work, &plan->roster, step) && stock_play(&plan->stock, step, outcome);
    }
    if (family == STEPS_ON_PEOPLE && plan->roster.location) {
        return roster_play(&plan->roster, step, outcome);
    }
    if (family == STEPS_ON_CLASSES && plan->planned.character) {
        return levelling_play(work, plan->planned.character, step, outcome);
    }
    return FAIL(work->error, "%s takes no such step",
                text_with_article(work->arena, kinds[plan->planned.record->kind].name));
}

bool plan_note_problem(Work *work, const Step *step, Outcome *outcome)
{
    if (work->error->kind != ERROR_REFUSED) {
        return false;
    }
    const char *name = step_names[step->type];
    *outcome = (Outcome){.text = text_or(step->label, text_or(outcome->text, name)),
                         .note = name,
                         .problem = text_copy(work->arena, work->error->message)};
    return true;
}

static bool play_family(Work *work, Plan *plan, StepList steps, StepFamily family)
{
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        Outcome *outcome = &plan->outcomes[i];
        if (step_family(step->type) == family && !play(work, plan, step, outcome) &&
            !plan_note_problem(work, step, outcome)) {
            return false;
        }
    }
    return true;
}

static bool plan_character_fields(Work *work, const Command *command, Plan *plan)
{
    if (!stock_open_character(work, command->id, &plan->stock)) {
        return false;
    }
    Character *character = plan->stock.actor;
    plan->planned = (Version){character->record, character};
    if (command->keep_totals) {
        character_keep_totals(character);
    }
    if (!character_assign(work, character, command->assignments)) {
        return false;
    }
    stock_derive(&plan->stock, character);
    return true;
}

static bool plan_other_fields(Work *work, const Command *command, Plan *plan)
{
    Record *record = plan->planned.record = ARENA_NEW(work->arena, Record);
    *record = *plan->stored.record;
    if (command->assignments.count > 0 && !edit_plan(work, record, command->assignments)) {
        return false;
    }
    if (record->kind == KIND_LOCATION) {
        return stock_open_location(work, record, &plan->stock) &&
               roster_open(work, record, &plan->roster);
    }
    return record->kind != KIND_ITEM || stock_open_item(work, record, &plan->stock);
}

static bool plan_fields(Work *work, const Command *command, Plan *plan)
{
    if (!version_load(work, command->kind, command->id, &plan->stored)) {
        return false;
    }
    return command->kind == KIND_CHARACTER ? plan_character_fields(work, command, plan)
                                           : plan_other_fields(work, command, plan);
}

/* Two people who made the same change do not clash. */
static void find_clashes(Arena *arena, Assignments expected, Plan *plan)
{
    for (size_t i = 0; i < expected.count; i++) {
        FieldId field = expected.items[i].field;
        const char *theirs = version_fingerprint(arena, plan->stored, field);
        plan->clashes[field] =
            !text_equal(theirs, expected.items[i].text) &&
            !text_equal(theirs, version_fingerprint(arena, plan->planned, field));
    }
}

bool plan_change(Work *work, const Command *command, Plan *plan)
{
    *plan = (Plan){.outcomes = ARENA_ARRAY(work->arena, Outcome, command->steps.count)};
    if (!plan_fields(work, command, plan)) {
        return false;
    }
    find_clashes(work->arena, command->expected, plan);
    /* Items come last: levels bear on what can be lifted, and the deleted receive nothing. */
    if (!play_family(work, plan, command->steps, STEPS_ON_CLASSES) ||
        !play_family(work, plan, command->steps, STEPS_ON_PEOPLE)) {
        return false;
    }
    stock_begin_steps(&plan->stock);
    if (!play_family(work, plan, command->steps, STEPS_ON_ITEMS)) {
        return false;
    }
    stock_end_steps(&plan->stock);
    return !plan->planned.character || character_check(work, plan->planned.character);
}

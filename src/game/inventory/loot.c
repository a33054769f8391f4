/* The decisions about a loot, and its commit. */
#include "game/inventory/loot_parts.h"

#include "game/handlers.h"
#include "game/plan.h"
#include "game/staging.h"
#include "model/creature/party.h"
#include "rules/measure.h"

#include <math.h>

int loot_unclaimed(const LootPlan *plan, const LootRow *row)
{
    const Record *outermost = stock_outermost(&plan->stock, row->stack)->item;
    FieldId place = row->source->kind == KIND_CHARACTER ? F_HOLDER : F_LOCATION;
    bool is_there = record_number(outermost, place) == row->source->id;
    return is_there ? record_int(row->stack->item, F_QUANTITY) : 0;
}

void loot_add_step(Arena *arena, Loot *loot, Step step)
{
    step.id = staging_next_id(loot->steps);
    LIST_PUSH(arena, &loot->steps, step);
}

/* The weight that a character can take on without being slowed more than it is. */
static double room_of(const Character *character)
{
    const Burden *burden = &character->sheet.burden;
    if (!burden->limited) {
        return 0;
    }
    return burden->limits_lb[min_int((int)burden->load, LOAD_HEAVY)] - burden->carried_lb;
}

static int64_t best_bearer(const LootPlan *plan)
{
    int64_t best = 0;
    double most_room = -INFINITY;
    for (size_t i = 0; i < plan->party_size; i++) {
        Character *member = plan->stock.people.items[i]->character;
        stock_derive(&plan->stock, member);
        if (room_of(member) > most_room) {
            most_room = room_of(member);
            best = member->record->id;
        }
    }
    return best;
}

static const LootRow *row_of(const LootPlan *plan, Handle subject)
{
    for (size_t i = 0; i < plan->rows.count; i++) {
        if (plan->rows.items[i].stack->handle == subject) {
            return &plan->rows.items[i];
        }
    }
    return NULL;
}

static bool check_party(const LootPlan *plan)
{
    return plan->party_size > 0 || FAIL(plan->stock.work->error, NO_PARTY);
}

/* What the GM hands out has been found. */
static bool hand_out(LootPlan *plan, Step step, Outcome *outcome)
{
    if (!step.target && !check_party(plan)) {
        return false;
    }
    step.target = step.target ? step.target : best_bearer(plan);
    if (!stock_play(&plan->stock, &step, outcome)) {
        return false;
    }
    record_put(stock_find(&plan->stock, outcome->subject)->item, F_HIDDEN, value_number(false));
    return true;
}

static bool play(LootPlan *plan, const Step *step, Outcome *outcome)
{
    Error *error = plan->stock.work->error;
    const LootRow *row = row_of(plan, step->subject);
    if (!row) {
        return FAIL(error, "it is no longer among the loot");
    }
    if (loot_unclaimed(plan, row) == 0) {
        return FAIL(error, "%s is spoken for", record_name(row->stack->item));
    }
    plan->stock.owner = row->source;
    return step->type == STEP_TRADE ? hand_out(plan, *step, outcome)
                                    : stock_play(&plan->stock, step, outcome);
}

/* Either the steps that identify, or all the others. */
static bool play_steps(LootPlan *plan, StepList steps, bool identifying)
{
    for (size_t i = 0; i < steps.count; i++) {
        const Step *step = &steps.items[i];
        Outcome *outcome = &plan->outcomes[i];
        if ((step->type == STEP_IDENTIFY) == identifying && !play(plan, step, outcome) &&
            !plan_note_problem(plan->stock.work, step, outcome)) {
            return false;
        }
    }
    return true;
}

/* Identifying comes first, so that it does not matter when the GM thought of it. */
static bool plan_identifying(Work *work, const Loot *loot, LootPlan *plan)
{
    if (!loot_gather(work, loot, plan)) {
        return false;
    }
    plan->outcomes = ARENA_ARRAY(work->arena, Outcome, loot->steps.count);
    return play_steps(plan, loot->steps, true);
}

bool loot_plan(Work *work, const Loot *loot, LootPlan *plan)
{
    if (!plan_identifying(work, loot, plan) || !play_steps(plan, loot->steps, false) ||
        !loot_describe(loot, plan) || !loot_share(loot, plan)) {
        return false;
    }
    stock_end_steps(&plan->stock);
    return true;
}

bool loot_add_for_the_rest(Work *work, Arena *arena, Loot *loot, StepType type)
{
    LootPlan plan;
    /* What has been claimed can still be identified. */
    if (!plan_identifying(work, loot, &plan) ||
        (type != STEP_IDENTIFY && !play_steps(&plan, loot->steps, false))) {
        return false;
    }
    for (size_t i = 0; i < plan.rows.count; i++) {
        /* A bag is kept with its contents, but sold only after them. */
        const LootRow *row = &plan.rows.items[type == STEP_SELL ? plan.rows.count - 1 - i : i];
        Step step = {
            .id = staging_next_id(loot->steps), .type = type, .subject = row->stack->handle};
        Outcome outcome = {0};
        /* What fetches nothing, such as a letter, may be worth more to the story. */
        bool is_worthless = type == STEP_SELL && record_number(row->stack->item, F_COST) == 0;
        if (row->is_hidden || row->is_shared || is_worthless) {
            continue;
        }
        if (play(&plan, &step, &outcome)) {
            step.label = text_copy(arena, outcome.text);
            loot_add_step(arena, loot, step);
        } else if (work->error->kind != ERROR_REFUSED) {
            return false;
        }
    }
    return true;
}

bool handle_loot(Game *game, const Command *command)
{
    Work *work = game->work;
    const Loot *loot = command->loot;
    LootPlan plan;
    if (!loot_plan(work, loot, &plan) || !check_party(&plan)) {
        return false;
    }
    game_tell(game, EVENT_NOTE, 0, "%s %s: %s each", loot->coins_only ? "split" : "loot",
              plan.title, money_format(work->arena, plan.each_cp));
    for (size_t i = 0; i < loot->steps.count; i++) {
        const Outcome *outcome = &plan.outcomes[i];
        if (outcome->problem) {
            return FAIL(work->error, "%s: %s", outcome->text, outcome->problem);
        }
        game_tell(game, EVENT_STEP, 0, "%s", outcome->text);
    }
    return stock_write(&plan.stock);
}

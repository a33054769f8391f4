/* What the rows of a planned loot say of themselves. */
#include "game/inventory/loot_parts.h"

#include "game/inventory/sale.h"
#include "rules/measure.h"

static const char *fate_of(Arena *arena, const Loot *loot, const LootPlan *plan, const LootRow *row)
{
    Buffer fate = {.arena = arena};
    bool is_claimed = false;
    for (size_t i = 0; i < loot->steps.count; i++) {
        const Step *step = &loot->steps.items[i];
        if (step->subject != row->stack->handle || plan->outcomes[i].problem) {
            continue;
        }
        buffer_separate(&fate, ", ");
        if (step->quantity > 0 && step->quantity < row->quantity) {
            buffer_format(&fate, "%d: ", step->quantity);
        }
        buffer_add(&fate, plan->outcomes[i].note);
        is_claimed |= step->type != STEP_IDENTIFY;
    }
    bool is_left = loot_unclaimed(plan, row) > 0;
    if (is_left ? row->is_shared : !is_claimed) {
        buffer_separate(&fate, ", ");
        buffer_add(&fate, is_left ? "share" : "with its container");
    }
    return buffer_text(&fate);
}

static const char *remarks_on(Arena *arena, const LootRow *row)
{
    const Record *item = row->stack->item;
    const struct {
        bool holds;
        const char *word;
    } remarks[] = {
        {!record_flag(item, F_IDENTIFIED), "unidentified"},
        {row->is_hidden, "hidden"},
        {record_flag(item, F_SOULBOUND), "soulbound"},
        {!record_flag(item, F_CARRIABLE), "fixed"},
    };
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        if (remarks[i].holds) {
            buffer_separate(&text, ", ");
            buffer_add(&text, remarks[i].word);
        }
    }
    return buffer_text(&text);
}

bool loot_describe(const Loot *loot, LootPlan *plan)
{
    Work *work = plan->stock.work;
    for (size_t i = 0; i < plan->rows.count; i++) {
        LootRow *row = &plan->rows.items[i];
        int64_t price = 0;
        if (sale_price(work, row->stack->item, row->quantity, &price)) {
            row->sale_cp = value_number(price);
        } else if (work->error->kind != ERROR_REFUSED) {
            return false;
        }
        row->fate = fate_of(work->arena, loot, plan, row);
        row->remarks = remarks_on(work->arena, row);
        row->unclaimed = loot_unclaimed(plan, row);
    }
    return true;
}

const char *loot_summary(Arena *arena, const LootPlan *plan)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "Coins %s", money_format(arena, plan->coins_cp));
    if (plan->stock.takings_cp > 0) {
        buffer_format(&text, " + sales %s", money_format(arena, plan->stock.takings_cp));
    }
    if (plan->party_size == 0) {
        buffer_add(&text, ", and no party to share them");
        return buffer_text(&text);
    }
    buffer_format(&text, ": %s each", money_format(arena, plan->each_cp));
    if (plan->left_cp > 0) {
        buffer_format(&text, ", and %s left there", money_format(arena, plan->left_cp));
    }
    return buffer_text(&text);
}

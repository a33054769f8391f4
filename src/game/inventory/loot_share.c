/* Sharing a loot's coins among the party. */
#include "game/inventory/loot_parts.h"

#include "game/inventory/purse.h"
#include "rules/measure.h"

static Purse pot_of(Arena *arena, const LootPlan *plan)
{
    Purse pot = {0};
    for (size_t i = 0; i < plan->rows.count; i++) {
        const LootRow *row = &plan->rows.items[i];
        if (row->is_shared && row->unclaimed > 0) {
            purse_include(arena, &pot, row->stack);
        }
    }
    return pot;
}

static const char *share_text(Arena *arena, const Loot *loot, const LootPlan *plan)
{
    return text_format(arena, "%s of %s", loot->coins_only ? "Coins" : "Loot", plan->title);
}

/* The party keeps no purse, so what its sales brought in leaves its lines again. */
static void note_takings_shared(const Loot *loot, LootPlan *plan)
{
    Stock *stock = &plan->stock;
    Arena *arena = stock->work->arena;
    LedgerLine line = {.what = share_text(arena, loot, plan), .coins_cp = -stock->takings_cp};
    if (stock->takings_cp > 0) {
        ledger_note_for_party(arena, &stock->ledger, LEDGER_SHARE, line);
    }
}

/* Gives each member its part of every pile in `dealt`, and the loose coins. */
static void deal(const Loot *loot, LootPlan *plan, const Purse *dealt, const Minted *loose)
{
    Stock *stock = &plan->stock;
    Arena *arena = stock->work->arena;
    LedgerLine line = {.what = share_text(arena, loot, plan), .coins_cp = plan->each_cp};
    for (size_t i = 0; i < plan->party_size; i++) {
        const Record *member = stock->people.items[i]->character->record;
        for (size_t j = 0; j < dealt->stacks.count; j++) {
            purse_put_like(stock, member, dealt->stacks.items[j]->item,
                           (int)(dealt->piles.items[j].count / (int64_t)plan->party_size));
        }
        purse_put(stock, member, loose, NULL);
        ledger_note(arena, &stock->ledger, LEDGER_SHARE, member, line);
    }
}

bool loot_share(const Loot *loot, LootPlan *plan)
{
    Stock *stock = &plan->stock;
    Work *work = stock->work;
    Purse pot = pot_of(work->arena, plan);
    plan->coins_cp = purse_total_cp(&pot);
    plan->left_cp = money_add(plan->coins_cp, stock->takings_cp);
    if (plan->left_cp == INT64_MAX) {
        return FAIL(work->error, "there is more money than can be counted");
    }
    if (plan->party_size == 0) {
        return true;
    }
    Shares shares =
        coins_share(pot.piles.items, pot.piles.count, stock->takings_cp, (int64_t)plan->party_size);
    Minted loose;
    Minted change;
    if (!purse_mint(work, loot->exchanges ? shares.each_cp : shares.loose_cp, &loose) ||
        !purse_mint(work, shares.change_cp, &change)) {
        return false;
    }
    plan->each_cp = shares.each_cp;
    plan->left_cp = shares.left_cp;
    note_takings_shared(loot, plan);
    if (shares.each_cp > 0) {
        deal(loot, plan, loot->exchanges ? &(Purse){0} : &pot, &loose);
    }
    purse_remove_taken(&pot);
    purse_put(stock, plan->sources.items[0], &change, NULL);
    return true;
}

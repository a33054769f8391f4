/* Looting the fallen, and sharing out coins. Like plan.h, a plan only reads the file, so the screen
 * that previews it and the commit run the same code. */
#pragma once

#include "game/inventory/stock.h"

typedef struct Loot {
    int64_t location; /* what lies there, and the fallen there; or 0 */
    int64_t group;    /* without a location: the fallen of this group */
    bool coins_only;  /* just the coins that lie in the location */
    bool exchanges;   /* the shares come in the fewest coins, and not in those that were found */

    /* STEP_IDENTIFY, STEP_SELL, and STEP_TRADE, whose target may be 0 to keep the thing: it then
     * goes to whichever of the party has the most room. What no step names stays where it is. */
    StepList steps;
} Loot;

typedef struct {
    Stack *stack;         /* as the steps leave it */
    int depth;            /* in containers */
    int quantity;         /* as it was found */
    const Record *source; /* one of the fallen, or the location */
    bool is_hidden;       /* itself, or by what it is in */
    bool is_shared;       /* coins that go into the pot, as far as no step takes them */

    /* After the steps. */
    int unclaimed;
    Value sale_cp;       /* the usual price of all that was found; null if it has none */
    const char *fate;    /* "identify, give to Aria", or "" */
    const char *remarks; /* "unidentified, hidden", or "" */
} LootRow;

typedef struct {
    const char *title; /* "group 3", or the location's name */
    Stock stock;       /* the party come first among its people */
    size_t party_size;
    RecordList sources;
    LIST(LootRow) rows;
    Outcome *outcomes; /* one for each step */

    int64_t coins_cp; /* in the pot, besides the stock's takings */
    int64_t each_cp;
    int64_t left_cp;
} LootPlan;

/* A step that is refused has a `problem`, and is no failure. With no party, nothing is shared. */
bool loot_plan(Work *work, const Loot *loot, LootPlan *plan);

/* "Coins 12 gp + sales 30 gp: 10.50 gp each". */
const char *loot_summary(Arena *arena, const LootPlan *plan);

/* Gives the step its id. */
void loot_add_step(Arena *arena, Loot *loot, Step step);

/* Adds a step of this type for everything unclaimed that will take it. Hidden things and coins are
 * passed over, and what is worthless is not sold. The steps live in `arena`. */
bool loot_add_for_the_rest(Work *work, Arena *arena, Loot *loot, StepType type);

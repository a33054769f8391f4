#include "rules/generate/hoard.h"

enum {
    THINGS_MAX = 6,
    TRIES_MAX = 24,
    LEAST_PART = 4,    /* a find is worth at least a quarter of what is left to spend */
    HANDFUL = 12,      /* of coins: fewer are found as smaller ones */
    POCKET_LB_MAX = 2, /* of one thing that a creature carries about */
};

/* How often each sort is tried, and how many of one thing may lie together. */
static const struct {
    int chance;
    int most;
} sort_rules[FIND_COIN] = {
    [FIND_GEM] = {14, 6},        [FIND_ART] = {14, 1},        [FIND_MUNDANE] = {12, 1},
    [FIND_MAGIC_ARMS] = {14, 1}, [FIND_MAGIC_WORN] = {18, 1}, [FIND_POTION] = {12, 3},
    [FIND_SCROLL] = {9, 1},      [FIND_WAND] = {7, 1},
};

TreasureEntry treasure_entry_read(Arena *arena, const char *text, TreasureEntry otherwise)
{
    static const struct {
        const char *word;
        TreasureEntry entry;
    } words[] = {
        {"none", ENTRY_NONE},       {"no", ENTRY_NONE},           {"incidental", ENTRY_INCIDENTAL},
        {"half", ENTRY_INCIDENTAL}, {"standard", ENTRY_STANDARD}, {"npc", ENTRY_STANDARD},
        {"double", ENTRY_DOUBLE},   {"triple", ENTRY_TRIPLE},
    };
    TextList said = text_split(arena, text_without_brackets(arena, text_or(text, "")), " ,;.");
    for (size_t i = 0; i < said.count; i++) {
        for (size_t j = 0; j < COUNT_OF(words); j++) {
            if (text_equal_nocase(said.items[i], words[j].word)) {
                return words[j].entry;
            }
        }
    }
    return otherwise;
}

int64_t treasure_entry_share(TreasureEntry entry, int64_t standard_cp)
{
    static const int halves[] = {0, 1, 2, 4, 6};
    return standard_cp * halves[entry] / 2;
}

int64_t hoard_dearest_cp(const Rulebook *rules, int cr)
{
    /* The table gives no wealth for level 1. */
    return rules->levels[clamp_int(cr, 2, LEVEL_MAX)].wealth_cp / 2;
}

typedef struct {
    Arena *arena;
    const Findables *findables;
    HoardOrder left; /* its budget and weight fall as things are found */
    Random *random;
    Finds finds;
} Roll;

/* Takes as many as the budget and the weight allow. */
static void take(Roll *roll, const Findable *thing, int64_t quantity)
{
    HoardOrder *left = &roll->left;
    if (left->is_carried && thing->weight_lb * (double)quantity > left->most_lb) {
        quantity = left->most_lb > 0 ? (int64_t)(left->most_lb / thing->weight_lb) : 0;
    }
    if (quantity > 0) {
        LIST_PUSH(roll->arena, &roll->finds, (Find){thing, quantity});
        left->budget_cp -= thing->cost_cp * quantity;
        left->most_lb -= thing->weight_lb * (double)quantity;
    }
}

static FindSort roll_sort(const Roll *roll)
{
    FindSort end = roll->left.is_carried ? FIND_MUNDANE : FIND_COIN;
    int total = 0;
    for (FindSort sort = FIND_GEM; sort < end; sort++) {
        total += sort_rules[sort].chance;
    }
    FindSort sort = FIND_GEM;
    for (int rolled = random_below(roll->random, total); rolled >= sort_rules[sort].chance;
         sort++) {
        rolled -= sort_rules[sort].chance;
    }
    return sort;
}

static bool is_wanted(const Roll *roll, const Findable *thing, int64_t spendable_cp)
{
    const HoardOrder *left = &roll->left;
    int64_t most_cp = min_int64(spendable_cp, left->dearest_cp);
    if (thing == left->unwanted || thing->cost_cp > most_cp ||
        thing->cost_cp * sort_rules[thing->sort].most * LEAST_PART < most_cp ||
        (left->is_carried && thing->weight_lb > POCKET_LB_MAX)) {
        return false;
    }
    for (size_t i = 0; i < roll->finds.count; i++) {
        if (roll->finds.items[i].thing == thing) {
            return false;
        }
    }
    return true;
}

/* Each wanted thing of the sort is as likely as another. NULL if there is none. */
static const Findable *roll_thing(const Roll *roll, FindSort sort, int64_t spendable_cp)
{
    const Findable *chosen = NULL;
    int seen = 0;
    for (size_t i = 0; i < roll->findables->sorts[sort].count; i++) {
        const Findable *thing = &roll->findables->sorts[sort].items[i];
        if (is_wanted(roll, thing, spendable_cp) && random_below(roll->random, ++seen) == 0) {
            chosen = thing;
        }
    }
    return chosen;
}

/* Stops short of trinkets: what is left under a tenth of the budget is not worth a line. */
static void roll_things(Roll *roll, int64_t kept_cp)
{
    int64_t trifle_cp = roll->left.budget_cp / 10;
    size_t most = roll->left.is_carried ? 1 : THINGS_MAX;
    for (int try = 0; try < TRIES_MAX && roll->finds.count < most; try++) {
        int64_t spendable_cp = roll->left.budget_cp - kept_cp;
        const Findable *thing =
            spendable_cp > trifle_cp ? roll_thing(roll, roll_sort(roll), spendable_cp) : NULL;
        if (thing) {
            int64_t wanted = 1 + random_below(roll->random, sort_rules[thing->sort].most);
            int64_t affordable = spendable_cp / thing->cost_cp;
            take(roll, thing, min_int64(wanted, affordable));
        }
    }
}

/* Most of the sum in the largest coin that makes a handful, and the rest in smaller ones. */
static void roll_coins(Roll *roll)
{
    size_t count = roll->findables->sorts[FIND_COIN].count;
    bool begun = false;
    for (size_t i = 0; i < count; i++) {
        const Findable *coin = &roll->findables->sorts[FIND_COIN].items[i];
        int64_t quantity = roll->left.budget_cp / coin->cost_cp;
        if (begun || i + 1 == count) {
            take(roll, coin, quantity);
        } else if (quantity >= HANDFUL) {
            int percent = roll->left.is_carried ? 100 : 70 + random_below(roll->random, 31);
            take(roll, coin, quantity * percent / 100);
            begun = true;
        }
    }
}

static Finds roll_keeping(Roll roll, int percent_in_coins)
{
    roll_things(&roll, roll.left.budget_cp * percent_in_coins / 100);
    roll_coins(&roll);
    return roll.finds;
}

Finds hoard_roll(Arena *arena, const Findables *findables, HoardOrder order, Random *random)
{
    int percent_in_coins = 5 + random_below(random, order.is_carried ? 95 : 25);
    return roll_keeping((Roll){arena, findables, order, random, {0}}, percent_in_coins);
}

Finds hoard_roll_things(Arena *arena, const Findables *findables, HoardOrder order, Random *random)
{
    return roll_keeping((Roll){arena, findables, order, random, {0}}, 0);
}

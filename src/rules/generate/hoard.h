/* What a creature's treasure entry allows, and what a sum of money is found as. */
#pragma once

#include "base/random.h"
#include "rules/rulebook.h"

/* From the least generous to the most. */
typedef enum {
    ENTRY_NONE,
    ENTRY_INCIDENTAL, /* lies in the lair, and is never carried */
    ENTRY_STANDARD,   /* also "NPC gear": what a creature has already comes off its share */
    ENTRY_DOUBLE,
    ENTRY_TRIPLE,
} TreasureEntry;

/* By its first telling word, outside brackets. Takes NULL. */
TreasureEntry treasure_entry_read(Arena *arena, const char *text, TreasureEntry otherwise);
int64_t treasure_entry_share(TreasureEntry entry, int64_t standard_cp);

/* The most that one thing may cost at a CR: half the wealth of a character of that level. */
int64_t hoard_dearest_cp(const Rulebook *rules, int cr);

typedef enum {
    FIND_GEM,
    FIND_ART,
    FIND_MUNDANE,
    FIND_MAGIC_ARMS,
    FIND_MAGIC_WORN,
    FIND_POTION,
    FIND_SCROLL,
    FIND_WAND,
    FIND_COIN,
    FIND_SORT_COUNT,
} FindSort;

/* Gear that may be found. */
typedef struct {
    int64_t id;
    const char *name;
    const char *about; /* may be NULL */
    FindSort sort;
    int64_t cost_cp; /* above 0 */
    double weight_lb;
} Findable;

/* Each sort by falling cost. */
typedef struct {
    LIST(Findable) sorts[FIND_SORT_COUNT];
} Findables;

typedef struct {
    const Findable *thing;
    int64_t quantity;
} Find;

typedef LIST(Find) Finds;

static inline int64_t find_value_cp(Find find)
{
    return find.thing->cost_cp * find.quantity;
}

typedef struct {
    int64_t budget_cp;
    int64_t dearest_cp;
    bool is_carried;          /* then only coins, gems and art, which are no help in a fight */
    double most_lb;           /* if it is carried */
    const Findable *unwanted; /* may be NULL */
} HoardOrder;

/* Things and then coins, which come to the budget exactly unless they would be too heavy. */
Finds hoard_roll(Arena *arena, const Findables *findables, HoardOrder order, Random *random);

/* The same with as little as may be in coins, to take the place of one find. */
Finds hoard_roll_things(Arena *arena, const Findables *findables, HoardOrder order, Random *random);

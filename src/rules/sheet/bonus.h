/* Typed bonuses: reading "+1 resistance saves; +4 enhancement str", and which of them stack. */
#pragma once

#include "base/error.h"
#include "rules/rulebook.h"

enum {
    BONUS_MAX = 999
};

/* The six abilities come first, in their usual order, and then the three saves. */
typedef enum {
    TARGET_STR,
    TARGET_DEX,
    TARGET_CON,
    TARGET_INT,
    TARGET_WIS,
    TARGET_CHA,
    TARGET_FORT,
    TARGET_REF,
    TARGET_WILL,
    TARGET_AC,
    TARGET_ATTACK,
    TARGET_DAMAGE,
    TARGET_INITIATIVE,
    TARGET_CMB,
    TARGET_CMD,
    TARGET_SPEED,
    TARGET_HP,
    TARGET_SKILL,
    TARGET_MELEE_ATTACK,
    TARGET_COUNT,
} Target;

typedef struct Bonus {
    int amount;
    Target target;
    const BonusType *type;
    const char *source;
    const char *weapon; /* name_key() of the only weapon it applies to, or NULL */

    /* The skills that it applies to, set off by commas, or NULL for all. It is "" for a bonus to a
     * "chosen skill", until a feat's brackets say which. */
    const char *skills;
} Bonus;

typedef LIST(Bonus) BonusList;

/* Adds what `text` says to the list. NULL says nothing. A part that cannot be read is an error,
 * but the others are still added. */
bool bonuses_parse(Arena *arena, const Rulebook *rules, const char *text, const char *source,
                   BonusList *list, Error *error);

/* For text that was checked when it was saved. What another program broke since adds nothing. */
BonusList bonuses_of(Arena *arena, const Rulebook *rules, const char *text, const char *source);

/* The bonuses and penalties to one target that count, once stacking is settled. */
BonusList bonuses_stacked(Arena *arena, BonusList all, Target target);

/* What one more bonus adds beside those, which may outdo it. */
int bonus_gain(const Bonus *bonus, BonusList others);

/* Growth leaves a penalty as it is. */
static inline int bonus_grown(int amount, int growth)
{
    return amount > 0 ? min_int(amount + growth, BONUS_MAX) : amount;
}

/* In short, and without their types: "+4 str, +2 will". */
const char *bonuses_format(Arena *arena, BonusList bonuses, int growth);

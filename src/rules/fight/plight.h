/* What has befallen a creature for the time being, and what that does to its numbers. The sheet
 * and the fight engine both ask here. Nothing here allocates. */
#pragma once

#include "rules/fight/ability.h"

enum {
    ATTACHMENTS_MAX = 24,
    PLIGHT_BONUSES_MAX = 256,
    ENDLESS = INT32_MAX,
};

/* A condition, or an ability that has taken hold, on the one who bears it. */
typedef struct {
    const AbilityRule *ability; /* NULL for a bare condition */
    Condition condition;
    int stacks; /* of negative levels; else 1 */
    int growth;
    Dice damage;
    Harm harm;
    int dc;
    int ends;       /* in a fight, the round; out of one, the rounds left; or ENDLESS */
    int64_t anchor; /* the character at the start of whose turn it ends, or 0 for its bearer */
} Attachment;

static inline const char *attachment_name(const Attachment *attachment)
{
    return attachment->ability ? attachment->ability->name : condition_names[attachment->condition];
}

typedef struct {
    const Attachment *attachments;
    int attachment_count;
    int score_damage[ABILITY_COUNT];
    Conditions wounds; /* the conditions that follow from its wounds */
} Plight;

Conditions plight_attached(const Plight *plight);

/* All that count. The dead have none, so that their numbers can still be read. */
Conditions plight_conditions(const Plight *plight);

/* Fills `room`, which holds PLIGHT_BONUSES_MAX. */
BonusList plight_bonuses(const Plight *plight, const BonusType *untyped, Bonus *room);

/* `conditions` are those in effect. */
int plight_score(Conditions conditions, Ability ability, int total);
int plight_speed(Conditions conditions, int speed);

/* What a score that has been brought to 0 does. */
Conditions plight_collapse(const Plight *plight, const Score scores[ABILITY_COUNT], int level);

/* "2 Str; 1 Con", or NULL for none; and back. */
const char *score_damage_format(Arena *arena, const int damage[ABILITY_COUNT]);
bool score_damage_parse(const char *text, int damage[ABILITY_COUNT]);

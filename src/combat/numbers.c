/* Moves a profile's numbers by a plight, to where deriving the sheet again would put them. A test
 * holds the two together. */
#include "combat/profile.h"

typedef struct {
    int to[TARGET_COUNT];
    int ac[2][2];
    int cmd[2];
} Gains;

static void gain_ac(Gains *gains, const BonusType *type, int gain)
{
    for (int off_guard = 0; off_guard < 2; off_guard++) {
        if (!off_guard || type->in_flat || gain < 0) {
            gains->ac[false][off_guard] += gain;
            gains->ac[true][off_guard] += type->in_touch ? gain : 0;
            gains->cmd[off_guard] += type->in_cmd || gain < 0 ? gain : 0;
        }
    }
}

static Gains gains_of(const Profile *profile, const Plight *plight)
{
    Bonus room[PLIGHT_BONUSES_MAX];
    BonusList bonuses = plight_bonuses(plight, profile->untyped, room);
    Gains gains = {0};
    for (size_t i = 0; i < bonuses.count; i++) {
        const Bonus *bonus = &bonuses.items[i];
        int beside_lasting = bonus_gain(bonus, profile->lasting);
        int beside_earlier = bonus_gain(bonus, (BonusList){bonuses.items, i, 0});
        int gain = bonus->amount < 0 ? max_int(beside_lasting, beside_earlier)
                                     : min_int(beside_lasting, beside_earlier);
        gains.to[bonus->target] += gain;
        if (bonus->target == TARGET_AC) {
            gain_ac(&gains, bonus->type, gain);
        }
    }
    return gains;
}

static void move_defences(const Profile *profile, const Gains *gains, Numbers *now)
{
    const int *before = profile->numbers.modifiers;
    int strength = now->modifiers[STR] - before[STR];
    for (int off_guard = 0; off_guard < 2; off_guard++) {
        int cap = off_guard ? 0 : profile->dex_cap;
        int dodging = min_int(now->modifiers[DEX], cap) - min_int(before[DEX], cap);
        now->ac[false][off_guard] += gains->ac[false][off_guard] + dodging;
        now->ac[true][off_guard] += gains->ac[true][off_guard] + dodging;
        int footing = off_guard ? dodging : now->modifiers[DEX] - before[DEX];
        now->cmd[off_guard] += gains->cmd[off_guard] + gains->to[TARGET_CMD] + strength + footing;
    }
    const Ability by_save[] = {profile->stamina, DEX, WIS};
    for (unsigned save = 0; save < COUNT_OF(by_save); save++) {
        now->saves[save] +=
            gains->to[TARGET_FORT + save] + now->modifiers[by_save[save]] - before[by_save[save]];
    }
}

static int melee_modifier(const Profile *profile, const int *modifiers)
{
    if (!profile->scores[STR].present) {
        return modifiers[DEX];
    }
    return profile->finesse ? max_int(modifiers[STR], modifiers[DEX]) : modifiers[STR];
}

static void move_attacks(const Profile *profile, const Gains *gains, Numbers *now)
{
    const int *before = profile->numbers.modifiers;
    int dexterity = now->modifiers[DEX] - before[DEX];
    now->attack[LINE_MELEE] = gains->to[TARGET_ATTACK] + gains->to[TARGET_MELEE_ATTACK] +
                              melee_modifier(profile, now->modifiers) -
                              melee_modifier(profile, before);
    now->attack[LINE_RANGED] = gains->to[TARGET_ATTACK] + dexterity;
    now->damage = gains->to[TARGET_DAMAGE];
    now->initiative += gains->to[TARGET_INITIATIVE] + dexterity;
    bool by_dex = profile->size <= SIZE_TINY || !profile->scores[STR].present;
    now->cmb += gains->to[TARGET_CMB] + (by_dex ? dexterity : now->modifiers[STR] - before[STR]);
}

Numbers numbers_in_plight(const Profile *profile, const Plight *plight)
{
    Numbers now = profile->numbers;
    Conditions conditions = plight_conditions(plight);
    Gains gains = gains_of(profile, plight);
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score score = profile->scores[ability];
        score.value = plight_score(conditions, ability, score.value + gains.to[ability]);
        now.modifiers[ability] = score_modifier(score);
        if (ability == CON && !profile->dies_at_zero) {
            now.dies_at = -score.value;
        }
    }
    int stamina = now.modifiers[profile->stamina] - profile->numbers.modifiers[profile->stamina];
    now.max_hp = max_int(1, now.max_hp + stamina * profile->level + gains.to[TARGET_HP]);
    now.speed = plight_speed(conditions, max_int(0, now.speed + gains.to[TARGET_SPEED]));
    move_defences(profile, &gains, &now);
    move_attacks(profile, &gains, &now);
    return now;
}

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

/* How far a modifier has moved, counting only what it has between two bounds. */
static int moved_within(const Profile *profile, const Numbers *now, Ability ability, int least,
                        int most)
{
    return clamp_int(now->modifiers[ability], least, most) -
           clamp_int(profile->numbers.modifiers[ability], least, most);
}

static int moved(const Profile *profile, const Numbers *now, Ability ability)
{
    return now->modifiers[ability] - profile->numbers.modifiers[ability];
}

static void move_defences(const Profile *profile, const Gains *gains, Numbers *now)
{
    const Leanings *leanings = &profile->leanings;
    int wisdom = leanings->wisdom_defends ? moved_within(profile, now, WIS, 0, INT32_MAX) : 0;
    for (int off_guard = 0; off_guard < 2; off_guard++) {
        bool is_flat = off_guard || leanings->cannot_dodge;
        int dodging =
            moved_within(profile, now, DEX, MODIFIER_MIN, is_flat ? 0 : leanings->dex_cap);
        now->ac[false][off_guard] += gains->ac[false][is_flat] + dodging + wisdom;
        now->ac[true][off_guard] += gains->ac[true][is_flat] + dodging + wisdom;
        int footing = off_guard ? dodging : moved(profile, now, DEX);
        now->cmd[off_guard] += gains->cmd[off_guard] + gains->to[TARGET_CMD] +
                               moved(profile, now, STR) + footing + wisdom;
    }
}

static void move_saves(const Profile *profile, const Gains *gains, Numbers *now)
{
    const Ability by_save[] = {profile->stamina, DEX, WIS};
    int grace =
        profile->leanings.charisma_saves ? moved_within(profile, now, CHA, 0, INT32_MAX) : 0;
    for (unsigned save = 0; save < COUNT_OF(by_save); save++) {
        now->saves[save] +=
            gains->to[TARGET_FORT + save] + moved(profile, now, by_save[save]) + grace;
    }
}

static int hp_lift(const Profile *profile, const Numbers *numbers)
{
    return profile->hp_lift[max_int(0, -numbers->modifiers[profile->stamina])];
}

static void move_hit_points(const Profile *profile, const Gains *gains, Numbers *now)
{
    int by_stamina = moved(profile, now, profile->stamina) * profile->level +
                     hp_lift(profile, now) - hp_lift(profile, &profile->numbers);
    now->max_hp = max_int(1, now->max_hp + by_stamina + gains->to[TARGET_HP]);
}

/* Strength's, or Dexterity's for one who has none, or who may choose and does better by it. */
static int prowess(const Profile *profile, const int *modifiers, bool may_choose)
{
    if (!profile->scores[STR].present) {
        return modifiers[DEX];
    }
    return may_choose ? max_int(modifiers[STR], modifiers[DEX]) : modifiers[STR];
}

static int prowess_moved(const Profile *profile, const Numbers *now, bool may_choose)
{
    return prowess(profile, now->modifiers, may_choose) -
           prowess(profile, profile->numbers.modifiers, may_choose);
}

static void move_attacks(const Profile *profile, const Gains *gains, Numbers *now)
{
    const Leanings *leanings = &profile->leanings;
    int dexterity = moved(profile, now, DEX);
    now->attack[LINE_MELEE] = gains->to[TARGET_ATTACK] + gains->to[TARGET_MELEE_ATTACK] +
                              prowess_moved(profile, now, leanings->finesse);
    now->attack[LINE_RANGED] = gains->to[TARGET_ATTACK] + dexterity;
    now->damage = gains->to[TARGET_DAMAGE];
    now->initiative += gains->to[TARGET_INITIATIVE] + dexterity;
    now->cmb += gains->to[TARGET_CMB];
    now->cmb += profile->size <= SIZE_TINY ? dexterity
                                           : prowess_moved(profile, now, leanings->agile_maneuvers);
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
    now.speed = plight_speed(conditions, max_int(0, now.speed + gains.to[TARGET_SPEED]));
    move_hit_points(profile, &gains, &now);
    move_defences(profile, &gains, &now);
    move_saves(profile, &gains, &now);
    move_attacks(profile, &gains, &now);
    return now;
}

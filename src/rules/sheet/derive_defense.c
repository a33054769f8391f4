/* The four armor classes, CMB and CMD. */
#include "rules/sheet/derivation.h"

static int dex_cap(const Derivation *state, const char **cause)
{
    static const int by_load[] = {NO_DEX_CAP, 3, 1, 0};
    int cap = by_load[state->sheet->burden.load];
    *cause = "load";
    for (size_t i = 0; i < state->creature->carried.count; i++) {
        const Carried *item = &state->creature->carried.items[i];
        int allowed = item->max_dex + (item->armor ? state->training.armor_training : 0);
        if (is_active(item) && allowed < cap) {
            cap = allowed;
            *cause = item->name;
        }
    }
    return cap;
}

void derive_leanings(Derivation *state)
{
    const char *cause = NULL;
    state->sheet->leanings = (Leanings){
        .dex_cap = dex_cap(state, &cause),
        .cannot_dodge = state->sheet->burden.load == LOAD_OVERLOADED,
        .finesse = knack_find(state, EFFECT_FINESSE) != NULL,
        .agile_maneuvers = knack_find(state, EFFECT_AGILE_MANEUVERS) != NULL,
        .wisdom_defends = state->training.has_unarmored_ac && is_unhindered(state),
        .charisma_saves = knack_find(state, EFFECT_CHARISMA_SAVES) != NULL,
    };
}

static void add_capped_dex(const Derivation *state, Sum *sum, bool flat_footed)
{
    int modifier = modifier_of(state, DEX);
    const char *cause = NULL;
    int cap = dex_cap(state, &cause);
    if (modifier > 0 && flat_footed) {
        return;
    }
    if (modifier > cap) {
        sum_add(state->arena, sum, cap, text_format(state->arena, "Dex (capped by %s)", cause));
    } else {
        add_modifier(state, sum, DEX);
    }
}

static void add_unarmored_bonus(const Derivation *state, Sum *sum)
{
    if (state->sheet->leanings.wisdom_defends) {
        sum_add(state->arena, sum, max_int(0, modifier_of(state, WIS)), ability_names[WIS]);
        sum_add(state->arena, sum, state->training.unarmored_ac, "unarmored");
    }
}

static Sum *compute_ac(Derivation *state, Stat stat, bool touch, bool flat_footed)
{
    Sum *sum = &state->sheet->stats[stat];
    /* Overloaded, a creature cannot dodge any more than if it were flat-footed. */
    flat_footed |= state->sheet->leanings.cannot_dodge || (state->conditions & LOSES_DEX);
    sum_add(state->arena, sum, 10, NULL);
    BonusList bonuses = bonuses_stacked(state->arena, state->bonuses, TARGET_AC);
    for (size_t i = 0; i < bonuses.count; i++) {
        const Bonus *bonus = &bonuses.items[i];
        bool lost_flat_footed = flat_footed && !bonus->type->in_flat && bonus->amount > 0;
        if (!lost_flat_footed && (!touch || bonus->type->in_touch)) {
            sum_add_bonus(state->arena, sum, bonus);
        }
    }
    add_capped_dex(state, sum, flat_footed);
    sum_add(state->arena, sum, size_modifier(state), "size");
    add_unarmored_bonus(state, sum);
    return sum;
}

static bool is_typed(const Derivation *state, Stat stat)
{
    return state->creature->typed[stat].when != TYPED_NOT;
}

/* Typed numbers may lie further apart than the creature's Dexterity accounts for. */
static void fall_to(Derivation *state, Stat stat, Stat flat_footed)
{
    Sum *sum = &state->sheet->stats[stat];
    if (state->creature->typed[stat].when != TYPED_NOW) {
        sum_add(state->arena, sum, state->sheet->stats[flat_footed].total - sum->total,
                "off guard");
    }
}

void derive_armor_class(Derivation *state)
{
    const int *typed = state->sheet->adjustments;
    compute_ac(state, STAT_AC, false, false);
    settle_stat(state, STAT_AC);
    compute_ac(state, STAT_AC_TOUCH, true, false);
    settle_stat(state, STAT_AC_TOUCH);

    /* What a typed AC adds counts as armor. */
    Sum *flat = compute_ac(state, STAT_AC_FLAT, false, true);
    if (!is_typed(state, STAT_AC_FLAT)) {
        sum_add(state->arena, flat, typed[STAT_AC], "typed in AC");
    }
    settle_stat(state, STAT_AC_FLAT);

    /* Of what a typed touch AC adds, as much is lost flat-footed as the typed full AC loses. */
    Sum *flat_touch = compute_ac(state, STAT_AC_FLAT_TOUCH, true, true);
    if (!is_typed(state, STAT_AC_FLAT_TOUCH)) {
        bool both = is_typed(state, STAT_AC) && is_typed(state, STAT_AC_FLAT);
        int lost = both ? typed[STAT_AC] - typed[STAT_AC_FLAT] : 0;
        lost = clamp_int(lost, 0, typed[STAT_AC_TOUCH]);
        sum_add(state->arena, flat_touch, typed[STAT_AC_TOUCH] - lost, "typed in the other ACs");
    }
    settle_stat(state, STAT_AC_FLAT_TOUCH);

    if (state->conditions & LOSES_DEX) {
        fall_to(state, STAT_AC, STAT_AC_FLAT);
        fall_to(state, STAT_AC_TOUCH, STAT_AC_FLAT_TOUCH);
    }
}

static void derive_cmb(Derivation *state, int size)
{
    Sum *cmb = &state->sheet->stats[STAT_CMB];
    sum_add(state->arena, cmb, stat_of(state, STAT_BAB), "BAB");
    const Knack *training = knack_find(state, EFFECT_LEVEL_FOR_CMB);
    if (training && training->levels) {
        int gain = training->levels->level - class_level_of(training->levels)->bab;
        sum_add(state->arena, cmb, gain, training->name);
    }
    bool agile =
        state->sheet->leanings.agile_maneuvers && modifier_of(state, DEX) > modifier_of(state, STR);
    bool by_dex = agile || state->creature->size <= SIZE_TINY || !state->sheet->scores[STR].present;
    add_modifier(state, cmb, by_dex ? DEX : STR);
    sum_add(state->arena, cmb, size, "size");
    sum_add_stacked(state->arena, cmb, state->bonuses, TARGET_CMB);
    settle_stat(state, STAT_CMB);
}

static void derive_cmd(Derivation *state, int size)
{
    Sum *cmd = &state->sheet->stats[STAT_CMD];
    sum_add(state->arena, cmd, 10, NULL);
    const Knack *training = knack_find(state, EFFECT_LEVEL_FOR_CMD);
    sum_add(state->arena, cmd, stat_of(state, training ? STAT_LEVEL : STAT_BAB),
            training ? training->name : "BAB");
    add_modifier(state, cmd, STR);
    bool off_guard = (state->conditions & LOSES_DEX) != 0;
    if (!off_guard || modifier_of(state, DEX) < 0) {
        add_modifier(state, cmd, DEX);
    }
    sum_add(state->arena, cmd, size, "size");
    BonusList to_ac = bonuses_stacked(state->arena, state->bonuses, TARGET_AC);
    for (size_t i = 0; i < to_ac.count; i++) {
        const BonusType *type = to_ac.items[i].type;
        if ((type->in_cmd && (type->in_flat || !off_guard)) || to_ac.items[i].amount < 0) {
            sum_add_bonus(state->arena, cmd, &to_ac.items[i]);
        }
    }
    add_unarmored_bonus(state, cmd);
    sum_add_stacked(state->arena, cmd, state->bonuses, TARGET_CMD);
    settle_stat(state, STAT_CMD);
}

void derive_maneuvers(Derivation *state)
{
    derive_cmb(state, -size_modifier(state));
    derive_cmd(state, -size_modifier(state));
}

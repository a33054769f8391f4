/* The four armor classes, CMB and CMD. */
#include "rules/sheet/derivation.h"

static int dex_cap(const Derivation *work, const char **cause)
{
    static const int by_load[] = {NO_DEX_CAP, 3, 1, 0};
    int cap = by_load[work->sheet->burden.load];
    *cause = "load";
    for (size_t i = 0; i < work->creature->carried.count; i++) {
        const Carried *item = &work->creature->carried.items[i];
        int allowed = item->max_dex + (item->armor ? work->training.armor_training : 0);
        if (is_active(item) && allowed < cap) {
            cap = allowed;
            *cause = item->name;
        }
    }
    return cap;
}

void derive_leanings(Derivation *work)
{
    const char *cause = NULL;
    work->sheet->leanings = (Leanings){
        .dex_cap = dex_cap(work, &cause),
        .cannot_dodge = work->sheet->burden.load == LOAD_OVERLOADED,
        .finesse = knack_find(work, EFFECT_FINESSE) != NULL,
        .agile_maneuvers = knack_find(work, EFFECT_AGILE_MANEUVERS) != NULL,
        .wisdom_defends = work->training.has_unarmored_ac && is_unhindered(work),
        .charisma_saves = knack_find(work, EFFECT_CHARISMA_SAVES) != NULL,
    };
}

static void add_capped_dex(const Derivation *work, Sum *sum, bool flat_footed)
{
    int modifier = modifier_of(work, DEX);
    const char *cause = NULL;
    int cap = dex_cap(work, &cause);
    if (modifier > 0 && flat_footed) {
        return;
    }
    if (modifier > cap) {
        sum_add(work->arena, sum, cap, text_format(work->arena, "Dex (capped by %s)", cause));
    } else {
        add_modifier(work, sum, DEX);
    }
}

static void add_unarmored_bonus(const Derivation *work, Sum *sum)
{
    if (work->sheet->leanings.wisdom_defends) {
        sum_add(work->arena, sum, max_int(0, modifier_of(work, WIS)), ability_names[WIS]);
        sum_add(work->arena, sum, work->training.unarmored_ac, "unarmored");
    }
}

static Sum *compute_ac(Derivation *work, Stat stat, bool touch, bool flat_footed)
{
    Sum *sum = &work->sheet->stats[stat];
    /* Overloaded, a creature cannot dodge any more than if it were flat-footed. */
    flat_footed |= work->sheet->leanings.cannot_dodge || (work->conditions & LOSES_DEX);
    sum_add(work->arena, sum, 10, NULL);
    BonusList bonuses = bonuses_stacked(work->arena, work->bonuses, TARGET_AC);
    for (size_t i = 0; i < bonuses.count; i++) {
        const Bonus *bonus = &bonuses.items[i];
        bool lost_flat_footed = flat_footed && !bonus->type->in_flat && bonus->amount > 0;
        if (!lost_flat_footed && (!touch || bonus->type->in_touch)) {
            sum_add_bonus(work->arena, sum, bonus);
        }
    }
    add_capped_dex(work, sum, flat_footed);
    sum_add(work->arena, sum, size_modifier(work), "size");
    add_unarmored_bonus(work, sum);
    return sum;
}

static bool is_typed(const Derivation *work, Stat stat)
{
    return work->creature->typed[stat].when != TYPED_NOT;
}

/* Typed numbers may lie further apart than the creature's Dexterity accounts for. */
static void fall_to(Derivation *work, Stat stat, Stat flat_footed)
{
    Sum *sum = &work->sheet->stats[stat];
    if (work->creature->typed[stat].when != TYPED_NOW) {
        sum_add(work->arena, sum, work->sheet->stats[flat_footed].total - sum->total, "off guard");
    }
}

void derive_armor_class(Derivation *work)
{
    const int *typed = work->sheet->adjustments;
    compute_ac(work, STAT_AC, false, false);
    settle_stat(work, STAT_AC);
    compute_ac(work, STAT_AC_TOUCH, true, false);
    settle_stat(work, STAT_AC_TOUCH);

    /* What a typed AC adds counts as armor. */
    Sum *flat = compute_ac(work, STAT_AC_FLAT, false, true);
    if (!is_typed(work, STAT_AC_FLAT)) {
        sum_add(work->arena, flat, typed[STAT_AC], "typed in AC");
    }
    settle_stat(work, STAT_AC_FLAT);

    /* Of what a typed touch AC adds, as much is lost flat-footed as the typed full AC loses. */
    Sum *flat_touch = compute_ac(work, STAT_AC_FLAT_TOUCH, true, true);
    if (!is_typed(work, STAT_AC_FLAT_TOUCH)) {
        bool both = is_typed(work, STAT_AC) && is_typed(work, STAT_AC_FLAT);
        int lost = both ? typed[STAT_AC] - typed[STAT_AC_FLAT] : 0;
        lost = clamp_int(lost, 0, typed[STAT_AC_TOUCH]);
        sum_add(work->arena, flat_touch, typed[STAT_AC_TOUCH] - lost, "typed in the other ACs");
    }
    settle_stat(work, STAT_AC_FLAT_TOUCH);

    if (work->conditions & LOSES_DEX) {
        fall_to(work, STAT_AC, STAT_AC_FLAT);
        fall_to(work, STAT_AC_TOUCH, STAT_AC_FLAT_TOUCH);
    }
}

static void derive_cmb(Derivation *work, int size)
{
    Sum *cmb = &work->sheet->stats[STAT_CMB];
    sum_add(work->arena, cmb, stat_of(work, STAT_BAB), "BAB");
    const Knack *training = knack_find(work, EFFECT_LEVEL_FOR_CMB);
    if (training && training->levels) {
        int gain = training->levels->level - class_level_of(training->levels)->bab;
        sum_add(work->arena, cmb, gain, training->name);
    }
    bool agile =
        work->sheet->leanings.agile_maneuvers && modifier_of(work, DEX) > modifier_of(work, STR);
    bool by_dex = agile || work->creature->size <= SIZE_TINY || !work->sheet->scores[STR].present;
    add_modifier(work, cmb, by_dex ? DEX : STR);
    sum_add(work->arena, cmb, size, "size");
    sum_add_stacked(work->arena, cmb, work->bonuses, TARGET_CMB);
    settle_stat(work, STAT_CMB);
}

static void derive_cmd(Derivation *work, int size)
{
    Sum *cmd = &work->sheet->stats[STAT_CMD];
    sum_add(work->arena, cmd, 10, NULL);
    const Knack *training = knack_find(work, EFFECT_LEVEL_FOR_CMD);
    sum_add(work->arena, cmd, stat_of(work, training ? STAT_LEVEL : STAT_BAB),
            training ? training->name : "BAB");
    add_modifier(work, cmd, STR);
    bool off_guard = (work->conditions & LOSES_DEX) != 0;
    if (!off_guard || modifier_of(work, DEX) < 0) {
        add_modifier(work, cmd, DEX);
    }
    sum_add(work->arena, cmd, size, "size");
    BonusList to_ac = bonuses_stacked(work->arena, work->bonuses, TARGET_AC);
    for (size_t i = 0; i < to_ac.count; i++) {
        const BonusType *type = to_ac.items[i].type;
        if ((type->in_cmd && (type->in_flat || !off_guard)) || to_ac.items[i].amount < 0) {
            sum_add_bonus(work->arena, cmd, &to_ac.items[i]);
        }
    }
    add_unarmored_bonus(work, cmd);
    sum_add_stacked(work->arena, cmd, work->bonuses, TARGET_CMD);
    settle_stat(work, STAT_CMD);
}

void derive_maneuvers(Derivation *work)
{
    derive_cmb(work, -size_modifier(work));
    derive_cmd(work, -size_modifier(work));
}

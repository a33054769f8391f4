#include "rules/rulebook.h"

#include "base/scan.h"

const char *const effect_names[EFFECT_COUNT + 1] = {
    [EFFECT_TOUGHNESS] = "toughness",
    [EFFECT_FINESSE] = "finesse",
    [EFFECT_OFF_HAND_ATTACK] = "off_hand_attack",
    [EFFECT_OFF_HAND_STRENGTH] = "off_hand_strength",
    [EFFECT_DOUBLE_THREAT] = "double_threat",
    [EFFECT_WEAPON_TRAINING] = "weapon_training",
    [EFFECT_SHIELD_FOCUS] = "shield_focus",
    [EFFECT_LETHAL_FISTS] = "lethal_fists",
    [EFFECT_AGILE_MANEUVERS] = "agile_maneuvers",
    [EFFECT_LEVEL_FOR_CMB] = "level_for_cmb",
    [EFFECT_LEVEL_FOR_CMD] = "level_for_cmd",
    [EFFECT_CHARISMA_SAVES] = "charisma_saves",
    [EFFECT_NEVER_SLOWED] = "never_slowed",
    [EFFECT_TWO_FAVORED] = "two_favored",
    [EFFECT_DOUBLE_AT_TEN_RANKS] = "double_at_ten_ranks",
    [EFFECT_EXTRA_RANK] = "extra_rank",
};

const char *const bab_rate_names[] = {"half", "three_quarter", "full", NULL};

int bab_quarters(const char *rate_name)
{
    return 2 + text_index(bab_rate_names, rate_name);
}

int base_attack(int quarters, int level)
{
    return level * quarters / 4;
}

int base_save(bool good, int level)
{
    return good ? 2 + level / 2 : level / 3;
}

bool spell_slots_parse(const char *text, ClassLevel *level)
{
    while (text && !scan_end(&text)) {
        if (level->spell_levels == SPELL_LEVEL_MAX ||
            !scan_count(&text, &level->spell_slots[level->spell_levels])) {
            return false;
        }
        level->spell_levels++;
        scan_text(&text, "/");
    }
    return true;
}

const ClassRule *rulebook_class(const Rulebook *rules, int64_t id)
{
    for (size_t i = 0; i < rules->classes.count; i++) {
        if (rules->classes.items[i].id == id) {
            return &rules->classes.items[i];
        }
    }
    return NULL;
}

const RaceRule *rulebook_race(const Rulebook *rules, int64_t id)
{
    for (size_t i = 0; i < rules->races.count; i++) {
        if (rules->races.items[i].id == id) {
            return &rules->races.items[i];
        }
    }
    return NULL;
}

const TypeRule *rulebook_type(const Rulebook *rules, int64_t id)
{
    for (size_t i = 0; i < rules->types.count; i++) {
        if (rules->types.items[i].id == id) {
            return &rules->types.items[i];
        }
    }
    return NULL;
}

const FeatRule *rulebook_feat(const Rulebook *rules, const char *key)
{
    for (size_t i = 0; i < rules->feats.count; i++) {
        const char *its_key = rules->feats.items[i].key;
        if (*its_key == *key && text_equal(its_key, key)) {
            return &rules->feats.items[i];
        }
    }
    return NULL;
}

const BonusType *rulebook_bonus_type(const Rulebook *rules, const char *name)
{
    static const BonusType untyped = {"untyped", STACKS_BY_SOURCE, true, true, false};
    for (size_t i = 0; i < rules->bonus_types.count; i++) {
        if (text_equal(rules->bonus_types.items[i].name, name)) {
            return &rules->bonus_types.items[i];
        }
    }
    return &untyped;
}

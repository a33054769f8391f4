#include "rules/rulebook.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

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

const char *name_without_plus(Arena *arena, const char *name)
{
    const char *plus = strrchr(name, '+');
    bool ends_in_plus = plus && plus > name && plus[-1] == ' ' && is_digit(plus[1]) &&
                        !plus[1 + strspn(plus + 1, "0123456789")];
    return ends_in_plus ? text_slice(arena, name, plus - 1) : name;
}

const char *name_spoken(Arena *arena, const char *name)
{
    const char *plain = name_without_plus(arena, name);
    TextList parts = text_split(arena, text_without_brackets(arena, plain), ",");
    Buffer spoken = {.arena = arena};
    for (size_t i = parts.count; i > 0; i--) {
        buffer_separate(&spoken, " ");
        buffer_add(&spoken, parts.items[i - 1]);
    }
    buffer_add(&spoken, name + strlen(plain));
    return buffer_text(&spoken);
}

const char *name_key(Arena *arena, const char *name)
{
    char *key = unicode_fold(arena, strpbrk(name, ",([") ? name_spoken(arena, name) : name);
    char *end = key;
    for (const char *at = key; *at; at++) {
        if (is_letter(*at) || is_digit(*at)) {
            *end++ = *at;
        }
    }
    *end = '\0';
    return key;
}

const char *feat_without_superscript(Arena *arena, const char *feat)
{
    size_t length = strlen(feat);
    if (length > 2 && strchr("BM", feat[length - 1]) &&
        to_lower(feat[length - 2]) == feat[length - 2]) {
        return text_slice(arena, feat, feat + length - 1);
    }
    return feat;
}

const char *name_in_a_sentence(Arena *arena, const char *name, const char *base_name)
{
    const char *plain = name_without_plus(arena, name);
    bool is_the_catalogues = base_name && text_equal(plain, name_without_plus(arena, base_name));
    return is_the_catalogues ? text_lower(arena, name_spoken(arena, plain)) : name;
}

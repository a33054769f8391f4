/* Gathers what a creature's race, classes, feats and gear give it. */
#include "rules/sheet/weapon.h"

#include "rules/name.h"

#include <string.h>

const Knack *knack_find(const Derivation *state, Effect effect)
{
    for (size_t i = 0; i < state->knacks.count; i++) {
        if (state->knacks.items[i].effect == effect) {
            return &state->knacks.items[i];
        }
    }
    return NULL;
}

int knack_count(const Derivation *state, Effect effect)
{
    int count = 0;
    for (size_t i = 0; i < state->knacks.count; i++) {
        count += state->knacks.items[i].effect == effect;
    }
    return count;
}

/* With `weapons`, a bonus to attack or damage is only to those. */
static void add_bonuses(Derivation *state, const Bonus *bonuses, size_t count,
                        const TextList *weapons)
{
    for (size_t i = 0; i < count; i++) {
        Bonus bonus = bonuses[i];
        if (!weapons || (bonus.target != TARGET_ATTACK && bonus.target != TARGET_DAMAGE)) {
            LIST_PUSH(state->arena, &state->bonuses, bonus);
            continue;
        }
        for (size_t j = 0; j < weapons->count; j++) {
            bonus.weapon = weapons->items[j];
            LIST_PUSH(state->arena, &state->weapon_bonuses, bonus);
        }
    }
}

static void add_written_bonuses(Derivation *state, const char *text, const char *source)
{
    BonusList bonuses = bonuses_of(state->arena, state->rules, text, source);
    add_bonuses(state, bonuses.items, bonuses.count, NULL);
}

/* One feat may name several weapons: "Weapon Focus (bite, claw)". A comma may also be part of
 * one name, as in "(sword, short)", which is so if the creature carries such a thing. */
static TextList weapons_named(const Derivation *state, const char *feat)
{
    Arena *arena = state->arena;
    TextList keys = {0};
    const char *open = strchr(feat, '(');
    const char *inside = open ? text_slice(arena, open + 1, open + strcspn(open, ")")) : "";
    TextList parts = text_split(arena, inside, ",");
    for (size_t i = 0; parts.count > 1 && i < state->creature->carried.count; i++) {
        if (weapon_is_named(state, &state->creature->carried.items[i], name_key(arena, inside))) {
            LIST_PUSH(arena, &keys, name_key(arena, inside));
            return keys;
        }
    }
    for (size_t i = 0; i < parts.count; i++) {
        LIST_PUSH(arena, &keys, name_key(arena, parts.items[i]));
    }
    return keys;
}

/* Points the bonuses to a "chosen skill", from `first` on, at what the feat's brackets name. */
static void choose_skills(Derivation *state, size_t first, const char *feat)
{
    const char *open = strchr(feat, '(');
    const char *close = open ? strrchr(open, ')') : NULL;
    for (size_t i = first; close && i < state->bonuses.count; i++) {
        if (text_equal(state->bonuses.items[i].skills, "")) {
            state->bonuses.items[i].skills = text_slice(state->arena, open + 1, close);
        }
    }
}

static void add_feat(Derivation *state, const char *feat, const ClassLevels *levels)
{
    const FeatRule *rule = rulebook_feat(state->rules, name_key(state->arena, feat));
    if (!rule) {
        return;
    }
    TextList weapons = weapons_named(state, feat);
    size_t first = state->bonuses.count;
    add_bonuses(state, rule->bonuses, rule->bonus_count, &weapons);
    choose_skills(state, first, feat);
    if (rule->effect >= 0) {
        Knack knack = {(Effect)rule->effect, rule->name, weapons, levels};
        LIST_PUSH(state->arena, &state->knacks, knack);
    }
}

static void add_feats(Derivation *state, const char *text, const ClassLevels *levels)
{
    TextList feats = text_split(state->arena, text, ";,");
    TextList seen = {0};
    for (size_t i = 0; i < feats.count; i++) {
        const char *feat = feat_without_superscript(state->arena, feats.items[i]);
        if (!text_list_has(seen, feat)) {
            LIST_PUSH(state->arena, &seen, feat);
            add_feat(state, feat, levels);
        }
    }
}

static void add_class(Derivation *state, const ClassLevels *levels)
{
    for (int level = 1; level <= min_int(levels->level, LEVEL_MAX); level++) {
        add_feats(state, levels->rule->levels[level].features, levels);
    }
    const ClassLevel *gained = class_level_of(levels);
    ClassLevel *training = &state->training;
    training->speed_bonus += gained->speed_bonus;
    training->unarmored_speed += gained->unarmored_speed;
    training->has_unarmored_ac |= gained->has_unarmored_ac;
    training->unarmored_ac += gained->unarmored_ac;
    training->armor_training += gained->armor_training;
    training->weapon_training += gained->weapon_training;
    training->unarmed_damage = text_or(gained->unarmed_damage, training->unarmed_damage);
}

static void add_armor_bonus(Derivation *state, int amount, const char *type, const char *source)
{
    Bonus bonus = {.amount = amount,
                   .type = rulebook_bonus_type(state->rules, type),
                   .target = TARGET_AC,
                   .source = source};
    if (amount != 0) {
        LIST_PUSH(state->arena, &state->bonuses, bonus);
    }
}

/* Names what lifts the bonus above the catalogue's. */
static const char *armor_source(Arena *arena, const Carried *item, int focus)
{
    Buffer source = {.arena = arena};
    buffer_add(&source, item->name);
    if (item->enhancement > 0 && !strchr(item->name, '+')) {
        buffer_format(&source, " %+d", item->enhancement);
    }
    if (focus) {
        buffer_format(&source, ", %+d by feat", focus);
    }
    return buffer_text(&source);
}

static void add_gear(Derivation *state, const Carried *item)
{
    int amount = item->armor_bonus + (item->armor || item->shield ? item->enhancement : 0);
    if (item->broken) {
        amount /= 2;
    }
    int focus = item->shield ? knack_count(state, EFFECT_SHIELD_FOCUS) : 0;
    state->shielded |= item->shield;
    if (item->armor && item->armor_weight > state->armor_weight) {
        state->armor_weight = item->armor_weight;
    }
    add_armor_bonus(state, amount + focus, item->shield ? "shield" : "armor",
                    armor_source(state->arena, item, focus));
    add_written_bonuses(state, item->bonuses, item->name);
}

static void add_plight(Derivation *state)
{
    const Plight *plight = &state->creature->plight;
    Bonus room[PLIGHT_BONUSES_MAX];
    BonusList bonuses = plight_bonuses(plight, rulebook_bonus_type(state->rules, "untyped"), room);
    state->lasting_count = state->bonuses.count;
    state->conditions = plight_conditions(plight);
    add_bonuses(state, bonuses.items, bonuses.count, NULL);
}

void derive_sources(Derivation *state)
{
    const Creature *creature = state->creature;
    if (creature->race) {
        add_written_bonuses(state, creature->race->bonuses, creature->race->name);
        add_feats(state, creature->race->traits, NULL);
    }
    for (size_t i = 0; i < creature->classes.count; i++) {
        add_class(state, &creature->classes.items[i]);
    }
    add_feats(state, creature->feats, NULL);
    for (size_t i = 0; i < creature->carried.count; i++) {
        if (is_active(&creature->carried.items[i])) {
            add_gear(state, &creature->carried.items[i]);
        }
    }
    add_armor_bonus(state, creature->natural_armor, "natural armor", NULL);
    add_plight(state);
}

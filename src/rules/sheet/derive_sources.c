/* Gathers what a creature's race, classes, feats and gear give it. */
#include "rules/sheet/weapon.h"

#include "base/scan.h"

#include <string.h>

const Knack *knack_find(const Derivation *work, Effect effect)
{
    for (size_t i = 0; i < work->knacks.count; i++) {
        if (work->knacks.items[i].effect == effect) {
            return &work->knacks.items[i];
        }
    }
    return NULL;
}

int knack_count(const Derivation *work, Effect effect)
{
    int count = 0;
    for (size_t i = 0; i < work->knacks.count; i++) {
        count += work->knacks.items[i].effect == effect;
    }
    return count;
}

/* With `weapons`, a bonus to attack or damage is only to those. */
static void add_bonuses(Derivation *work, const Bonus *bonuses, size_t count,
                        const TextList *weapons)
{
    for (size_t i = 0; i < count; i++) {
        Bonus bonus = bonuses[i];
        if (!weapons || (bonus.target != TARGET_ATTACK && bonus.target != TARGET_DAMAGE)) {
            LIST_PUSH(work->arena, &work->bonuses, bonus);
            continue;
        }
        for (size_t j = 0; j < weapons->count; j++) {
            bonus.weapon = weapons->items[j];
            LIST_PUSH(work->arena, &work->weapon_bonuses, bonus);
        }
    }
}

static void add_written_bonuses(Derivation *work, const char *text, const char *source)
{
    BonusList bonuses = bonuses_of(work->arena, work->rules, text, source);
    add_bonuses(work, bonuses.items, bonuses.count, NULL);
}

/* One feat may name several weapons: "Weapon Focus (bite, claw)". A comma may also be part of
 * one name, as in "(sword, short)", which is so if the creature carries such a thing. */
static TextList weapons_named(const Derivation *work, const char *feat)
{
    Arena *arena = work->arena;
    TextList keys = {0};
    const char *open = strchr(feat, '(');
    const char *inside = open ? text_slice(arena, open + 1, open + strcspn(open, ")")) : "";
    TextList parts = text_split(arena, inside, ",");
    for (size_t i = 0; parts.count > 1 && i < work->creature->carried.count; i++) {
        if (weapon_is_named(work, &work->creature->carried.items[i], name_key(arena, inside))) {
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
static void choose_skills(Derivation *work, size_t first, const char *feat)
{
    const char *open = strchr(feat, '(');
    const char *close = open ? strrchr(open, ')') : NULL;
    for (size_t i = first; close && i < work->bonuses.count; i++) {
        if (text_equal(work->bonuses.items[i].skills, "")) {
            work->bonuses.items[i].skills = text_slice(work->arena, open + 1, close);
        }
    }
}

static void add_feat(Derivation *work, const char *feat, const ClassLevels *levels)
{
    const FeatRule *rule = rulebook_feat(work->rules, name_key(work->arena, feat));
    if (!rule) {
        return;
    }
    TextList weapons = weapons_named(work, feat);
    size_t first = work->bonuses.count;
    add_bonuses(work, rule->bonuses, rule->bonus_count, &weapons);
    choose_skills(work, first, feat);
    if (rule->effect >= 0) {
        Knack knack = {(Effect)rule->effect, rule->name, weapons, levels};
        LIST_PUSH(work->arena, &work->knacks, knack);
    }
}

static void add_feats(Derivation *work, const char *text, const ClassLevels *levels)
{
    TextList feats = text_split(work->arena, text, ";,");
    TextList seen = {0};
    for (size_t i = 0; i < feats.count; i++) {
        const char *feat = feat_without_superscript(work->arena, feats.items[i]);
        if (!text_list_has(seen, feat)) {
            LIST_PUSH(work->arena, &seen, feat);
            add_feat(work, feat, levels);
        }
    }
}

static void add_class(Derivation *work, const ClassLevels *levels)
{
    for (int level = 1; level <= min_int(levels->level, LEVEL_MAX); level++) {
        add_feats(work, levels->rule->levels[level].features, levels);
    }
    const ClassLevel *gained = class_level_of(levels);
    ClassLevel *training = &work->training;
    training->speed_bonus += gained->speed_bonus;
    training->unarmored_speed += gained->unarmored_speed;
    training->has_unarmored_ac |= gained->has_unarmored_ac;
    training->unarmored_ac += gained->unarmored_ac;
    training->armor_training += gained->armor_training;
    training->weapon_training += gained->weapon_training;
    training->unarmed_damage = text_or(gained->unarmed_damage, training->unarmed_damage);
}

static void add_armor_bonus(Derivation *work, int amount, const char *type, const char *source)
{
    Bonus bonus = {.amount = amount,
                   .type = rulebook_bonus_type(work->rules, type),
                   .target = TARGET_AC,
                   .source = source};
    if (amount != 0) {
        LIST_PUSH(work->arena, &work->bonuses, bonus);
    }
}

static void add_gear(Derivation *work, const Carried *item)
{
    int amount = item->armor_bonus + (item->armor || item->shield ? item->enhancement : 0);
    if (item->broken) {
        amount /= 2;
    }
    if (item->shield) {
        work->shielded = true;
        amount += knack_count(work, EFFECT_SHIELD_FOCUS);
    }
    if (item->armor && item->armor_weight > work->armor_weight) {
        work->armor_weight = item->armor_weight;
    }
    add_armor_bonus(work, amount, item->shield ? "shield" : "armor", item->name);
    add_written_bonuses(work, item->bonuses, item->name);
}

static void add_plight(Derivation *work)
{
    const Plight *plight = &work->creature->plight;
    Bonus room[PLIGHT_BONUSES_MAX];
    BonusList bonuses = plight_bonuses(plight, rulebook_bonus_type(work->rules, "untyped"), room);
    work->lasting_count = work->bonuses.count;
    work->conditions = plight_conditions(plight);
    add_bonuses(work, bonuses.items, bonuses.count, NULL);
}

void derive_sources(Derivation *work)
{
    const Creature *creature = work->creature;
    if (creature->race) {
        add_written_bonuses(work, creature->race->bonuses, creature->race->name);
        add_feats(work, creature->race->traits, NULL);
    }
    for (size_t i = 0; i < creature->classes.count; i++) {
        add_class(work, &creature->classes.items[i]);
    }
    add_feats(work, creature->feats, NULL);
    for (size_t i = 0; i < creature->carried.count; i++) {
        if (is_active(&creature->carried.items[i])) {
            add_gear(work, &creature->carried.items[i]);
        }
    }
    add_armor_bonus(work, creature->natural_armor, "natural armor", NULL);
    add_plight(work);
}

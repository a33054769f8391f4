#include "rules/sheet/bonus.h"

#include "base/scan.h"
#include "rules/sheet/skill_list.h"

#include <stdlib.h>

static const struct {
    const char *name;
    Target first;
    Target last;
} targets[] = {
    {"str", TARGET_STR, TARGET_STR},
    {"strength", TARGET_STR, TARGET_STR},
    {"dex", TARGET_DEX, TARGET_DEX},
    {"dexterity", TARGET_DEX, TARGET_DEX},
    {"con", TARGET_CON, TARGET_CON},
    {"constitution", TARGET_CON, TARGET_CON},
    {"int", TARGET_INT, TARGET_INT},
    {"intelligence", TARGET_INT, TARGET_INT},
    {"wis", TARGET_WIS, TARGET_WIS},
    {"wisdom", TARGET_WIS, TARGET_WIS},
    {"cha", TARGET_CHA, TARGET_CHA},
    {"charisma", TARGET_CHA, TARGET_CHA},
    {"saves", TARGET_FORT, TARGET_WILL},
    {"all saves", TARGET_FORT, TARGET_WILL},
    {"fort", TARGET_FORT, TARGET_FORT},
    {"fortitude", TARGET_FORT, TARGET_FORT},
    {"ref", TARGET_REF, TARGET_REF},
    {"reflex", TARGET_REF, TARGET_REF},
    {"will", TARGET_WILL, TARGET_WILL},
    {"ac", TARGET_AC, TARGET_AC},
    {"natural armor", TARGET_AC, TARGET_AC},
    {"attack", TARGET_ATTACK, TARGET_ATTACK},
    {"attacks", TARGET_ATTACK, TARGET_ATTACK},
    {"melee attack", TARGET_MELEE_ATTACK, TARGET_MELEE_ATTACK},
    {"melee attacks", TARGET_MELEE_ATTACK, TARGET_MELEE_ATTACK},
    {"damage", TARGET_DAMAGE, TARGET_DAMAGE},
    {"initiative", TARGET_INITIATIVE, TARGET_INITIATIVE},
    {"init", TARGET_INITIATIVE, TARGET_INITIATIVE},
    {"cmb", TARGET_CMB, TARGET_CMB},
    {"cmd", TARGET_CMD, TARGET_CMD},
    {"speed", TARGET_SPEED, TARGET_SPEED},
    {"hp", TARGET_HP, TARGET_HP},
    {"max_hp", TARGET_HP, TARGET_HP},
    {"skills", TARGET_SKILL, TARGET_SKILL},
    {"checks", TARGET_SKILL, TARGET_SKILL},
};

static const BonusType *scan_type(const char **at, const Rulebook *rules)
{
    for (size_t i = 0; i < rules->bonus_types.count; i++) {
        if (scan_word(at, rules->bonus_types.items[i].name)) {
            return &rules->bonus_types.items[i];
        }
    }
    return rulebook_bonus_type(rules, scan_word(at, "natural") ? "natural armor" : "untyped");
}

/* "+2 deflection" needs no target: these types add to nothing but AC. */
static bool implies_ac(const BonusType *type)
{
    static const char *const names[] = {"armor",      "shield", "natural armor",
                                        "deflection", "dodge",  NULL};
    return text_index(names, type->name) >= 0;
}

static bool add_to_target(Arena *arena, const Rulebook *rules, const char *name, Bonus bonus,
                          BonusList *list, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (text_equal_nocase(targets[i].name, name)) {
            for (bonus.target = targets[i].first; bonus.target <= targets[i].last; bonus.target++) {
                LIST_PUSH(arena, list, bonus);
            }
            return true;
        }
    }
    bool chosen = text_equal_nocase(name, "chosen skill");
    if (chosen || skill_named(arena, rules, name).rule) {
        bonus.target = TARGET_SKILL;
        bonus.skills = chosen ? "" : name;
        LIST_PUSH(arena, list, bonus);
        return true;
    }
    return FAIL(error,
                "\"%s\" is not a bonus type followed by a score, a save, saves, ac, attack, "
                "damage, initiative, cmb, cmd, speed, hp or a skill",
                name);
}

static bool parse_one(Arena *arena, const Rulebook *rules, const char *text, const char *source,
                      BonusList *list, Error *error)
{
    Bonus bonus = {.source = source};
    const char *at = text;
    if (!scan_signed(&at, &bonus.amount) || abs(bonus.amount) > BONUS_MAX) {
        return FAIL(error, "\"%s\" is not a bonus such as \"+1 resistance saves\"", text);
    }
    bonus.type = scan_type(&at, rules);
    static const char *const fillers[] = {"bonus", "penalty", "to", "on"};
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        scan_word(&at, fillers[i]);
    }
    const char *target = scan_end(&at) && implies_ac(bonus.type) ? "ac" : text_trim(arena, at);
    if (!*target) {
        return FAIL(error, "\"%s\" does not say what it adds to", text);
    }
    return add_to_target(arena, rules, target, bonus, list, error);
}

bool bonuses_parse(Arena *arena, const Rulebook *rules, const char *text, const char *source,
                   BonusList *list, Error *error)
{
    TextList parts = text_split(arena, text, ";,");
    bool ok = true;
    for (size_t i = 0; i < parts.count; i++) {
        Error later;
        ok &= parse_one(arena, rules, parts.items[i], source, list, ok ? error : &later);
    }
    return ok;
}

/* A bonus and a penalty never compete, and untyped penalties always add. */
static bool compete(const Bonus *a, const Bonus *b)
{
    if (a->type != b->type || (a->amount < 0) != (b->amount < 0)) {
        return false;
    }
    if (a->type->stacking == STACKS_BY_SOURCE) {
        return a->amount > 0 && text_equal(a->source, b->source);
    }
    return a->type->stacking == STACKS_NEVER;
}

static Bonus *rival_of(const Bonus *bonus, BonusList counted)
{
    for (size_t i = 0; i < counted.count; i++) {
        if (compete(bonus, &counted.items[i])) {
            return &counted.items[i];
        }
    }
    return NULL;
}

BonusList bonuses_stacked(Arena *arena, BonusList all, Target target)
{
    BonusList counted = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Bonus *bonus = &all.items[i];
        if (bonus->target != target) {
            continue;
        }
        Bonus *rival = rival_of(bonus, counted);
        if (!rival) {
            LIST_PUSH(arena, &counted, *bonus);
        } else if (abs(bonus->amount) > abs(rival->amount)) {
            *rival = *bonus;
        }
    }
    return counted;
}

BonusList bonuses_of(Arena *arena, const Rulebook *rules, const char *text, const char *source)
{
    BonusList bonuses = {0};
    Error ignored;
    bonuses_parse(arena, rules, text, source, &bonuses, &ignored);
    return bonuses;
}

int bonus_gain(const Bonus *bonus, BonusList others)
{
    int best = 0;
    for (size_t i = 0; i < others.count; i++) {
        if (others.items[i].target == bonus->target && compete(bonus, &others.items[i])) {
            best = max_int(best, abs(others.items[i].amount));
        }
    }
    int gain = max_int(0, abs(bonus->amount) - best);
    return bonus->amount < 0 ? -gain : gain;
}

static const char *target_name(const Bonus *bonus)
{
    for (size_t i = 0; !bonus->skills && i < COUNT_OF(targets); i++) {
        if (targets[i].first == bonus->target && targets[i].last == bonus->target) {
            return targets[i].name;
        }
    }
    return bonus->skills;
}

const char *bonuses_format(Arena *arena, BonusList bonuses, int growth)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < bonuses.count; i++) {
        const Bonus *bonus = &bonuses.items[i];
        buffer_separate(&text, ", ");
        buffer_format(&text, "%+d %s", bonus_grown(bonus->amount, growth), target_name(bonus));
    }
    return buffer_text(&text);
}

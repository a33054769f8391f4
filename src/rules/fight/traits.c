#include "rules/fight/traits.h"

#include "base/scan.h"
#include "rules/fight/peaceful.h"

#include <string.h>

enum {
    PARTIAL_CONCEALMENT = 20,
    TOTAL_CONCEALMENT = 50,
};

static bool read_reduction(Arena *arena, const char *at, Traits *traits)
{
    Reduction reduction = {0};
    scan_word(&at, "DR");
    if (!scan_count(&at, &reduction.amount)) {
        return false;
    }
    reduction.bypass = qualities_named(at);
    reduction.needs_all = has_word(at, "and");
    LIST_PUSH(arena, &traits->reductions, reduction);
    traits->qualities |= reduction.bypass & (QUALITY_MAGIC | QUALITY_EPIC);
    return true;
}

static bool read_resistance(Arena *arena, const char *part, Traits *traits)
{
    Threats threats = threats_read(arena, part, NULL);
    const char *digits = part + strcspn(part, "0123456789");
    int amount = 0;
    if (!threats || !scan_count(&digits, &amount)) {
        return false;
    }
    for (Harm harm = 0; harm < HARM_COUNT; harm++) {
        if (threats & THREAT(harm)) {
            traits->resist[harm] = max_int(traits->resist[harm], amount);
        }
    }
    return true;
}

static void read_each(Arena *arena, const char *label, const char *text,
                      bool (*read)(Arena *, const char *, Traits *), Traits *traits)
{
    TextList parts = text_split(arena, text, ";,");
    for (size_t i = 0; i < parts.count; i++) {
        if (!read(arena, parts.items[i], traits)) {
            LIST_PUSH(arena, &traits->unread, text_format(arena, "%s %s", label, parts.items[i]));
        }
    }
}

static bool read_healing(Arena *arena, const char *at, Traits *traits)
{
    bool regenerates = scan_word(&at, "regeneration");
    int amount = 0;
    if (!(regenerates || scan_word(&at, "fast healing")) || !scan_count(&at, &amount)) {
        return false;
    }
    traits->healing += amount;
    if (regenerates) {
        traits->regenerates = true;
        traits->regeneration_stops =
            threats_read(arena, text_replace(arena, at, "cold iron", ""), NULL);
        traits->regeneration_bypass = qualities_named(at);
    }
    return true;
}

static bool read_flag(const char *at, Traits *traits)
{
    const struct {
        const char *words;
        bool *flag;
    } flags[] = {
        {"ferocity", &traits->ferocious},
        {"evasion", &traits->evasion},
        {"improved evasion", &traits->improved_evasion},
        {"uncanny dodge", &traits->uncanny_dodge},
        {"improved uncanny dodge", &traits->uncanny_dodge},
        {"incorporeal", &traits->incorporeal},
        {"staggered", &traits->staggered},
        {"pounce", &traits->pounce},
        {"swarm traits", &traits->swarm},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (scan_word(&at, flags[i].words)) {
            *flags[i].flag = true;
            return true;
        }
    }
    return false;
}

static bool read_immunity(const char *at, Traits *traits)
{
    static const struct {
        const char *words;
        Threats threats;
    } immunities[] = {
        {"amorphous", THREAT(THREAT_CRITICAL) | THREAT(HARM_PRECISION)},
        {"all-around vision", THREAT(THREAT_FLANKING)},
        {"immunity to magic", THREAT(THREAT_SPELL)},
    };
    for (size_t i = 0; i < COUNT_OF(immunities); i++) {
        if (scan_word(&at, immunities[i].words)) {
            traits->immune |= immunities[i].threats;
            return true;
        }
    }
    return false;
}

static bool read_trait(Arena *arena, const char *at, Traits *traits)
{
    if (scan_word(&at, "vulnerable") || scan_word(&at, "vulnerability")) {
        Threats threats = threats_read(arena, at, NULL);
        traits->vulnerable |= threats;
        return threats != 0;
    }
    if (scan_word(&at, "concealment")) {
        int chance = PARTIAL_CONCEALMENT;
        scan_count(&at, &chance);
        traits->concealment = min_int(chance, TOTAL_CONCEALMENT);
        return true;
    }
    if (scan_word(&at, "displacement") || scan_word(&at, "natural invisibility")) {
        traits->concealment = TOTAL_CONCEALMENT;
        return true;
    }
    if (scan_word(&at, "damage reduction") || scan_word(&at, "DR")) {
        return read_reduction(arena, at, traits);
    }
    return read_healing(arena, at, traits) || read_flag(at, traits) || read_immunity(at, traits);
}

/* Of "grab, constrict (1d6+4)", which name one ability, the one with figures counts. */
static void add_grant(Arena *arena, Grant grant, Traits *traits)
{
    for (size_t i = 0; i < traits->grants.count; i++) {
        Grant *known = &traits->grants.items[i];
        if (known->ability == grant.ability && !known->withheld && !grant_has_figures(known) &&
            grant_has_figures(&grant)) {
            *known = grant;
            return;
        }
    }
    LIST_PUSH(arena, &traits->grants, grant);
}

static bool read_part(Arena *arena, const Rulebook *rules, const char *part, Traits *traits)
{
    Grant grant;
    if (grant_read(arena, rules, part, &grant)) {
        add_grant(arena, grant, traits);
        return true;
    }
    return read_trait(arena, part, traits) || quality_is_peaceful(part);
}

/* A list's parts are set off by commas too, but a sentence is left whole. */
static void read_list(Arena *arena, const Rulebook *rules, const char *text, Traits *traits)
{
    TextList clauses = text_split(arena, text, ";");
    for (size_t i = 0; i < clauses.count; i++) {
        const char *clause = clauses.items[i];
        TextList parts = text_split(arena, clause, text_ends_with(clause, ".") ? "" : ",");
        for (size_t j = 0; j < parts.count; j++) {
            if (!read_part(arena, rules, parts.items[j], traits)) {
                LIST_PUSH(arena, &traits->unread, parts.items[j]);
            }
        }
    }
}

static void read_subtypes(const Creature *creature, Traits *traits)
{
    const char *subtypes = creature->words.subtypes;
    traits->qualities |= qualities_named(subtypes) & QUALITY_ALIGNED;
    traits->incorporeal |= has_word(subtypes, "incorporeal");
    traits->swarm |= has_word(subtypes, "swarm");
    if (has_word(subtypes, "fire")) {
        traits->immune |= THREAT(HARM_FIRE);
        traits->vulnerable |= THREAT(HARM_COLD);
    }
    if (has_word(subtypes, "cold")) {
        traits->immune |= THREAT(HARM_COLD);
        traits->vulnerable |= THREAT(HARM_FIRE);
    }
    if (has_word(subtypes, "elemental")) {
        traits->immune |= THREAT(HARM_BLEED) | THREAT(THREAT_PARALYSIS) | THREAT(THREAT_POISON) |
                          THREAT(THREAT_SLEEP) | THREAT(THREAT_STUN);
    }
    if (has_word(subtypes, "elemental") || traits->swarm || traits->incorporeal) {
        traits->immune |=
            THREAT(THREAT_CRITICAL) | THREAT(HARM_PRECISION) | THREAT(THREAT_FLANKING);
    }
    if (traits->swarm || traits->incorporeal) {
        traits->immune |= THREAT(THREAT_TRIP);
    }
    if (traits->swarm && creature->size < SIZE_TINY) {
        traits->immune |= THREAT(HARM_PHYSICAL);
    }
}

static void read_immunities(Arena *arena, const Creature *creature, Traits *traits)
{
    const char *of_type = creature->type ? creature->type->immunities : NULL;
    TextList unread = {0};
    traits->immune |=
        threats_read(arena, creature->words.immune, &unread) | threats_read(arena, of_type, NULL);
    for (size_t i = 0; i < unread.count; i++) {
        bool is_of_type = has_word(unread.items[i], "traits") || has_word(of_type, unread.items[i]);
        if (!is_of_type) {
            LIST_PUSH(arena, &traits->unread,
                      text_format(arena, "immunity to %s", unread.items[i]));
        }
    }
    if (creature->race && has_word(creature->race->traits, "elven immunities")) {
        traits->immune |= THREAT(THREAT_SLEEP);
    }
}

static void read_class_features(Arena *arena, const ClassLevels *levels, Traits *traits)
{
    for (int level = 1; level <= min_int(levels->level, LEVEL_MAX); level++) {
        TextList features = text_split(arena, levels->rule->levels[level].features, ";");
        for (size_t i = 0; i < features.count; i++) {
            read_trait(arena, features.items[i], traits);
        }
    }
}

Traits traits_read(Arena *arena, const Rulebook *rules, const Creature *creature)
{
    const CreatureWords *words = &creature->words;
    Traits traits = {.spell_resistance = words->spell_resistance};
    read_list(arena, rules, words->abilities, &traits);
    read_list(arena, rules, words->special, &traits);
    read_each(arena, "DR", words->reduction, read_reduction, &traits);
    read_each(arena, "resistance to", words->resist, read_resistance, &traits);
    read_subtypes(creature, &traits);
    read_immunities(arena, creature, &traits);
    for (size_t i = 0; i < creature->classes.count; i++) {
        read_class_features(arena, &creature->classes.items[i], &traits);
    }
    return traits;
}

#include "rules/generate/kinship.h"

#include "base/scan.h"

#include <string.h>

enum {
    USUAL_COMPANY = 8 /* where the bestiary does not say */
};

bool candidate_is_unique(const Candidate *monster)
{
    return has_word(monster->organization, "unique");
}

/* The top of the range that opens a bracket: 8 of "(3-8 plus 1 chief)". */
static int company_in_bracket(const char *at)
{
    int count = 0;
    int sign = 0;
    if (scan_count(&at, &count) && scan_sign(&at, &sign)) {
        scan_count(&at, &count);
    }
    return count;
}

Organization company_of(const Candidate *monster)
{
    const char *text = monster->organization;
    bool is_solitary = has_word(text, "solitary") || candidate_is_unique(monster);
    int most = has_word(text, "pair") ? 2 : 0;
    for (const char *at = strchr(text, '('); at; at = strchr(at + 1, '(')) {
        most = max_int(most, company_in_bracket(at + 1));
    }
    if (most == 0) {
        return (Organization){true, is_solitary ? 1 : USUAL_COMPANY};
    }
    return (Organization){is_solitary, most};
}

static bool both_have(const char *one, const char *other, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (strstr(one, words[i]) && strstr(other, words[i])) {
            return true;
        }
    }
    return false;
}

static bool lives_anywhere(const char *environment)
{
    return !*environment || text_equal(environment, "any") ||
           text_starts_with(environment, "any land");
}

static bool needs_water(const Candidate *monster)
{
    return has_word(monster->subtypes, "aquatic");
}

static bool climates_clash(const char *one, const char *other)
{
    static const char *const climates[] = {"cold", "temperate", "warm"};
    return both_have(one, one, climates, COUNT_OF(climates)) &&
           both_have(other, other, climates, COUNT_OF(climates)) &&
           !both_have(one, other, climates, COUNT_OF(climates));
}

static bool share_a_home(const Candidate *one, const Candidate *other)
{
    static const char *const terrains[] = {"forest", "hill",   "mountain",    "plain", "desert",
                                           "swamp",  "marsh",  "underground", "ruin",  "urban",
                                           "jungle", "ocean",  "coast",       "river", "lake",
                                           "water",  "volcan", "aquatic"};
    const char *here = one->environment;
    const char *there = other->environment;
    if (needs_water(one) != needs_water(other) || climates_clash(here, there)) {
        return false;
    }
    return lives_anywhere(here) || lives_anywhere(there) || text_equal(here, there) ||
           both_have(here, there, terrains, COUNT_OF(terrains));
}

static bool is_evil(const Candidate *monster)
{
    return strchr(monster->alignment, 'e') != NULL;
}

static bool is_good(const Candidate *monster)
{
    return strchr(monster->alignment, 'g') != NULL;
}

/* Such as goblinoid or demon. The rest tell how a creature is made, and not whose kin it is. */
static bool share_a_family(Arena *arena, const Candidate *one, const Candidate *other)
{
    static const char *const no_families[] = {"extraplanar",
                                              "native",
                                              "evil",
                                              "good",
                                              "chaotic",
                                              "lawful",
                                              "aquatic",
                                              "air",
                                              "earth",
                                              "water",
                                              "fire",
                                              "cold",
                                              "swarm",
                                              "elemental",
                                              "mythic",
                                              "incorporeal",
                                              "shapechanger",
                                              "augmented",
                                              "augmented humanoid",
                                              "human",
                                              NULL};
    TextList subtypes = text_split(arena, one->subtypes, ";");
    for (size_t i = 0; i < subtypes.count; i++) {
        if (text_index(no_families, subtypes.items[i]) < 0 &&
            has_word(other->subtypes, subtypes.items[i])) {
            return true;
        }
    }
    return false;
}

/* A Dire Wolf and a Wolf, or a Goblin Chief and a Goblin. */
static bool are_namesakes(const Candidate *leader, const Candidate *follower)
{
    return text_equal(leader->type, follower->type) &&
           (has_word(leader->name, follower->name) || has_word(follower->name, leader->name));
}

static bool is_beast(const Candidate *monster)
{
    return text_equal(monster->type, "animal") || text_equal(monster->type, "vermin");
}

Kinship kinship_of(Arena *arena, const Candidate *leader, const Candidate *follower)
{
    bool are_opposed =
        (is_evil(leader) && is_good(follower)) || (is_good(leader) && is_evil(follower));
    if (are_opposed || candidate_is_unique(follower)) {
        return KIN_NONE;
    }
    if (are_namesakes(leader, follower) ||
        has_word(leader->organization, text_plural(arena, follower->name))) {
        return KIN_FAMILY;
    }
    if (!share_a_home(leader, follower)) {
        return KIN_NONE;
    }
    if (share_a_family(arena, leader, follower)) {
        return KIN_FAMILY;
    }
    if (!leader->is_clever) {
        return KIN_NONE;
    }
    /* Outsiders of different families have nothing in common but the word. */
    if (text_equal(leader->type, follower->type) && !text_equal(leader->type, "outsider") &&
        is_evil(leader) == is_evil(follower)) {
        return KIN_NEIGHBORS;
    }
    bool keeps_beasts = strstr(leader->type, "humanoid") || text_equal(leader->type, "fey");
    return keeps_beasts && is_beast(follower) ? KIN_KEPT_BEASTS : KIN_NONE;
}

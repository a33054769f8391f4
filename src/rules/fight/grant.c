#include "rules/fight/grant.h"

#include "base/scan.h"
#include "rules/time/calendar.h"

#include <math.h>
#include <string.h>

/* What stat blocks call the abilities that go by another name here. */
static const struct {
    const char *alias;
    const char *name;
} aliases[] = {
    {"attach", "Grab"},
    {"constrict", "Grab"},
    {"grapple", "Grab"},
    {"wounding", "Bleed"},
    {"entangled", "Entrap"},
    {"fear", "Terror"},
    {"filth fever", "Disease"},
    {"paralyzing touch", "Paralysis"},
    {"nauseating touch", "Nausea"},
    {"sickened", "Sickness"},
    {"petrifying bite", "Petrification"},
    {"channel positive energy", "Channel energy"},
};

static bool scan_either(const char **at, const char *one, const char *many)
{
    return scan_word(at, one) || scan_word(at, many);
}

/* Counts of things that are no part of a fight's arithmetic. */
static bool scan_idle_unit(const char **at)
{
    return scan_text(at, "/") || scan_either(at, "save", "saves") ||
           scan_either(at, "level", "levels") || scan_either(at, "hour", "hours") ||
           scan_either(at, "day", "days") || scan_word(at, "hp") || scan_text(at, "%");
}

static bool scan_area(const char **at, int size_ft, Spread *area)
{
    const char *next = *at;
    scan_text(&next, "-");
    if (!scan_word(&next, "ft") && !scan_word(&next, "foot") && !scan_word(&next, "feet")) {
        return false;
    }
    scan_text(&next, ".");
    *at = next;
    for (AreaShape shape = 0; area_shape_names[shape]; shape++) {
        if (scan_word(at, area_shape_names[shape])) {
            *area = (Spread){.shape = shape, .size_ft = size_ft};
        }
    }
    return true;
}

/* "12 rounds/day" are the uses of what is kept up round by round. */
static void read_rounds(const char **at, Dice amount, Grant *grant)
{
    if (scan_text(at, "/day")) {
        grant->uses = amount.modifier;
    } else {
        grant->rounds = amount;
    }
}

/* What follows a number says what it counts. */
static void read_amount(const char **at, Dice amount, Grant *grant)
{
    bool is_flat = amount.count == 0;
    if (is_flat && (scan_text(at, "/day") || scan_word(at, "a day"))) {
        grant->uses = amount.modifier;
    } else if (scan_either(at, "round", "rounds")) {
        read_rounds(at, amount, grant);
    } else if (scan_either(at, "minute", "minutes")) {
        int minutes = (int)fmin(dice_mean(amount), SCAN_COUNT_MAX);
        grant->rounds = (Dice){.modifier = ROUNDS_PER_MINUTE * minutes};
    } else if (is_flat && (scan_word(at, "ranged") || scan_word(at, "melee"))) {
        grant->has_attack_bonus = true;
        grant->attack_bonus = amount.modifier;
    } else if ((is_flat && scan_area(at, amount.modifier, &grant->area)) || scan_idle_unit(at)) {
        return;
    } else if (!dice_given(grant->damage)) {
        grant->damage = amount;
        grant->has_harm |= harm_scan(at, &grant->harm);
    }
}

static bool read_figure(const char **at, Grant *grant)
{
    Dice amount;
    if (scan_word(at, "DC")) {
        scan_count(at, &grant->dc);
    } else if (scan_word(at, "level")) {
        scan_count(at, &grant->level);
    } else if (scan_word(at, "hp") || scan_word(at, "hardness")) {
        dice_scan(at, &amount); /* a web's own */
    } else if (scan_word(at, "every")) {
        dice_scan(at, &grant->cooldown);
    } else if (scan_word(at, "attack")) {
        grant->has_attack_bonus = scan_signed(at, &grant->attack_bonus);
    } else if (dice_scan(at, &amount)) {
        read_amount(at, amount, grant);
    } else if (!grant->has_harm && harm_scan(at, &grant->harm)) {
        grant->has_harm = true;
    } else {
        return false;
    }
    return true;
}

static void skip_word(const char **at)
{
    bool in_word = is_letter(**at);
    do {
        (*at)++;
    } while (in_word && is_letter(**at));
}

const char *grant_figures(const char *text)
{
    const char *figures = text + strcspn(text, "([:+0123456789");
    const char *dc = strstr(text, " DC ");
    return dc && dc < figures ? dc : figures;
}

const char *grant_name(Arena *arena, const char *text)
{
    return text_trim(arena, text_slice(arena, text, grant_figures(text)));
}

/* The campaign's own name for an ability wins over an alias. */
static const AbilityRule *ability_called(Arena *arena, const Rulebook *rules, const char *name)
{
    const AbilityRule *ability = ability_named(arena, rules, name);
    for (size_t i = 0; !ability && i < COUNT_OF(aliases); i++) {
        if (text_equal_nocase(name, aliases[i].alias)) {
            ability = ability_named(arena, rules, aliases[i].name);
        }
    }
    return ability;
}

/* A name may itself hold a digit or a bracket, so the longest that fits is taken. */
static const char *find_ability(Arena *arena, const Rulebook *rules, const char *text, Grant *grant)
{
    const char *end = grant_figures(text);
    grant->ability = ability_called(arena, rules, grant_name(arena, text));
    for (size_t i = 0; *end && i < rules->abilities.count; i++) {
        const char *after = text;
        if (scan_word(&after, rules->abilities.items[i].name) && after > end && !is_digit(*after)) {
            grant->ability = &rules->abilities.items[i];
            end = after;
        }
    }
    return end;
}

bool grant_read(Arena *arena, const Rulebook *rules, const char *text, Grant *grant)
{
    *grant = (Grant){0};
    const char *at = find_ability(arena, rules, text, grant);
    if (!grant->ability && scan_word(&text, "no")) {
        grant->withheld = true;
        at = find_ability(arena, rules, text, grant);
    }
    while (grant->ability && !scan_end(&at)) {
        skip_spaces(&at);
        if (!read_figure(&at, grant)) {
            skip_word(&at);
        }
    }
    return grant->ability != NULL;
}

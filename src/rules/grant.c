#include "rules/grant.h"

#include "base/scan.h"

#include <string.h>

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

/* What follows a number says what it counts. */
static void read_amount(const char **at, Dice amount, Grant *grant)
{
    bool is_flat = amount.count == 0;
    if (is_flat && (scan_text(at, "/day") || scan_word(at, "a day"))) {
        grant->uses = amount.modifier;
    } else if (scan_word(at, "rounds") || scan_word(at, "round")) {
        grant->rounds = amount;
    } else if (is_flat && (scan_area(at, amount.modifier, &grant->area) || scan_text(at, "/") ||
                           scan_word(at, "save") || scan_word(at, "saves") ||
                           scan_word(at, "levels") || scan_word(at, "level"))) {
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
    return text + strcspn(text, "(:+0123456789");
}

const char *grant_name(Arena *arena, const char *text)
{
    return text_trim(arena, text_slice(arena, text, grant_figures(text)));
}

/* A name may itself hold a digit or a bracket, so the longest that fits is taken. */
static const char *find_ability(Arena *arena, const Rulebook *rules, const char *text, Grant *grant)
{
    const char *end = grant_figures(text);
    grant->ability = ability_named(arena, rules, grant_name(arena, text));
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

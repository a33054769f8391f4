#include "rules/generate/gear_list.h"

#include "base/scan.h"
#include "rules/measure.h"
#include "rules/rulebook.h"

#include <math.h>
#include <string.h>

enum {
    LISTED_COUNT_MAX = 999999
};

static bool names_no_thing(Arena *arena, const char *text)
{
    static const char *const openings[] = {
        "other", "additional", "see",       "no",      "typically",    "usually",      "mostly",
        "only",  "always",     "including", "varies",  "worth",        "at least",     "all",
        "or",    "in",         "double",    "special", "occasionally", "particularly", NULL};
    const char *lower = text_lower(arena, text);
    return text_ends_with(lower, " only") || strstr(lower, "treasure") ||
           scan_any_word(&text, openings);
}

static Dice scan_quantity(const char **at)
{
    static const char *const articles[] = {"a", "an", NULL};
    static const char *const lengths[] = {"ft", "foot", "feet", NULL};
    static const char *const numbers[] = {"one ", "two ", "three ", "four ", "five ", "six "};
    if (scan_any_word(at, articles)) {
        return (Dice){.modifier = 1};
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (scan_text(at, numbers[i])) {
            return (Dice){.modifier = (int)i + 1};
        }
    }
    const char *next = *at;
    int64_t count = 0;
    Dice quantity = {0};
    if (is_digit(*next) && scan_integer(&next, &count) && is_space(*next) &&
        count <= LISTED_COUNT_MAX) {
        quantity.modifier = (int)count;
    } else {
        next = *at;
        if (!dice_scan(&next, &quantity) || !is_space(*next)) {
            return (Dice){.modifier = 1};
        }
    }
    /* "50 ft. of rope" is one rope. */
    if (scan_any_word(&next, lengths)) {
        return (Dice){.modifier = 1};
    }
    *at = next;
    return quantity;
}

static GearEntry read_entry(Arena *arena, const char *text)
{
    static const char *const qualities[] = {"masterwork", "mwk", NULL};
    static const char *const sizes[] = {"tiny", "small",      "medium",   "large", "huge-sized",
                                        "huge", "gargantuan", "colossal", NULL};
    GearEntry entry = {.quantity = scan_quantity(&text)};

    /* A count may also follow in brackets, as may the ammunition: "daggers [4]". */
    const char *bracket = strpbrk(text, "([");
    const char *inside = bracket ? bracket + 1 : "";
    int count = 0;
    if (is_digit(*inside) && scan_count(&inside, &count) && strchr(")]", *inside)) {
        entry.quantity = (Dice){.modifier = count};
        text = text_slice(arena, text, bracket);
    }
    entry.name = text_trim(arena, text_replace(arena, text, "*", ""));

    const char *at = entry.name;
    for (bool more = true; more;) {
        bool masterwork = scan_any_word(&at, qualities);
        entry.masterwork |= masterwork;
        more = masterwork || scan_signed(&at, &entry.enhancement) || scan_any_word(&at, sizes);
    }
    entry.enhancement = clamp_int(entry.enhancement, -ENHANCEMENT_MAX, ENHANCEMENT_MAX);
    entry.thing = text_without_brackets(arena, at);
    return entry;
}

/* Passes a word that joins two things, as in "bow with 20 arrows" but not "cloak and hood". */
static bool scan_joint(const char **at)
{
    static const char *const joints[] = {"with", "plus", "and", NULL};
    const char *next = *at;
    if (!is_space(*next) || !scan_any_word(&next, joints)) {
        return false;
    }
    const char *thing = next;
    int count = 0;
    if (scan_count(&thing, &count) ? scan_word(&thing, "charges") : !scan_word(&thing, "other")) {
        return false;
    }
    *at = next;
    return true;
}

/* Passes the bracket in "longbow (20 arrows)", and returns its inside; or else NULL. */
static const char *scan_ammunition(Arena *arena, const char **at)
{
    static const char *const kinds[] = {"arrows", "bolts", NULL};
    if (**at != '(' && **at != '[') {
        return NULL;
    }
    const char *inside = *at + 1;
    const char *end = inside;
    int count = 0;
    if (!scan_count(&end, &count) || !scan_any_word(&end, kinds)) {
        return NULL;
    }
    end += strcspn(end, ")]");
    *at = *end ? end + 1 : end;
    return text_slice(arena, inside, end);
}

/* Marks the places where one thing ends and another begins with semicolons. */
static const char *mark_boundaries(Arena *arena, const char *text)
{
    Buffer marked = {.arena = arena};
    text = text_replace(arena, text, "Other Gear", ";");
    for (const char *at = text; *at;) {
        const char *ammunition = scan_ammunition(arena, &at);
        if (ammunition) {
            buffer_format(&marked, ";%s", ammunition);
        } else if (scan_joint(&at)) {
            buffer_add(&marked, ";");
        } else {
            bool in_number = *at == ',' && at > text && is_digit(at[-1]) && is_digit(at[1]);
            buffer_add_bytes(&marked, at++, in_number ? 0 : 1);
        }
    }
    return buffer_text(&marked);
}

GearList gear_list_parse(Arena *arena, const char *text)
{
    GearList list = {0};
    TextList parts = text_split(arena, mark_boundaries(arena, text_or(text, "")), ";,");
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.items[i];
        scan_word(&part, "and");
        skip_spaces(&part);
        GearEntry entry = read_entry(arena, part);
        if (*entry.thing && !names_no_thing(arena, part)) {
            LIST_PUSH(arena, &list, entry);
        }
    }
    return list;
}

const char *gear_in_treasure(Arena *arena, const char *treasure)
{
    const char *open = treasure ? strchr(treasure, '(') : NULL;
    if (!open) {
        return NULL;
    }
    const char *close = open;
    for (int depth = 1; depth > 0 && *++close;) {
        depth = bracket_depth(depth, *close);
    }
    const char *inside = text_slice(arena, open + 1, close);
    return gear_list_parse(arena, inside).count > 0 ? inside : NULL;
}

int64_t quality_price_cp(bool weapon, bool masterwork, int enhancement)
{
    int64_t plus = max_int(0, enhancement); /* a curse adds nothing to the price */
    int64_t gold = plus * plus * (weapon ? 2000 : 1000);
    if (masterwork || enhancement > 0) {
        gold += weapon ? 300 : 150;
    }
    return gold * COPPER_PER_GOLD;
}

double weight_at_size(double medium_lb, int size)
{
    return weight_round(ldexp(medium_lb, size - SIZE_MEDIUM));
}

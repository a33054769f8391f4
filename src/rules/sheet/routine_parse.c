/* Printed attack lines are prose with typing errors, so this reads by landmarks and not by a
 * grammar: an attack is a name, its last run of signed numbers, and the bracket after that. */
#include "rules/sheet/routine.h"

#include "base/scan.h"
#include "rules/score.h"

#include <string.h>

/* "1d4 Wisdom damage" takes no hit points. */
static bool at_other_harm(const char *at)
{
    static const char *const words[] = {"level",           "levels",     "sagesse", "charisme",
                                        "affaiblissement", "diminution", NULL};
    Ability score = STR;
    return score_scan(&at, &score) || scan_any_word(&at, words);
}

/* "and" and "or" in French, German, Spanish and Portuguese. */
static const char *const foreign_and[] = {"et ", "und ", "y ", "e ", NULL};
static const char *const foreign_or[] = {"ou ", "oder ", "o ", NULL};

static bool scan_any_text(const char **at, const char *const *texts)
{
    while (*texts && !scan_text(at, *texts)) {
        texts++;
    }
    return *texts != NULL;
}

static const char *tidy_extra(Arena *arena, const char *extra)
{
    extra += strspn(extra, " ,;+");
    if (!scan_word(&extra, "plus")) {
        scan_any_text(&extra, foreign_and);
    }
    return scan_end(&extra) ? NULL : text_trim(arena, extra);
}

/* As in "1d10 (19-20)". */
static bool scan_bracketed_critical(const char **at, Critical *critical)
{
    const char *next = *at;
    Critical read = *critical;
    if (!scan_text(&next, "(") || !critical_scan_part(&next, &read)) {
        return false;
    }
    critical_scan_part(&next, &read);
    if (!scan_text(&next, ")")) {
        return false;
    }
    *critical = read;
    *at = next;
    return true;
}

/* Reads what stands in an attack's brackets. */
static void read_effect(Arena *arena, Span effect, Attack *attack)
{
    const char *at = effect.start;
    const char *after_touch = at;
    if (scan_word(&after_touch, "touch") && is_digit(after_touch[strspn(after_touch, " ")])) {
        attack->touch = true;
        at = after_touch;
    }
    skip_spaces(&at);

    const char *after_dice = at;
    if (dice_scan(&after_dice, &attack->damage) && !at_other_harm(after_dice)) {
        attack->deals_damage = true;
        attack->damage_span = (Span){at, after_dice};
        at = after_dice;
    }
    Buffer extra = {.arena = arena};
    while (at < effect.end) {
        bool within_word = extra.length > 0 && (is_letter(*at) || is_digit(*at));
        if (within_word || !(critical_scan_part(&at, &attack->critical) ||
                             scan_bracketed_critical(&at, &attack->critical))) {
            buffer_add_bytes(&extra, at++, 1);
        }
    }
    attack->extra = tidy_extra(arena, buffer_text(&extra));
}

static bool scan_separator(const char **at, bool *alternative)
{
    if (scan_word(at, "or") || scan_word(at, "and/or") || scan_any_text(at, foreign_or)) {
        *alternative = true;
        return true;
    }
    return scan_text(at, ",") || scan_text(at, ";") || scan_word(at, "and") ||
           scan_word(at, "plus") || scan_any_text(at, foreign_and);
}

static bool at_separator(const char *at)
{
    bool alternative = false;
    return !is_letter(*at) && (scan_end(&at) || scan_separator(&at, &alternative));
}

/* The inside of the bracket that opens at `open`. One that never closes ends at the separator
 * before the next attack's bracket, or else with the line. */
static Span bracket_at(const char *open)
{
    int depth = 0;
    for (const char *at = open; *at; at++) {
        depth = bracket_depth(depth, *at);
        if (depth == 0) {
            return (Span){open + 1, at};
        }
    }
    const char *next_open = strchr(open + 1, '(');
    for (const char *at = open + 1; next_open && at < next_open; at++) {
        if (at_separator(at)) {
            return (Span){open + 1, at};
        }
    }
    return (Span){open + 1, open + strlen(open)};
}

static const char *after_bracket(Span inside)
{
    return *inside.end == ')' ? inside.end + 1 : inside.end;
}

static bool scan_bonuses(const char **at, Attack *attack)
{
    const char *next = *at;
    int bonus = 0;
    if (is_space(*next) || !scan_signed(&next, &bonus)) {
        return false;
    }
    attack->bonuses_span.start = *at;
    attack->bonus_count = 0;
    do {
        if (attack->bonus_count < ATTACK_BONUSES_MAX) {
            attack->bonuses[attack->bonus_count++] = bonus;
        }
        *at = next;
    } while ((scan_text(&next, "/") || !is_space(*next)) && scan_signed(&next, &bonus));
    attack->bonuses_span.end = *at;
    return true;
}

/* In "longbow (+2 Str) +3 (1d8)" and "(rage) axe +5", the first bracket is part of the name. */
static bool is_remark(Span inside, bool named, const Attack *attack)
{
    const char *content = inside.start;
    const char *after = after_bracket(inside);
    Dice dice;
    int bonus = 0;
    if (!named) {
        return true;
    }
    if (dice_scan(&content, &dice)) {
        return false;
    }
    return scan_signed(&after, &bonus) || (attack->bonus_count == 0 && !at_separator(after));
}

/* Damage that lost its brackets, as in "axe +5 1d8+2/x3, bite...", ends at the next separator.
 * Returns NULL if there is none at the cursor. */
static const char *bare_effect_end(const char *at)
{
    Dice dice;
    Critical critical;
    if (!is_space(*at) || !dice_scan(&at, &dice) || dice.count == 0) {
        return NULL;
    }
    while (critical_scan_part(&at, &critical)) {
    }
    if (!at_separator(at)) {
        return NULL;
    }
    for (const char *next = at; *at && (!at_separator(at) || scan_word(&next, "plus"));) {
        next = ++at;
    }
    return at;
}

/* A bracket that closed too soon, as in "(2d6) 1d8 acid)", left some of its words outside. */
static void read_strays(Arena *arena, const char **at, Attack *attack)
{
    const char *end = *at + strcspn(*at, "(),;");
    const char *strays = *end == ')' ? tidy_extra(arena, text_slice(arena, *at, end)) : NULL;
    if (strays && !strpbrk(strays, "+-")) {
        attack->extra =
            attack->extra ? text_format(arena, "%s plus %s", attack->extra, strays) : strays;
        *at = end + 1;
    }
}

/* French commas do not always end an attack: "épée +1, +12/+7 (1d8+3)", "dard, +8, (1d6)". */
static bool at_inner_comma(const char *at)
{
    Attack trial;
    Dice dice;
    if (!scan_text(&at, ",")) {
        return false;
    }
    skip_spaces(&at);
    if (scan_bonuses(&at, &trial)) {
        return at_separator(at) || scan_text(&at, "(") || scan_word(&at, "contact");
    }
    return scan_text(&at, "(") && dice_scan(&at, &dice);
}

static bool at_attack_end(const char *at, const Attack *attack)
{
    return attack->bonus_count > 0 && at_separator(at) && !at_inner_comma(at);
}

/* Moves to the attack's damage, or to its end if it has none, and notes its bonuses. */
static void find_effect(const char **cursor, Attack *attack)
{
    bool named = false;
    const char *at = *cursor;
    while (*at && !at_attack_end(at, attack) && !(named && bare_effect_end(at))) {
        if (*at == '(') {
            Span inside = bracket_at(at);
            if (!is_remark(inside, named, attack)) {
                break;
            }
            at = after_bracket(inside);
        } else if (!named || is_digit(at[-1]) || !scan_bonuses(&at, attack)) {
            named |= is_letter(*at);
            at++;
        }
    }
    *cursor = at;
}

static void read_name(Arena *arena, Span span, Attack *attack)
{
    const char *name = text_replace(arena, text_slice(arena, span.start, span.end), "*", "");
    scan_word(&name, "up to");
    const char *after_count = name;
    int count = 0;
    if (scan_count(&after_count, &count) && count > 0 && is_space(*after_count)) {
        attack->count = count;
        name = after_count;
    }
    /* French puts a comma before the bonus. */
    char *trimmed = text_trim(arena, name);
    if (text_ends_with(trimmed, ",")) {
        trimmed[strlen(trimmed) - 1] = '\0';
    }
    attack->name = trimmed;
    const char *lower = text_lower(arena, attack->name);
    attack->touch |= text_starts_with(lower, "touch") || text_ends_with(lower, " touch") ||
                     text_ends_with(lower, " touches");
}

/* Returns false for words that are no attack, which it passes over all the same. */
static bool read_attack(Arena *arena, const char **at, Attack *attack)
{
    *attack = (Attack){.count = 1, .critical = critical_ordinary};
    const char *start = *at;
    find_effect(at, attack);
    const char *end = *at;
    if (attack->bonus_count > 0) {
        const char *qualifier = text_lower(arena, text_slice(arena, attack->bonuses_span.end, end));
        attack->touch = strstr(qualifier, "touch") || strstr(qualifier, "contact");
    }
    const char *bare_end = bare_effect_end(end);
    bool has_effect = *end == '(' || bare_end;
    if (bare_end) {
        read_effect(arena, (Span){end, bare_end}, attack);
        *at = bare_end;
    } else if (has_effect) {
        Span effect = bracket_at(end);
        read_effect(arena, effect, attack);
        *at = after_bracket(effect);
        read_strays(arena, at, attack);
    }
    read_name(arena, (Span){start, attack->bonus_count ? attack->bonuses_span.start : end}, attack);
    return has_effect || attack->bonus_count > 0;
}

/* Passes what stands between two attacks, and says whether the next one starts an alternative. */
static bool skip_between(const char **at, bool after_attack)
{
    bool alternative = false;
    for (;;) {
        skip_spaces(at);
        if (after_attack && **at == '(') {
            *at = after_bracket(bracket_at(*at));
        } else if (scan_separator(at, &alternative)) {
            after_attack = false;
        } else if (!scan_text(at, ")") && !scan_text(at, ".")) {
            return alternative;
        }
    }
}

RoutineList routines_parse(Arena *arena, const char *line)
{
    RoutineList routines = {0};
    const char *at = text_or(line, "");
    for (bool first = true; !scan_end(&at); first = false) {
        bool alternative = skip_between(&at, !first);
        Attack attack;
        if (!read_attack(arena, &at, &attack)) {
            continue;
        }
        /* Only at the start is "swarm (disease)" an attack; later, such words are a footnote. */
        if (!first && !alternative && attack.bonus_count == 0 && !attack.deals_damage) {
            continue;
        }
        if (alternative || routines.count == 0) {
            LIST_PUSH(arena, &routines, (Routine){0});
        }
        LIST_PUSH(arena, &routines.items[routines.count - 1], attack);
    }
    if (routines.count == 1 && routines.items[0].count == 1) {
        Attack *only = &routines.items[0].items[0];
        only->is_sole = only->count == 1 && only->bonus_count == 1;
    }
    return routines;
}

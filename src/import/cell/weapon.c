/* A weapon's damage, critical and damage type. A double weapon has two of each: "1d6/1d6". */
#include "import/cell/readers.h"
#include "rules/dice.h"
#include "rules/sheet/critical.h"

#include <string.h>

/* One end's threat range and multiplier, in that order. Either may be left out. */
static bool scan_critical(const char **at, Critical *critical)
{
    const char *next = *at;
    Critical threat = {0};
    Critical multiplier = {0};
    if (critical_scan_part(&next, &threat) && !threat.multiplier) {
        *at = next;
    } else {
        threat.threat = 0;
    }
    next = *at;
    if (critical_scan_part(&next, &multiplier) && multiplier.multiplier) {
        *at = next;
    }
    *critical =
        (Critical){threat.threat ? threat.threat : critical_ordinary.threat,
                   multiplier.multiplier ? multiplier.multiplier : critical_ordinary.multiplier};
    return threat.threat || multiplier.multiplier;
}

/* A bare "3" is a multiplier and a bare "19" a threat; "20/x3" spells out what goes unsaid. */
static const char *spell_out_critical(Arena *arena, const char *text)
{
    const char *rest = text;
    int number = 0;
    if (!scan_count(&rest, &number) || (*rest && *rest != '/' && to_lower(*rest) != 'x')) {
        return text;
    }
    if (number < 10) {
        return text_format(arena, "x%d%s", number, rest + (to_lower(*rest) == 'x'));
    }
    return text_format(arena, "%d-20%s", number, rest);
}

void cell_read_critical(CellReader *reader, const char *text)
{
    if (text_equal(text, "0")) {
        return;
    }
    const char *at = spell_out_critical(reader->arena, text);
    Critical critical;
    bool read = scan_critical(&at, &critical);
    cell_give(reader, reader->field, critical_format(reader->arena, critical));
    if (*at == '/' && scan_critical(&at, &critical)) {
        cell_give(reader, F_SECOND_CRITICAL, critical_format(reader->arena, critical));
    }
    if (!read || !cell_rest_is_remark(reader, at)) {
        cell_refuse(reader, "is not a critical such as x3 or 19-20/x2");
    }
}

/* "piercing or slashing" as "P or S", or NULL if it holds any other word. An initial that fits
 * two types is "?". */
static const char *damage_letters(CellReader *reader, const char *at)
{
    Buffer letters = {.arena = reader->arena};
    for (;;) {
        const char *letter = cell_scan_word(reader, WORDS_DAMAGE_TYPE, &at);
        if (!letter) {
            return NULL;
        }
        buffer_add(&letters, letter);
        if (scan_end(&at)) {
            return buffer_text(&letters);
        }
        const char *joint = scan_text(&at, "/") ? "or" : cell_scan_word(reader, WORDS_JOINT, &at);
        if (!joint) {
            return NULL;
        }
        buffer_format(&letters, " %s ", joint);
    }
}

bool cell_is_damage_type(CellReader *reader, const char *text)
{
    return damage_letters(reader, text) != NULL;
}

void cell_read_damage_type(CellReader *reader, const char *text)
{
    const char *letters = damage_letters(reader, text);
    if (letters && strchr(letters, '?')) {
        cell_doubt(reader, "has a letter that two types of damage start with; kept as written");
        letters = NULL;
    }
    cell_give(reader, F_DAMAGE_TYPE, letters ? letters : text);
}

static bool scan_other_end(const char **at, Dice *dice)
{
    const char *next = *at;
    Dice other;
    if (!scan_text(&next, "/") || !dice_scan(&next, &other) || other.count == 0) {
        return false;
    }
    *dice = other;
    *at = next;
    return true;
}

/* "1d8", "1d6/1d6", "1d8/19-20" or "1d8 slashing" */
void cell_read_damage(CellReader *reader, const char *text)
{
    Dice dice;
    Critical critical;
    if (!dice_scan(&text, &dice)) {
        cell_refuse(reader, "is not dice such as 1d8 or 2d6+3");
        return;
    }
    cell_give(reader, reader->field, dice_format(reader->arena, dice));
    if (scan_other_end(&text, &dice)) {
        cell_give(reader, F_SECOND_DAMAGE, dice_format(reader->arena, dice));
    }
    const char *inside = cell_unbracket(reader->arena, text + strspn(text, " "));
    if (dice.count > 0 && scan_critical(&inside, &critical)) {
        cell_give(reader, F_CRITICAL, critical_format(reader->arena, critical));
        text = inside;
    }
    if (cell_is_damage_type(reader, inside)) {
        cell_read_damage_type(reader, inside);
    } else if (!cell_rest_is_remark(reader, text)) {
        cell_refuse(reader, "is not dice such as 1d8 or 2d6+3");
    }
}

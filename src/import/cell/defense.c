/* Armor class, hit points and hit dice, each of which is often printed with its relatives. */
#include "import/cell/numeral.h"
#include "import/cell/readers.h"
#include "rules/dice.h"
#include "rules/sheet/hit_dice.h"

#include <string.h>

/* "touch 12" or "12 touch". "+2 touch" would be a bonus. */
static bool scan_other_armor_class(CellReader *reader, const char **at)
{
    static const FieldId others[] = {F_AC_TOUCH, F_AC_FLAT, F_AC_FLAT_TOUCH};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const char *next = *at;
        int64_t number = 0;
        bool labelled = cell_scan_label(reader, &next, others[i]);
        if (!scan_text(&next, "+") && numeral_scan_whole(reader, &next, &number) &&
            (labelled || cell_scan_label(reader, &next, others[i]))) {
            cell_give_number(reader, others[i], number);
            *at = next;
            return true;
        }
    }
    return false;
}

static void read_other_armor_classes(CellReader *reader, const char *at)
{
    while (*at) {
        if (!scan_other_armor_class(reader, &at)) {
            at += strcspn(at, ",;(/\n");
            at += *at != '\0';
        }
    }
}

/* "18/12/16" */
static bool read_three_armor_classes(CellReader *reader, const char *at)
{
    int touch = 0;
    int flat = 0;
    if (!scan_text(&at, "/") || !scan_count(&at, &touch) || !scan_text(&at, "/") ||
        !scan_count(&at, &flat) || !scan_end(&at)) {
        return false;
    }
    cell_give_number(reader, F_AC_TOUCH, touch);
    cell_give_number(reader, F_AC_FLAT, flat);
    cell_doubt(reader, "has no labels; read as AC, touch and flat-footed");
    return true;
}

/* "10 in one form, 12 in another" */
static bool lists_alternatives(const char *rest)
{
    const char *comma = strchr(rest, ',');
    const char *next = comma ? comma + 1 : "";
    int other = 0;
    return *rest == ' ' && is_letter(rest[1]) && scan_count(&next, &other);
}

void cell_read_armor_class(CellReader *reader, const char *text)
{
    int64_t number = 0;
    cell_scan_label(reader, &text, F_AC);
    if (!numeral_scan_whole(reader, &text, &number)) {
        cell_refuse(reader, "is not an armor class");
        return;
    }
    cell_give_number(reader, F_AC, number);
    cell_scan_label(reader, &text, F_AC);
    read_other_armor_classes(reader, text);
    if (reader->reading->count > 1 || read_three_armor_classes(reader, text) ||
        cell_rest_is_remark(reader, text)) {
        return;
    }
    if (lists_alternatives(text)) {
        cell_doubt_of_choice(reader);
    } else {
        cell_refuse(reader, "is not an armor class");
    }
}

/* The text as the field takes it, or NULL. It starts with dice or with their count, "4 HD". */
static const char *hit_dice_in(CellReader *reader, const char *text)
{
    const char *at = text;
    Dice dice;
    HitDice hit_dice;
    if (dice_scan(&at, &dice) && dice.count > 0) {
        return hit_dice_parse(text, &hit_dice) ? text : NULL;
    }
    int64_t count = 0;
    at = text;
    if (!is_digit(*at) || !numeral_scan_whole(reader, &at, &count)) {
        return NULL;
    }
    bool labelled = cell_scan_label(reader, &at, F_LEVEL);
    if (scan_end(&at)) {
        return labelled || reader->field == F_HIT_DICE
                   ? value_plain(reader->arena, value_number(count))
                   : NULL;
    }
    return labelled && hit_dice_parse(text, &hit_dice) ? text : NULL;
}

void cell_read_hit_dice(CellReader *reader, const char *text)
{
    const char *dice = hit_dice_in(reader, cell_unbracket(reader->arena, text));
    if (!dice) {
        cell_refuse(reader, "is not hit dice such as 4d8+12");
        return;
    }
    /* "4d8+12 (30 hp)" */
    const char *bracket = strchr(dice, '(');
    const char *at = bracket ? bracket + 1 : "";
    int64_t points = 0;
    if (numeral_scan_whole(reader, &at, &points) && cell_scan_label(reader, &at, F_MAX_HP)) {
        cell_give(reader, F_HIT_DICE,
                  text_trim(reader->arena, text_slice(reader->arena, dice, bracket)));
        cell_give_number(reader, F_MAX_HP, points);
    } else {
        cell_give(reader, F_HIT_DICE, dice);
    }
}

static bool read_average(CellReader *reader, const char *text)
{
    Dice dice;
    if (!dice_parse(text, &dice) || dice.count == 0) {
        return false;
    }
    cell_give_number(reader, reader->field,
                     max_int(1, dice.count * (dice.sides + 1) / 2 + dice.modifier));
    cell_give(reader, F_HIT_DICE, text);
    cell_doubt(reader, "is dice; their average was taken");
    return true;
}

/* "2d8+3 (12)" */
static bool read_dice_then_points(CellReader *reader, const char *text)
{
    const char *at = text;
    Dice dice;
    int64_t points = 0;
    if (!dice_scan(&at, &dice) || dice.count == 0) {
        return false;
    }
    const char *dice_end = at;
    if (!scan_text(&at, "(") || !numeral_scan_whole(reader, &at, &points)) {
        return false;
    }
    cell_scan_label(reader, &at, F_MAX_HP);
    if (!scan_text(&at, ")") || !scan_end(&at)) {
        return false;
    }
    cell_give_number(reader, reader->field, points);
    cell_give(reader, F_HIT_DICE, text_slice(reader->arena, text, dice_end));
    return true;
}

/* "12/20", of something that can be hurt. */
static bool read_current_and_maximum(CellReader *reader, int64_t current, const char *at)
{
    int64_t maximum = 0;
    if (!kind_has(reader->context->kind, F_HP) || !scan_text(&at, "/") ||
        !numeral_scan_whole(reader, &at, &maximum) || *at || current > maximum) {
        return false;
    }
    cell_give_number(reader, F_HP, current);
    cell_give_number(reader, F_MAX_HP, maximum);
    return true;
}

/* "(5d8+25); regeneration 5 (fire)" */
static void read_dice_and_healing(CellReader *reader, const char *at)
{
    const char *close = strchr(at, ')');
    scan_word(&at, "each");
    if (!close || !scan_text(&at, "(")) {
        return;
    }
    const char *dice =
        hit_dice_in(reader, text_trim(reader->arena, text_slice(reader->arena, at, close)));
    close++;
    scan_word(&close, "each");
    const char *healing = cell_skip_punctuation(close);
    if (dice) {
        cell_give(reader, F_HIT_DICE, dice);
    }
    if (dice && is_letter(*healing)) {
        cell_give(reader, F_SPECIAL, text_replace(reader->arena, healing, "\n", " "));
    }
}

void cell_read_hit_points(CellReader *reader, const char *text)
{
    int64_t points = 0;
    cell_scan_label(reader, &text, F_MAX_HP);
    if (read_average(reader, text) || read_dice_then_points(reader, text)) {
        return;
    }
    bool numbered = numeral_scan_whole(reader, &text, &points);
    if (numbered && read_current_and_maximum(reader, points, text)) {
        return;
    }
    cell_scan_label(reader, &text, F_MAX_HP);
    if (!numbered || !cell_rest_is_remark(reader, text)) {
        cell_refuse(reader, "is not a number of hit points");
        return;
    }
    cell_give_number(reader, reader->field, points);
    read_dice_and_healing(reader, text);
}

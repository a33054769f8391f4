#include "import/cell/numeral.h"

#include <math.h>
#include <string.h>

enum {
    DIGITS_MAX = 15,
    GROUP_DIGITS = 3,
};

bool numeral_at_group(const char *at)
{
    bool marked = *at == ',' || *at == '.' || *at == ' ' || *at == '\'';
    return marked && is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]) && !is_digit(at[4]);
}

static bool at_decimals(const char *at)
{
    return (*at == ',' || *at == '.') && is_digit(at[1]);
}

static int add_digits(const char **at, double *total)
{
    int count = 0;
    for (; is_digit(**at); (*at)++, count++) {
        *total = *total * 10 + (**at - '0');
    }
    return count;
}

/* Only a lone mark before three digits is in question, and `decimal_mark` settles that. */
static bool scan_decimal(const char **at, char decimal_mark, double *amount)
{
    const char *next = *at;
    double total = 0;
    int digits = add_digits(&next, &total);
    if (total > 0 && digits <= GROUP_DIGITS && numeral_at_group(next) &&
        (*next != decimal_mark || at_decimals(next + 1 + GROUP_DIGITS))) {
        for (char mark = *next; *next == mark && numeral_at_group(next);) {
            next++;
            digits += add_digits(&next, &total);
        }
    }
    double decimals = 0;
    int places = 0;
    if (at_decimals(next)) {
        next++;
        places = add_digits(&next, &decimals);
    }
    if (digits + places == 0 || digits > DIGITS_MAX || places > 2 * DIGITS_MAX) {
        return false;
    }
    *amount = places > 0 ? total + decimals / pow(10, places) : total;
    *at = next;
    return true;
}

static char decimal_mark_of(const CellReader *reader)
{
    return reader->context->style.decimal_comma ? ',' : '.';
}

/* 1/2, 2 1/2, 2-1/2 and the fraction signs have neither decimals nor thousands. */
static bool scan_fraction(const char **at, double *amount)
{
    const char *next = *at;
    if (!scan_amount(&next, amount)) {
        return false;
    }
    bool is_fraction = false;
    for (const char *each = *at; each < next; each++) {
        is_fraction |= *each == '/' || is_letter(*each);
    }
    *at = is_fraction ? next : *at;
    return is_fraction;
}

bool numeral_scan(CellReader *reader, const char **at, double *amount)
{
    const char *next = *at;
    skip_spaces(&next);
    if (!scan_fraction(&next, amount) && !scan_decimal(&next, decimal_mark_of(reader), amount)) {
        return false;
    }
    *at = next;
    return true;
}

static bool scan_whole(const char **at, char decimal_mark, int64_t *number)
{
    const char *next = *at;
    int sign = 1;
    double amount = 0;
    skip_spaces(&next);
    if (!is_digit(*next) && scan_sign(&next, &sign)) {
        skip_spaces(&next);
    }
    if (!scan_decimal(&next, decimal_mark, &amount) || amount > floor(amount)) {
        return false;
    }
    *number = sign * (int64_t)amount;
    *at = next;
    return true;
}

bool numeral_scan_whole(CellReader *reader, const char **at, int64_t *number)
{
    return scan_whole(at, decimal_mark_of(reader), number);
}

bool numeral_scan_large(const char **at, int64_t *number)
{
    return scan_whole(at, '\0', number);
}

bool numeral_scan_scientific(CellReader *reader, const char **at, double *amount)
{
    const char *next = *at;
    double digits = 0;
    int places = 0;
    int exponent = 0;
    if (add_digits(&next, &digits) != 1) {
        return false;
    }
    if (at_decimals(next)) {
        next++;
        places = add_digits(&next, &digits);
    }
    if (!scan_text(&next, "e+") || !scan_count(&next, &exponent) || exponent >= DIGITS_MAX ||
        exponent < places) {
        return false;
    }
    *amount = digits * pow(10, exponent - places);
    *at = next;
    cell_doubt(reader, "was shortened by a spreadsheet, and may have lost digits");
    return true;
}

static const char *scan_length_unit(CellReader *reader, const char **at)
{
    if (scan_text(at, "'")) {
        return "ft";
    }
    const char *next = *at + (**at == '-'); /* "a 40-ft. base" */
    const char *unit = cell_scan_word(reader, WORDS_LENGTH, &next);
    *at = unit ? next : *at;
    return unit;
}

/* "9 m (6 squares)" says the same thing twice. */
static void skip_second_unit(CellReader *reader, const char **at, const char *first)
{
    const char *next = *at;
    double amount = 0;
    if (!scan_text(&next, "(") || !numeral_scan(reader, &next, &amount)) {
        return;
    }
    const char *second = scan_length_unit(reader, &next);
    if (second && !text_equal(second, first) && scan_text(&next, ")")) {
        *at = next;
    }
}

bool numeral_scan_feet(CellReader *reader, const char **at, const char *bare_unit, double *feet)
{
    const double square_feet = 5;
    const double square_metres = 1.5; /* as the game's translations have it */
    const char *next = *at;
    double amount = 0;
    if (!numeral_scan(reader, &next, &amount)) {
        return false;
    }
    const char *unit = text_or(scan_length_unit(reader, &next), bare_unit);
    if (!unit) {
        return false;
    }
    if (text_equal(unit, "ft")) {
        *feet = amount;
    } else {
        double metres = text_equal(unit, "cm") ? amount / 100 : amount;
        double squares = text_equal(unit, "square") ? amount : metres / square_metres;
        *feet = round(squares * square_feet * 10) / 10;
    }
    skip_second_unit(reader, &next, unit);
    *at = next;
    return true;
}

#include "base/scan.h"

#include <string.h>

enum {
    DIGITS_MAX = 15
};

int bracket_depth(int depth, char c)
{
    if (c == '(' || c == '[') {
        return depth + 1;
    }
    return (c == ')' || c == ']') && depth > 0 ? depth - 1 : depth;
}

void skip_spaces(const char **at)
{
    while (is_space(**at)) {
        (*at)++;
    }
}

bool scan_end(const char **at)
{
    const char *next = *at;
    skip_spaces(&next);
    return !*next;
}

bool scan_text(const char **at, const char *text)
{
    const char *next = *at;
    skip_spaces(&next);
    for (; *text; text++, next++) {
        if (to_lower(*next) != to_lower(*text)) {
            return false;
        }
    }
    *at = next;
    return true;
}

bool scan_word(const char **at, const char *word)
{
    const char *next = *at;
    if (!scan_text(&next, word) || is_letter(*next)) {
        return false;
    }
    *at = next;
    return true;
}

bool scan_any_word(const char **at, const char *const *words)
{
    for (; *words; words++) {
        if (scan_word(at, *words)) {
            return true;
        }
    }
    return false;
}

bool scan_sign(const char **at, int *sign)
{
    if (scan_text(at, "+")) {
        *sign = 1;
        return true;
    }
    if (scan_text(at, "-") || scan_text(at, "–") || scan_text(at, "−") || scan_text(at, "—")) {
        *sign = -1;
        return true;
    }
    return false;
}

static bool is_group_of_three(const char *at)
{
    return at[0] == ',' && is_digit(at[1]) && is_digit(at[2]) && is_digit(at[3]) &&
           !is_digit(at[4]);
}

static bool scan_digits(const char **at, bool grouped, int64_t *number)
{
    const char *next = *at;
    skip_spaces(&next);
    int64_t total = 0;
    int digits = 0;
    while (is_digit(*next)) {
        if (++digits > DIGITS_MAX) {
            return false;
        }
        total = total * 10 + (*next++ - '0');
        if (grouped && total > 0 && is_group_of_three(next)) {
            next++;
        }
    }
    if (digits == 0) {
        return false;
    }
    *number = total;
    *at = next;
    return true;
}

bool scan_count(const char **at, int *count)
{
    const char *next = *at;
    int64_t number = 0;
    if (!scan_digits(&next, false, &number) || number > SCAN_COUNT_MAX) {
        return false;
    }
    *count = (int)number;
    *at = next;
    return true;
}

bool scan_signed(const char **at, int *number)
{
    const char *next = *at;
    int sign = 1;
    int count = 0;
    if (!scan_sign(&next, &sign) || !scan_count(&next, &count)) {
        return false;
    }
    *number = sign * count;
    *at = next;
    return true;
}

bool scan_integer(const char **at, int64_t *number)
{
    const char *next = *at;
    int sign = 1;
    if (!is_digit(*next)) {
        scan_sign(&next, &sign);
    }
    if (!scan_digits(&next, true, number)) {
        return false;
    }
    *number *= sign;
    *at = next;
    return true;
}

static bool scan_fraction(const char **at, double *fraction)
{
    static const struct {
        const char *sign;
        int denominator;
    } signs[] = {{"½", 2}, {"⅓", 3}, {"¼", 4}, {"⅙", 6}, {"⅛", 8}};

    for (size_t i = 0; **at && !is_digit(**at) && i < COUNT_OF(signs); i++) {
        if (scan_text(at, signs[i].sign)) {
            *fraction = 1.0 / signs[i].denominator;
            return true;
        }
    }
    const char *next = *at;
    int numerator = 0;
    int denominator = 0;
    if (!scan_count(&next, &numerator) || !scan_text(&next, "/") ||
        !scan_count(&next, &denominator) || denominator == 0) {
        return false;
    }
    *fraction = (double)numerator / denominator;
    *at = next;
    return true;
}

static bool scan_decimals(const char **at, double *decimals)
{
    if ((**at != '.' && **at != ',') || !is_digit((*at)[1])) {
        return false;
    }
    double place = 1;
    *decimals = 0;
    for ((*at)++; is_digit(**at); (*at)++) {
        place /= 10;
        *decimals += (**at - '0') * place;
    }
    return true;
}

bool scan_amount(const char **at, double *amount)
{
    const char *next = *at;
    skip_spaces(&next);
    if (scan_fraction(&next, amount) || scan_decimals(&next, amount)) {
        *at = next;
        return true;
    }
    int64_t whole = 0;
    if (!scan_digits(&next, true, &whole)) {
        return false;
    }
    double part = 0;
    const char *after_dash = *next == '-' ? next + 1 : next;
    if (!scan_decimals(&next, &part) && scan_fraction(&after_dash, &part)) {
        next = after_dash;
    }
    *amount = (double)whole + part;
    *at = next;
    return true;
}

bool has_word(const char *text, const char *word)
{
    for (const char *at = text; at && *at; at++) {
        const char *after = at;
        if ((at == text || !is_letter(at[-1])) && scan_word(&after, word)) {
            return true;
        }
    }
    return false;
}

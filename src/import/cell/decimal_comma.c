/* Which mark a file uses for decimals. Its own numbers are better evidence than its language. */
#include "import/cell/numeral.h"

#include <string.h>

enum {
    LIKELY = 1,
    CERTAIN = 4,
};

static bool holds_amounts(FieldId field)
{
    FieldType type = fields[field].type;
    return type == TYPE_NUMBER || type == TYPE_MONEY || type == TYPE_WEIGHT || type == TYPE_FEET ||
           type == TYPE_INCHES || type == TYPE_RATING;
}

static const char *after_digits(const char *at)
{
    return at + strspn(at, "0123456789");
}

/* How strongly the cell's first number speaks for a decimal comma or, if negative, against it. */
static int evidence(FieldId field, const char *cell)
{
    const char *mark = after_digits(cell);
    if (mark == cell || (*mark != ',' && *mark != '.') || !is_digit(mark[1])) {
        return 0;
    }
    int as_decimal = *mark == ',' ? 1 : -1;
    const char *end = after_digits(mark + 1);
    bool marked_again = *end == ',' || *end == '.';
    if (*cell == '0' || !numeral_at_group(mark)) {
        return marked_again ? 0 : CERTAIN * as_decimal; /* 3.1.2017 is a date */
    }
    if (marked_again && is_digit(end[1])) {
        return -CERTAIN * as_decimal;
    }
    /* Prices and XP run to thousands far more often than to thousandths. */
    return fields[field].type == TYPE_WEIGHT ? 0 : -LIKELY * as_decimal;
}

bool cells_use_decimal_comma(FileColumns columns, FileRows samples, char separator,
                             const char *language)
{
    int64_t balance = 0;
    for (size_t row = 0; row < samples.count; row++) {
        TextList cells = samples.items[row].cells;
        for (size_t i = 0; i < columns.count && i < cells.count; i++) {
            FieldId field = columns.items[i].meaning.field;
            balance += holds_amounts(field) ? evidence(field, cells.items[i]) : 0;
        }
    }
    if (balance != 0) {
        return balance > 0;
    }
    return separator == ';' || !text_equal(text_or(language, "en"), "en");
}

/* Whole numbers, with their labels and remarks, and yes or no. */
#include "import/cell/numeral.h"
#include "import/cell/readers.h"

#include <math.h>

static bool scan_value(CellReader *reader, const char **at, int64_t *number)
{
    FieldId field = reader->field;
    bool is_large = field == F_XP_AWARD || field == F_XP || field == F_XP_NEEDED;
    double amount = 0;
    if (is_large && numeral_scan_scientific(reader, at, &amount)) {
        *number = llround(amount);
        return true;
    }
    return is_large ? numeral_scan_large(at, number) : numeral_scan_whole(reader, at, number);
}

/* What may follow the number of one field only. */
static void skip_suffix(CellReader *reader, const char **at)
{
    int later = 0;
    const char *next = *at;
    if (reader->field == F_SPELL_FAILURE) {
        scan_text(at, "%");
    } else if (reader->field == F_QUANTITY) {
        scan_word(at, "x");
    } else if (reader->field == F_BAB || reader->field == F_INITIATIVE) {
        while (scan_text(&next, "/") && scan_signed(&next, &later)) {
            *at = next;
        }
        scan_word(at, "m"); /* the mark of a mythic bonus */
    }
}

void cell_read_number(CellReader *reader, const char *text)
{
    FieldId field = reader->field;
    int64_t number = 0;
    if (!cell_scan_label(reader, &text, field) && field == F_QUANTITY) {
        scan_word(&text, "x");
    }
    if (!scan_value(reader, &text, &number)) {
        cell_refuse(reader, "is not a whole number");
        return;
    }
    /* A penalty is often printed without its sign. */
    cell_give_number(reader, field, field == F_CHECK_PENALTY && number > 0 ? -number : number);
    cell_scan_label(reader, &text, field);
    skip_suffix(reader, &text);
    if (*text && !cell_rest_is_remark(reader, text)) {
        cell_refuse(reader, "is not a whole number");
    }
}

void cell_read_score(CellReader *reader, const char *text)
{
    if (*text == '+') {
        cell_refuse(reader, "is a modifier, not an ability score");
        return;
    }
    cell_read_number(reader, text);
    Assignment *score = &reader->reading->found[0];
    if (reader->reading->count > 0 && text_equal(score->text, "-1")) {
        score->text = "";
    }
}

/* A spreadsheet holds 40% as 0.4. */
void cell_read_percentage(CellReader *reader, const char *text)
{
    const char *rest = text;
    double share = 0;
    if (numeral_scan(reader, &rest, &share) && !*rest && share < 1) {
        cell_give_number(reader, reader->field, llround(share * 100));
    } else {
        cell_read_number(reader, text);
    }
}

void cell_read_answer(CellReader *reader, const char *text)
{
    const char *answer = words_find(reader->dictionary, WORDS_ANSWER, text);
    int64_t number = 0;
    if (answer) {
        cell_give(reader, reader->field, answer);
    } else if (numeral_scan_whole(reader, &text, &number) && !*text &&
               (number == 0 || number == 1)) {
        cell_give(reader, reader->field, number ? "yes" : "no");
    } else {
        cell_refuse(reader, "is not yes or no");
    }
}

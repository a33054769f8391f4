/* CRs: "1/3", "0,33", "CR 5", "1/4 (50 XP)", "5/MR 2", and dates made of fractions. */
#include "import/cell/date.h"
#include "import/cell/numeral.h"
#include "import/cell/readers.h"
#include "rules/rating.h"

#include <string.h>

static const char not_a_rating[] = "is not a CR such as 3, 1/2 or 0.33";

static void read_date(CellReader *reader, SheetDate date)
{
    date.year = -1; /* no CR is a number and a half */
    const char *fraction = sheet_date_fraction(reader, date);
    int cr = 0;
    if (date.lesser != 1 || date.greater == 1 || !rating_parse(fraction, &cr)) {
        cell_refuse(reader, "is a date, and not one that a spreadsheet makes of a CR");
        return;
    }
    cell_give(reader, reader->field, fraction);
}

/* "(50 XP)", ", XP 50" or "(50)". The last could be anything, and is left alone. */
static bool read_award(CellReader *reader, const char *at)
{
    int64_t xp = 0;
    at += strspn(at, " ,;/(-");
    bool labelled = cell_scan_label(reader, &at, F_XP_AWARD);
    if (!numeral_scan_large(&at, &xp) || !(labelled || cell_scan_label(reader, &at, F_XP_AWARD))) {
        return false;
    }
    if (reader->field == F_CR) {
        cell_give_number(reader, F_XP_AWARD, xp);
    }
    return true;
}

static bool at_mythic_rank(const char *at)
{
    scan_text(&at, "/");
    return scan_word(&at, "mr") || scan_word(&at, "mt");
}

void cell_read_rating(CellReader *reader, const char *text)
{
    SheetDate date;
    if (sheet_date_parse(reader, text, &date)) {
        read_date(reader, date);
        return;
    }
    cell_scan_label(reader, &text, reader->field);
    skip_spaces(&text);
    const char *rest = text;
    double amount = 0;
    int cr = 0;
    const char *rating = scan_amount(&rest, &amount) ? text_slice(reader->arena, text, rest) : "";
    if (!rating_parse(rating, &cr)) {
        cell_refuse(reader, not_a_rating);
        return;
    }
    cell_give(reader, reader->field, cr > 0 ? rating : rating_format(reader->arena, cr));
    if (*rest && !read_award(reader, rest) && !at_mythic_rank(rest) &&
        !cell_rest_is_remark(reader, rest)) {
        cell_refuse(reader, not_a_rating);
    }
}

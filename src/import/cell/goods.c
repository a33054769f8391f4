/* Prices and weights. */
#include "import/cell/date.h"
#include "import/cell/numeral.h"
#include "import/cell/readers.h"
#include "rules/measure.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name;
    double worth;
} Unit;

static const Unit coins[] = {
    {"gp", COPPER_PER_GOLD}, {"pp", 1000}, {"ep", 50}, {"sp", 10}, {"cp", 1}, {NULL, 0}};

/* The game's translations count two pounds to the kilogram. */
static const Unit weights[] = {{"lb", 1}, {"oz", 1.0 / 16}, {"kg", 2}, {"g", 0.002}, {NULL, 0}};

/* A name that is not among the units means the first of them. */
static double worth_of(const Unit *units, const char *name)
{
    for (const Unit *unit = units; unit->name; unit++) {
        if (text_equal(unit->name, name)) {
            return unit->worth;
        }
    }
    return units->worth;
}

/* Also "2k" and "1.5E+06". */
static bool scan_quantity(CellReader *reader, const char **at, double *amount)
{
    if (numeral_scan_scientific(reader, at, amount)) {
        return true;
    }
    if (!numeral_scan(reader, at, amount)) {
        return false;
    }
    *amount *= reader->field == F_COST && scan_word(at, "k") ? 1000 : 1;
    return true;
}

/* "2 gp 5 sp", "5 sp + 2 gp", or one bare number. */
static bool scan_total(CellReader *reader, const char **at, WordGroup group, const Unit *units,
                       const char *bare_unit, double *total)
{
    double amount = 0;
    if (!scan_quantity(reader, at, &amount)) {
        return false;
    }
    const char *unit = cell_scan_word(reader, group, at);
    double worth = worth_of(units, text_or(unit, bare_unit));
    *total = amount * worth;
    while (unit) {
        const char *next = cell_skip_punctuation(*at);
        bool is_added = scan_text(&next, "+");
        unit = scan_quantity(reader, &next, &amount) ? cell_scan_word(reader, group, &next) : NULL;
        /* Without a plus, only a smaller unit adds to it: "5 gp, 10 gp" is a choice. */
        if (!unit || (!is_added && worth_of(units, unit) >= worth)) {
            break;
        }
        worth = worth_of(units, unit);
        *total += amount * worth;
        *at = next;
    }
    return true;
}

/* A rate, as in "1 sp/day", or a list of prices leaves the first one as a guess. */
static bool rest_allows(CellReader *reader, const char *rest)
{
    bool has_unit = is_letter(rest[-1]) || rest[-1] == '.';
    if (!cell_rest_is_remark(reader, rest)) {
        bool is_rate = has_unit && (scan_text(&rest, "/") || scan_word(&rest, "per"));
        if (is_rate) {
            cell_doubt(reader, "is a rate or a choice; its first amount was taken");
        }
        return is_rate;
    }
    if (strpbrk(text_without_brackets(reader->arena, rest), "0123456789")) {
        cell_doubt_of_choice(reader);
    }
    return true;
}

/* "1.500 gp" among prices with decimal points is more likely a slip than a gold piece and a half.
 */
static bool has_three_decimals(const CellReader *reader, const char *text)
{
    const char *mark = text + strspn(text, "0123456789");
    return *text != '0' && *mark == (reader->context->style.decimal_comma ? ',' : '.') &&
           numeral_at_group(mark) && mark[4] != ',' && mark[4] != '.';
}

void cell_read_price(CellReader *reader, const char *text)
{
    const double exact_limit = 1e15;
    const char *bare_unit = text_or(reader->context->style.cost_unit, reader->column->unit);
    const char *rest = text;
    double copper = 0;
    if (scan_text(&rest, "+")) {
        cell_doubt(reader, "adds to another price; read as the whole price");
    }
    if (!scan_total(reader, &rest, WORDS_COIN, coins, bare_unit, &copper) ||
        !rest_allows(reader, rest) || copper > exact_limit) {
        cell_refuse(reader, "is not a price such as 15 gp or 2 sp");
    } else if (fabs(copper - round(copper)) > 0.01) {
        cell_refuse(reader, "is not a whole number of copper pieces");
    } else {
        cell_give(reader, reader->field, text_format(reader->arena, "%.0f cp", copper));
        if (has_three_decimals(reader, text)) {
            cell_doubt(reader,
                       "may have thousands; read with decimals, as the file's other numbers are");
        }
    }
}

void cell_read_weight(CellReader *reader, const char *text)
{
    double pounds = 0;
    SheetDate date;
    /* A bare number is a weight, however like a date's serial number. */
    if (text[strspn(text, "0123456789")] && sheet_date_parse(reader, text, &date) &&
        date.lesser == 1) {
        text = sheet_date_fraction(reader, date);
    }
    if (scan_text(&text, "+")) {
        cell_doubt(reader, "adds to another weight; read as the whole weight");
    }
    if (scan_total(reader, &text, WORDS_WEIGHT, weights, reader->column->unit, &pounds) &&
        rest_allows(reader, text)) {
        cell_give_real(reader, reader->field, weight_round(pounds));
    } else {
        cell_refuse(reader, "is not a weight such as 4 lb. or 2 kg");
    }
}

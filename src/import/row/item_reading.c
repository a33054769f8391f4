#include "import/row/item_reading.h"

#include "base/scan.h"
#include "import/cell/counted_name.h"
#include "rules/measure.h"

#include <inttypes.h>
#include <math.h>

/* 0 if the row's cannot be read. */
static int64_t quantity_of(const Reading *reading, const char *otherwise)
{
    const char *text = text_or(reading->texts[F_QUANTITY], otherwise);
    int64_t quantity = 0;
    bool is_read = !reading->unreadable[F_QUANTITY] && scan_integer(&text, &quantity);
    return is_read && quantity > 0 && quantity <= QUANTITY_MAX ? quantity : 0;
}

/* The catalogue knows what a coin is worth and weighs, and the row would speak of the heap. */
static void forget_amounts(Reading *reading)
{
    reading->texts[F_COST] = reading->texts[F_WEIGHT] = NULL;
    reading->roles[ROLE_TOTAL_COST] = reading->roles[ROLE_TOTAL_WEIGHT] = NULL;
}

static void take_count_from_name(Arena *arena, const Recipe *recipe, Reading *reading)
{
    CountedName counted;
    if (!counted_name_parse(arena, &recipe->context, text_or(reading->texts[F_NAME], ""),
                            &counted) ||
        counted.count > QUANTITY_MAX) {
        return;
    }
    int64_t lots = quantity_of(reading, "1");
    if (lots > 1 && lots != counted.count) {
        counted.count *= lots;
        reading_remark(arena, reading, F_QUANTITY,
                       "the name has a count as well; the two were multiplied");
    }
    if (counted.is_coins) {
        forget_amounts(reading);
    } else if (counted.count > lots && (reading->texts[F_COST] || reading->texts[F_WEIGHT])) {
        reading_remark(arena, reading, F_NAME,
                       "the name has a count; the cost and weight were taken to be those of one");
    }
    reading->texts[F_NAME] = counted.name;
    reading->texts[F_QUANTITY] = text_format(arena, "%" PRId64, counted.count);
    reading->unreadable[F_QUANTITY] = false;
    if (!reading->columns[F_QUANTITY]) {
        reading->columns[F_QUANTITY] = reading->columns[F_NAME];
    }
}

/* `total` is as a cell's reader gives it: pounds, or copper pieces. */
static void put_share(Arena *arena, Reading *reading, Assignment total, int64_t quantity)
{
    double amount = 0;
    scan_amount(&total.text, &amount);
    double share = amount / (double)quantity;
    if (total.field == F_WEIGHT) {
        reading->texts[F_WEIGHT] = value_plain(arena, value_real(weight_round(share)));
        return;
    }
    reading->texts[F_COST] = text_format(arena, "%.0f cp", share);
    if (share > floor(share)) {
        reading_remark(arena, reading, F_COST,
                       "the total does not divide by the quantity; rounded to a copper piece each");
    }
}

/* The field's own column comes first. */
static void divide_total(Arena *arena, const Recipe *recipe, Reading *reading, Role role)
{
    Meaning meaning = {.role = role};
    FieldId field = meaning_measure(meaning);
    if (!reading->roles[role] || reading->texts[field] || reading->unreadable[field]) {
        return;
    }
    int index = columns_find(recipe->columns, meaning);
    FileColumn column = recipe->columns.items[index];
    column.meaning = (Meaning){.field = field};
    CellReading total = {0};
    cell_parse(arena, &recipe->context, &column, reading->roles[role], &total);
    reading->columns[field] = (int16_t)(index + 1);
    reading_remark_on_cell(arena, reading, index, reading->roles[role], &total);
    reading->unreadable[field] = total.problem != NULL;
    if (total.count == 0) {
        return;
    }
    const char *usual = text_or(assignments_get(recipe->defaults, F_QUANTITY), "1");
    int64_t quantity = recipe->context.kind == KIND_ITEM ? quantity_of(reading, usual) : 0;
    if (quantity > 0) {
        put_share(arena, reading, total.found[0], quantity);
    } else {
        reading_refuse(arena, reading, field, "it is a total, with no quantity to divide it by");
    }
}

void item_reading_settle(Arena *arena, const Recipe *recipe, Reading *reading)
{
    if (recipe->context.kind == KIND_ITEM) {
        take_count_from_name(arena, recipe, reading);
    }
    divide_total(arena, recipe, reading, ROLE_TOTAL_COST);
    divide_total(arena, recipe, reading, ROLE_TOTAL_WEIGHT);
}

#include "import/row/row_shape.h"

#include "base/scan.h"

#include <ctype.h>
#include <string.h>

enum {
    SAMPLES_NEEDED = 8,
    USUAL_PERCENT = 85,
    SHIFT_MAX = 4,
};

/* By its start alone, since every cell of every row is asked. */
static CellContent content_of(const char *cell)
{
    unsigned char first = (unsigned char)cell[*cell == '+' || *cell == '-' ? 1 : 0];
    if (isdigit(first)) {
        return HOLDS_NUMBER;
    }
    static const char *const nothings[] = {"null", "none", "n/a", "na", "nan", NULL};
    bool is_words = isalpha(first) && cell[1] &&
                    ((first != 'N' && first != 'n') || text_index(nothings, cell) < 0);
    return is_words ? HOLDS_WORDS : HOLDS_OTHER;
}

static CellContent content_of_field(FieldId field)
{
    switch (field ? fields[field].type : TYPE_TEXT) {
    case TYPE_NUMBER:
    case TYPE_SCORE:
    case TYPE_RATING:
    case TYPE_MONEY:
    case TYPE_WEIGHT:
    case TYPE_FEET:
    case TYPE_INCHES:
        return HOLDS_NUMBER;
    case TYPE_REFERENCE:
        return kind_is(fields[field].target, KIND_MANY) ? HOLDS_OTHER : HOLDS_WORDS;
    default:
        return HOLDS_OTHER;
    }
}

static CellContent usual_content(const Spreadsheet *sheet, size_t column)
{
    size_t seen[HOLDS_WORDS + 1] = {0};
    for (size_t i = 0; i < sheet->samples.count; i++) {
        TextList cells = sheet->samples.items[i].cells;
        seen[column < cells.count ? content_of(cells.items[column]) : HOLDS_OTHER]++;
    }
    size_t told = seen[HOLDS_NUMBER] + seen[HOLDS_WORDS];
    CellContent most = seen[HOLDS_NUMBER] > seen[HOLDS_WORDS] ? HOLDS_NUMBER : HOLDS_WORDS;
    if (told < SAMPLES_NEEDED) {
        return content_of_field(sheet->columns.items[column].meaning.field);
    }
    return seen[most] * 100 >= told * USUAL_PERCENT ? most : HOLDS_OTHER;
}

static size_t filled_width(TextList cells)
{
    size_t width = cells.count;
    while (width > 0 && !*cells.items[width - 1]) {
        width--;
    }
    return width;
}

/* A last column without a header is a real one if the GM named it, or if most rows fill it. */
static bool is_real_column(const Spreadsheet *sheet, size_t index)
{
    const FileColumn *column = &sheet->columns.items[index];
    size_t filled = 0;
    for (size_t i = 0; i < sheet->samples.count; i++) {
        filled += filled_width(sheet->samples.items[i].cells) > index;
    }
    return *column->header || meaning_is_set(column->meaning) || filled * 2 > sheet->samples.count;
}

RowShape row_shape_of(Arena *arena, KindId kind, const Spreadsheet *sheet)
{
    RowShape shape = {.columns = sheet->columns,
                      .usual = ARENA_ARRAY(arena, CellContent, sheet->columns.count + 1),
                      .width = sheet->columns.count,
                      .has_headings = kind == KIND_GEAR,
                      .name_column = columns_find(sheet->columns, (Meaning){.field = F_NAME})};
    while (shape.width > 0 && !is_real_column(sheet, shape.width - 1)) {
        shape.width--;
    }
    for (size_t i = 0; i < shape.width; i++) {
        shape.usual[i] = usual_content(sheet, i);
    }
    size_t short_rows = 0;
    for (size_t i = 0; i < sheet->samples.count; i++) {
        short_rows += sheet->samples.items[i].cells.count < shape.width;
    }
    shape.often_short = short_rows >= SAMPLES_NEEDED && short_rows * 2 > sheet->samples.count;
    return shape;
}

typedef struct {
    int fits;
    int misfits;
} Tally;

static void tally_add(Tally *tally, const RowShape *shape, TextList cells, size_t column, int shift)
{
    size_t at = (size_t)((ptrdiff_t)column + shift);
    CellContent usual = shape->usual[column];
    CellContent content = usual && at < cells.count ? content_of(cells.items[at]) : HOLDS_OTHER;
    /* Words may well start with a number, as "2 claws" do. */
    bool is_counted = content == HOLDS_NUMBER && usual == HOLDS_WORDS &&
                      cells.items[at][strspn(cells.items[at], "+-0123456789.,/")];
    if (content && !is_counted) {
        tally->fits += content == usual;
        tally->misfits += content != usual;
    }
}

typedef struct {
    int by;
    size_t from; /* the first column that is moved */
    Tally tally;
} Shift;

static int score(Tally tally)
{
    return tally.fits - tally.misfits;
}

static void tally_remove(Tally *tally, const RowShape *shape, TextList cells, size_t column)
{
    Tally its = {0};
    tally_add(&its, shape, cells, column, 0);
    tally->fits -= its.fits;
    tally->misfits -= its.misfits;
}

/* Tries the shift from each column on. Cells that were left out leave a gap before it. */
static void try_shift(const RowShape *shape, TextList cells, int by, Tally as_it_is, Shift *best)
{
    size_t gap = by < 0 ? (size_t)-by : 0;
    if (gap > 0 && filled_width(cells) + gap > shape->width) {
        return;
    }
    Tally moved = as_it_is;
    for (size_t from = shape->width; from-- > 1 + gap;) {
        tally_remove(&moved, shape, cells, from);
        tally_add(&moved, shape, cells, from, by);
        Tally tally = moved;
        for (size_t column = from - gap; column < from; column++) {
            tally_remove(&tally, shape, cells, column);
        }
        if (tally.fits > as_it_is.fits && tally.misfits < as_it_is.misfits &&
            score(tally) > score(best->tally)) {
            *best = (Shift){by, from - gap, tally};
        }
    }
}

/* The way of moving the row's end that makes most sense of it; by 0 if none makes more. */
static Shift best_shift(const RowShape *shape, TextList cells, Tally as_it_is)
{
    Shift best = {.tally = as_it_is};
    for (int by = 1; by <= SHIFT_MAX; by++) {
        try_shift(shape, cells, by, as_it_is, &best);
        try_shift(shape, cells, -by, as_it_is, &best);
    }
    return best;
}

static const char *shift_text(Arena *arena, const RowShape *shape, Shift shift)
{
    const char *header = shape->columns.items[shift.from].header;
    return text_format(arena, "its cells seem shifted %s to the %s, at or before %s",
                       text_counted(arena, shift.by > 0 ? shift.by : -shift.by, "column"),
                       shift.by > 0 ? "right" : "left",
                       *header ? text_format(arena, "\"%s\"", header)
                               : text_format(arena, "column %zu", shift.from + 1));
}

/* "Total", "Totals (4 monsters)" or "Total XP:", with only numbers beside it. */
static bool is_totals(const RowShape *shape, TextList cells)
{
    static const char *const sums[] = {"total",   "totals", "grand total", "subtotal", "sum",
                                       "average", "summe",  "gesamt",      "totaux",   NULL};
    static const char *const summed[] = {"xp",     "value", "cost", "price",
                                         "weight", "gp",    "gold", NULL};
    size_t name_column = (size_t)shape->name_column;
    const char *name = name_column < cells.count ? cells.items[name_column] : "";
    if (!scan_any_word(&name, sums)) {
        return false;
    }
    scan_any_word(&name, summed);
    skip_spaces(&name);
    bool has_words = is_letter(*name);
    for (size_t i = 0; i < cells.count; i++) {
        has_words |= i != name_column && content_of(cells.items[i]) == HOLDS_WORDS;
    }
    return !has_words;
}

/* An unquoted 2,000 leaves a cell that no one would write. */
static bool has_split_number(const RowShape *shape, TextList cells)
{
    for (size_t i = 1; i < cells.count && i < shape->width; i++) {
        const char *cell = cells.items[i];
        const char *before = cells.items[i - 1];
        if (*cell == '0' && strspn(cell, "0123456789") == 3 &&
            shape->usual[i - 1] == HOLDS_NUMBER &&
            meaning_is_set(shape->columns.items[i].meaning) && *before &&
            !before[strspn(before, "0123456789")]) {
            return true;
        }
    }
    return false;
}

static const char *odd_width(const RowShape *shape, TextList cells)
{
    if (filled_width(cells) > shape->width) {
        return "it has a cell under no header, so its columns may have shifted";
    }
    bool is_short = cells.count < shape->width && !shape->often_short;
    return is_short ? "it has fewer cells than the header" : NULL;
}

ShapeVerdict row_shape_judge(Arena *arena, const RowShape *shape, TextList cells)
{
    if (is_totals(shape, cells)) {
        return (ShapeVerdict){.rejection = "it is a row of totals"};
    }
    if (has_split_number(shape, cells)) {
        return (ShapeVerdict){.rejection =
                                  "a number seems split at its comma, so its columns have shifted"};
    }
    Tally tally = {0};
    for (size_t i = 0; i < shape->width; i++) {
        tally_add(&tally, shape, cells, i, 0);
    }
    const char *odd = odd_width(shape, cells);
    Shift shift = tally.misfits > 0 ? best_shift(shape, cells, tally) : (Shift){0};
    bool is_sure = odd || tally.misfits - shift.tally.misfits > 1;
    /* One odd cell will always fit somewhere else. */
    if (shift.by != 0 && (is_sure || shift.tally.fits > tally.fits + 1)) {
        const char *text = shift_text(arena, shape, shift);
        return is_sure ? (ShapeVerdict){.rejection = text} : (ShapeVerdict){.doubt = text};
    }
    if (filled_width(cells) > shape->columns.count) {
        return (ShapeVerdict){
            .rejection = "it has more cells than the header, so its columns may have shifted"};
    }
    if (!odd && shape->has_headings && shape->width > 2 && filled_width(cells) == 1 &&
        shape->name_column == 0) {
        odd = "it has only a name, and may be a heading";
    }
    return (ShapeVerdict){.doubt = odd};
}

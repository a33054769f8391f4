#include "import/cell/blank.h"

#include "import/cell/clean.h"

#include <string.h>

/* What programs write for a missing value. Case counts, since Nan is somebody's name. */
bool cell_says_nothing(const CellStyle *style, const char *cell)
{
    static const char *const nulls[] = {"NULL", "null", "Null",      "(null)", "N/A",
                                        "n/a",  "#N/A", "NA",        "<NA>",   "NaN",
                                        "nan",  "nil",  "undefined", "\\N"};
    if (!*cell || style->literal) {
        return !*cell;
    }
    for (size_t i = 0; i < COUNT_OF(nulls); i++) {
        if (*cell == *nulls[i] && strcmp(cell, nulls[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_dashes(Arena *arena, const char *text)
{
    if (*text != '-' && (unsigned char)*text < 0x80) {
        return false;
    }
    text = cell_plain_punctuation(arena, text);
    return !text[strspn(text, "-")];
}

/* "- (cannot be tripped)" */
static bool is_dash_with_remark(CellReader *reader, const char *text)
{
    const char *rest = text + strspn(text, "-");
    return rest > text && !cell_is_text(reader->field) && scan_text(&rest, "(") &&
           is_letter(*rest) && is_dashes(reader->arena, text_without_brackets(reader->arena, text));
}

/* In free text, such as a treasure of "none", the words are the GM's own and stay. So they do where
 * "none" or "no" is one of the values. */
static bool takes_words_for_none(Meaning meaning)
{
    FieldId field = meaning.field;
    if (field == F_GENDER || field == F_DIRECTION || fields[field].type == TYPE_BOOL ||
        meaning.role == ROLE_LIGHTING) {
        return false;
    }
    return !cell_is_text(field) || field_is(field, FIELD_STATISTIC) || field == F_SUBTYPES ||
           fields[field].type == TYPE_REFERENCE || (fields[field].grammar && field != F_SLOTS);
}

CellSays cell_says(CellReader *reader, const char *text)
{
    if (cell_says_nothing(&reader->context->style, text)) {
        return SAYS_NOTHING;
    }
    if (is_dashes(reader->arena, text) || is_dash_with_remark(reader, text)) {
        return SAYS_NONE;
    }
    if (!text[strspn(text, "?")]) {
        return SAYS_UNKNOWN;
    }
    const char *word = is_letter(*text) && takes_words_for_none(reader->column->meaning)
                           ? words_find(reader->dictionary, WORDS_BLANK, text)
                           : NULL;
    if (!word) {
        return SAYS_SOMETHING;
    }
    return text_equal(word, "none") ? SAYS_NONE : SAYS_UNKNOWN;
}

/* A bestiary that has a column for DR leaves it empty for a monster that has none. An empty score
 * is only missing. */
void cell_read_blank(CellReader *reader, CellSays says)
{
    FieldId field = reader->field;
    bool empty_is_none = reader->context->kind == KIND_MONSTER && fields[field].type != TYPE_SCORE;
    if (field_is(field, FIELD_MAY_LACK) &&
        (says == SAYS_NONE || (says == SAYS_NOTHING && empty_is_none))) {
        cell_give(reader, field, "");
    }
}

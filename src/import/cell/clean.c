#include "import/cell/clean.h"

#include "base/formula_guard.h"
#include "import/cell/footnote.h"
#include "import/cell/html.h"

#include <string.h>
#include <utf8proc.h>

bool cell_is_text(FieldId field)
{
    FieldType type = fields[field].type;
    bool is_text =
        type == TYPE_TEXT || type == TYPE_PROSE || type == TYPE_LIST || type == TYPE_ARRAY;
    return field &&
           (is_text || (type == TYPE_REFERENCE && !vocabulary_covers(fields[field].target)));
}

/* U+FF01 to U+FF5E are ASCII's signs again, as wide as an East Asian character. */
static const char *without_full_width(Arena *arena, const char *text)
{
    enum {
        FIRST = 0xFF01,
        LAST = 0xFF5E
    };
    Buffer narrow = {.arena = arena};
    while (*text) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        bool is_wide = code >= FIRST && code <= LAST;
        buffer_add_bytes(&narrow, is_wide ? &(char){(char)(code - FIRST + '!')} : text, 1);
        text += is_wide ? length : 1;
    }
    return buffer_text(&narrow);
}

const char *cell_plain_punctuation(Arena *arena, const char *text)
{
    static const char *const plain[][2] = {
        {"‐", "-"}, {"‑", "-"}, {"‒", "-"},      {"–", "-"},      {"—", "-"},
        {"―", "-"}, {"−", "-"}, {"\u00A0", " "}, {"\u2009", " "}, {"\u202F", " "},
        {"’", "'"}, {"′", "'"}, {"⁄", "/"},      {"×", "x"},      {"\u3000", " "},
    };
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80) {
        at++;
    }
    if (!*at) {
        return text;
    }
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        text =
            strstr(text, plain[i][0]) ? text_replace(arena, text, plain[i][0], plain[i][1]) : text;
    }
    return text_trim(arena, without_full_width(arena, footnotes_as_asterisks(arena, text)));
}

/* People write '1/2 and ="1/2" to keep a spreadsheet from making a date of it. */
static const char *unprotect(Arena *arena, const char *text)
{
    if (*text == '\'' && is_digit(text[1])) {
        return text + 1;
    }
    if (*text == '=' && text[1] == '"' && text_ends_with(text + 2, "\"")) {
        return text_slice(arena, text + 2, text + strlen(text) - 1);
    }
    return text;
}

const char *cell_clean(CellReader *reader, const char *cell)
{
    FieldId field = reader->field;
    const char *text = formula_unguard(cell);
    if (strpbrk(text, "<&\n")) {
        text = html_to_text(reader->arena, text);
        if (field && fields[field].type == TYPE_TEXT && field != F_SHORT_DESC) {
            TextList lines = text_split(reader->arena, text, "\n");
            text = text_replace(reader->arena, text_join(reader->arena, lines, " "), "\n", " ");
        }
    }
    bool keeps_typography = cell_is_text(field) && !fields[field].grammar && field != F_DR;
    return keeps_typography ? text
                            : cell_plain_punctuation(reader->arena, unprotect(reader->arena, text));
}

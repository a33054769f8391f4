#include "import/stat_block/stat_prose.h"

#include "base/scan.h"

#include <string.h>

enum {
    PAGE_WIDTH_MAX = 130, /* a text with longer lines was not wrapped */
    SENTENCE_WORDS_MIN = 3,
    ABILITY_NAME_BYTES_MAX = 50,
};

static bool ends_inside_word(const char *line)
{
    static const char *const joiners[] = {"-", "/", "–", "—"};
    size_t length = strlen(line);
    for (size_t i = 0; i < COUNT_OF(joiners); i++) {
        size_t size = strlen(joiners[i]);
        if (length > size && text_ends_with(line, joiners[i])) {
            return line[length - size - 1] != ' ';
        }
    }
    return false;
}

const char *prose_unwrap(Arena *arena, const char *text)
{
    Buffer joined = {.arena = arena};
    const char *joint = "";
    for (skip_spaces(&text); *text; skip_spaces(&text)) {
        const char *end = text + strcspn(text, "\n");
        const char *line = text_trim(arena, text_slice(arena, text, end));
        buffer_format(&joined, "%s%s", joint, line);
        joint = ends_inside_word(line) ? "" : " ";
        text = end;
    }
    return buffer_text(&joined);
}

bool prose_ends_sentence(const char *start, const char *end)
{
    size_t quote = strlen("”");
    if ((size_t)(end - start) > quote && text_starts_with(end - quote, "”")) {
        end -= quote;
    } else if (end > start && strchr("\")", end[-1])) {
        end--;
    }
    return end > start && strchr(".!?", end[-1]);
}

bool prose_is_closed(const char *text)
{
    return prose_ends_sentence(text, text + strlen(text));
}

bool prose_breaks_off(const char *line)
{
    static const char *const leading_on[] = {"a",   "an",   "the", "of", "or",
                                             "and", "with", "to",  NULL};
    const char *space = strrchr(line, ' ');
    return space && !is_capital(space[1]) && text_index(leading_on, space + 1) >= 0;
}

bool prose_starts_sentence(const char *text)
{
    int small_words = 0;
    int other_words = 0;
    int depth = 0;
    for (const char *at = text; *at && *at != '\n'; at++) {
        depth = bracket_depth(depth, *at);
        if (*at == ' ' && depth == 0) {
            bool small = is_letter(at[1]) && !is_capital(at[1]);
            small_words += small;
            other_words += !small;
        }
    }
    return is_capital(*text) && small_words >= SENTENCE_WORDS_MIN && small_words > 2 * other_words;
}

bool prose_starts_ability(const char *text)
{
    size_t name_length = strcspn(text, "(.,;\n");
    const char *at = text + name_length;
    if (!is_capital(*text) || name_length > ABILITY_NAME_BYTES_MAX || *at++ != '(') {
        return false;
    }
    return scan_word(&at, "Ex") || scan_word(&at, "Su") || scan_word(&at, "Sp");
}

static size_t widest_line(const char *text)
{
    size_t widest = 0;
    for (skip_spaces(&text); *text; skip_spaces(&text)) {
        size_t width = strcspn(text, "\n");
        widest = width > widest ? width : widest;
        text += width;
    }
    return widest;
}

/* A wrapped line is full when the next word would hardly have fitted on it. */
static bool ends_paragraph(const char *line, const char *end, size_t page_width)
{
    if (!*end || end[1] == '\n' || prose_starts_ability(end + 1)) {
        return true;
    }
    size_t with_next_word = (size_t)(end - line) + 1 + strcspn(end + 1, " \n");
    bool is_full = page_width <= PAGE_WIDTH_MAX && with_next_word > page_width * 9 / 10;
    return !is_full && prose_ends_sentence(line, end) && is_capital(end[1]);
}

TextList prose_paragraphs(Arena *arena, const char *text)
{
    TextList paragraphs = {0};
    size_t page_width = widest_line(text);
    skip_spaces(&text);
    for (const char *line = text; *line; skip_spaces(&line)) {
        const char *end = line + strcspn(line, "\n");
        if (ends_paragraph(line, end, page_width)) {
            LIST_PUSH(arena, &paragraphs, prose_unwrap(arena, text_slice(arena, text, end)));
            text = end;
        }
        line = end;
    }
    return paragraphs;
}

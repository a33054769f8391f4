#include "import/stat_block/stat_lines.h"

#include "base/scan.h"
#include "import/file/line_end.h"
#include "import/stat_block/markdown.h"

#include <limits.h>
#include <string.h>

enum {
    TEXT_BYTES_MAX = 16 << 20,
    HANGING_INDENT = 2,
};

/* A PDF often parts the letters of a ligature, as in "f lat-footed". */
static const struct {
    const char *typeset;
    const char *plain;
} spellings[] = {
    {"ﬀ", "ff"},     {"ﬁ", "fi"},     {"ﬂ", "fl"},     {"ﬃ", "ffi"},    {"ﬄ", "ffl"},
    {"ﬅ", "st"},     {"ﬆ", "st"},     {"\t", " "},     {"\f", " "},     {"\u00a0", " "},
    {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u00ad", ""},
    {"\u200b", ""},  {"\ufeff", ""},  {"\u2011", "-"}, {"─", ""},       {" f l", " fl"},
    {" f i", " fi"},
};

static const char *without_typesetting(Arena *arena, const char *text)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (strstr(text, spellings[i].typeset)) {
            text = text_replace(arena, text, spellings[i].typeset, spellings[i].plain);
        }
    }
    return text;
}

static const char *with_single_spaces(Arena *arena, const char *text)
{
    char *spaced = text_trim(arena, text);
    char *end = spaced;
    for (const char *at = spaced; *at; at++) {
        if (*at != ' ' || at[1] != ' ') {
            *end++ = *at;
        }
    }
    *end = '\0';
    return spaced;
}

static bool read_all(Arena *arena, const TextFile *file, const char **text, Error *error)
{
    if (text_file_size(file) > TEXT_BYTES_MAX) {
        return FAIL(error, "the text is larger than the limit of %d MiB for stat blocks",
                    TEXT_BYTES_MAX >> 20U);
    }
    return text_file_slice(arena, file, 0, text_file_size(file), text, error);
}

bool stat_lines_read(Arena *arena, const TextFile *file, StatLines *lines, Error *error)
{
    const char *text = NULL;
    *lines = (StatLines){0};
    if (!read_all(arena, file, &text, error)) {
        return false;
    }
    bool after_gap = false;
    const char *at = text;
    for (int number = 1; *at; number++) {
        const char *end = at + strcspn(at, "\r\n");
        const char *next = past_line_end(end);
        const char *plain = without_typesetting(arena, text_slice(arena, at, end));
        StatLine line = {.text = with_single_spaces(arena, markdown_strip(arena, plain)),
                         .number = number,
                         .start = at - text,
                         .end = next - text,
                         .indent = (int)strspn(plain, " "),
                         .after_gap = after_gap};
        after_gap = !*line.text;
        if (*line.text) {
            LIST_PUSH(arena, lines, line);
        }
        at = next;
    }
    return true;
}

const char *stat_lines_join(Arena *arena, StatLines lines)
{
    int margin = INT_MAX;
    for (size_t i = 0; i < lines.count; i++) {
        margin = min_int(margin, lines.items[i].indent);
    }
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        const StatLine *line = &lines.items[i];
        bool hangs = line->indent - margin == HANGING_INDENT;
        if (line->after_gap) {
            buffer_separate(&text, "\n\n");
        } else {
            buffer_separate(&text, hangs ? "\n " : "\n");
        }
        buffer_add(&text, line->text);
    }
    return buffer_text(&text);
}

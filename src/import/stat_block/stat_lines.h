/* Pasted text as plain lines, without what typesetting and Markdown have added. */
#pragma once

#include "import/file/text_file.h"

typedef struct {
    const char *text; /* trimmed, with single spaces, and never empty */
    int number;
    int64_t start; /* where it lies in the file, with its line end */
    int64_t end;
    int indent;
    bool after_gap; /* a blank line or a rule stands before it */
} StatLine;

typedef LIST(StatLine) StatLines;

bool stat_lines_read(Arena *arena, const TextFile *file, StatLines *lines, Error *error);

/* The lines from `first` to just before `end`. They are shared, not copied. */
static inline StatLines stat_lines_part(StatLines lines, size_t first, size_t end)
{
    return (StatLines){lines.items + first, end - first, end - first};
}

/* As one text, in which a gap is an empty line, and a line with a hanging indent starts with a
 * space. */
const char *stat_lines_join(Arena *arena, StatLines lines);

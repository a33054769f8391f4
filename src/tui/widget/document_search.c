#include "tui/widget/document_search.h"

#include "base/unicode.h"
#include "tui/draw.h"

#include <string.h>

LineNumbers document_search(Arena *arena, Lines lines, const char *words)
{
    LineNumbers found = {0};
    const char *wanted = unicode_fold(arena, words);
    Arena *scratch = arena_new();
    for (size_t i = 0; *wanted && i < lines.count; i++) {
        if (strstr(unicode_fold(scratch, runs_text(scratch, lines.items[i])), wanted)) {
            LIST_PUSH(arena, &found, (int)i);
        }
        arena_reset(scratch);
    }
    arena_free(scratch);
    return found;
}

/* Where a match that begins at `start` ends, or `start` if none begins there. Folding changes
 * lengths, so the match is grown a character at a time. */
static size_t end_of_match(Arena *arena, const char *text, size_t start, const char *wanted)
{
    for (size_t end = start; text[end] && text[start] != ' ';) {
        end = unicode_next(text, end);
        const char *folded = unicode_fold(arena, text_slice(arena, text + start, text + end));
        if (text_starts_with(folded, wanted)) {
            return end;
        }
        if (!text_starts_with(wanted, folded)) {
            break;
        }
    }
    return start;
}

void document_mark_matches(Ui *ui, Area row, Runs line, const char *words, Style style)
{
    Arena *arena = ui->work->arena;
    const char *text = runs_text(arena, line);
    const char *wanted = unicode_fold(arena, words);
    for (size_t start = 0; text[start];) {
        size_t end = end_of_match(arena, text, start, wanted);
        if (end > start) {
            draw_run(ui, area_span(row, unicode_width_of(text, start), row.width),
                     text_slice(arena, text + start, text + end), style);
        }
        start = end > start ? end : unicode_next(text, start);
    }
}

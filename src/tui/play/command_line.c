#include "tui/play/command_line.h"

#include "base/unicode.h"

#include <string.h>

enum {
    LINES_REMEMBERED = 200
};

CommandLine command_line_new(void)
{
    CommandLine line = {.arena = arena_new()};
    text_input_reset(&line.input, line.arena, "");
    return line;
}

void command_line_free(CommandLine *line)
{
    arena_free(line->arena);
}

static void recall(CommandLine *line, size_t index)
{
    size_t count = line->earlier.count;
    if (line->recalled == count) {
        line->unsent = text_copy(line->arena, text_input_text(&line->input));
    }
    line->recalled = index;
    text_input_reset(&line->input, line->arena,
                     index < count ? line->earlier.items[index] : line->unsent);
}

void command_line_handle(CommandLine *line, Input input)
{
    if (input.action == ACTION_UP && line->recalled > 0) {
        recall(line, line->recalled - 1);
    } else if (input.action == ACTION_DOWN && line->recalled < line->earlier.count) {
        recall(line, line->recalled + 1);
    } else {
        text_input_handle(&line->input, input);
    }
}

static void remember(CommandLine *line, const char *text)
{
    TextList *earlier = &line->earlier;
    bool is_repeat = earlier->count > 0 && text_equal(earlier->items[earlier->count - 1], text);
    if (*text && !is_repeat) {
        LIST_PUSH(line->arena, earlier, text_copy(line->arena, text));
    }
    line->recalled = earlier->count;
}

const char *command_line_take(Arena *arena, CommandLine *line)
{
    const char *typed = text_trim(arena, text_input_text(&line->input));
    CommandLine next = command_line_new();
    size_t count = line->earlier.count;
    for (size_t i = count < LINES_REMEMBERED ? 0 : 1; i < count; i++) {
        remember(&next, line->earlier.items[i]);
    }
    remember(&next, typed);
    command_line_free(line);
    *line = next;
    return typed;
}

const char *command_line_before_cursor(Arena *arena, const CommandLine *line)
{
    const char *text = text_input_text(&line->input);
    return text_slice(arena, text, text + line->input.cursor);
}

bool command_line_complete(Arena *arena, CommandLine *line, TextList words)
{
    const char *before = command_line_before_cursor(arena, line);
    const char *space = strrchr(before, ' ');
    const char *begun = space ? space + 1 : before;
    const char *shared = unicode_shared_start(arena, words);
    if (words.count != 1 && strlen(shared) <= strlen(begun)) {
        return false;
    }
    if (*begun) {
        text_input_handle(&line->input, (Input){.action = ACTION_ERASE_WORD});
    }
    const char *word = text_format(arena, "%s%s", shared, words.count == 1 ? " " : "");
    text_input_handle(&line->input, (Input){.action = ACTION_PASTE, .text = word});
    return true;
}

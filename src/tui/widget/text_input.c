#include "tui/widget/text_input.h"

#include "base/unicode.h"
#include "tui/draw.h"

#include <string.h>

void text_input_reset(TextInput *input, Arena *arena, const char *text)
{
    input->text.arena = arena;
    input->text.length = 0;
    buffer_add(&input->text, text);
    input->cursor = input->text.length;
}

const char *text_input_text(const TextInput *input)
{
    return text_or(input->text.bytes, "");
}

void text_input_insert(TextInput *input, int32_t character)
{
    /* The character is added at the end, and then moved back to the cursor. */
    size_t old_length = input->text.length;
    unicode_encode(&input->text, character);
    size_t size = input->text.length - old_length;
    char encoded[sizeof(int32_t)];
    char *at = input->text.bytes + input->cursor;
    memcpy(encoded, input->text.bytes + old_length, size);
    memmove(at + size, at, old_length - input->cursor);
    memcpy(at, encoded, size);
    input->cursor += size;
}

static void erase_range(TextInput *input, size_t start, size_t end)
{
    char *text = buffer_text(&input->text);
    memmove(text + start, text + end, input->text.length - end + 1);
    input->text.length -= end - start;
    input->cursor = start;
}

bool text_input_handle(TextInput *input, Input event)
{
    const char *text = text_input_text(input);
    switch (event.action) {
    case ACTION_TYPE:
        text_input_insert(input, event.character);
        return true;
    case ACTION_ERASE_BEFORE:
        erase_range(input, unicode_previous(text, input->cursor), input->cursor);
        return true;
    case ACTION_ERASE_AT:
        erase_range(input, input->cursor, unicode_next(text, input->cursor));
        return true;
    case ACTION_CLEAR:
        erase_range(input, 0, input->text.length);
        return true;
    case ACTION_LEFT:
        input->cursor = unicode_previous(text, input->cursor);
        return true;
    case ACTION_RIGHT:
        input->cursor = unicode_next(text, input->cursor);
        return true;
    case ACTION_HOME:
    case ACTION_END:
        input->cursor = event.action == ACTION_HOME ? 0 : input->text.length;
        return true;
    default:
        return false;
    }
}

void text_input_draw(Ui *ui, const TextInput *input, Area area, Style style)
{
    const char *text = text_input_text(input);
    size_t start = 0;
    int before = unicode_width_of(text, input->cursor);
    while (before >= area.width && start < input->cursor) {
        size_t next = unicode_next(text, start);
        before -= unicode_width_of(text + start, next - start);
        start = next;
    }
    draw_text(ui, area, text + start, style);
    ui->cursor_x = area.width > 0 ? area.x + before : -1;
    ui->cursor_y = area.y;
}

typedef struct {
    size_t start;
    size_t end; /* the last place that the cursor can stand in it */
} WrappedLine;

static WrappedLine line_from(const TextInput *input, size_t start)
{
    const char *text = text_input_text(input);
    size_t next = start + unicode_line_length(text + start, max_int(1, input->width));
    bool is_last = !text[next] && (next == start || text[next - 1] != '\n');
    return (WrappedLine){start,
                         is_last ? next : start + unicode_previous(text + start, next - start)};
}

static bool advance(const TextInput *input, WrappedLine *line)
{
    if (line->end == input->text.length) {
        return false;
    }
    *line = line_from(input, unicode_next(text_input_text(input), line->end));
    return true;
}

/* Returns the row of the cursor's line. */
static int find_cursor(const TextInput *input, WrappedLine *line, WrappedLine *previous)
{
    int row = 0;
    *previous = *line = line_from(input, 0);
    for (WrappedLine next = *line; line->end < input->cursor && advance(input, &next); row++) {
        *previous = *line;
        *line = next;
    }
    return row;
}

bool text_input_move_in_lines(TextInput *input, Action action)
{
    const char *text = text_input_text(input);
    WrappedLine line;
    WrappedLine previous;
    int row = find_cursor(input, &line, &previous);
    int column = unicode_width_of(text + line.start, input->cursor - line.start);
    if (action == ACTION_HOME || action == ACTION_END) {
        input->cursor = action == ACTION_HOME ? line.start : line.end;
        return true;
    }
    if (action == ACTION_UP && row > 0) {
        line = previous;
    } else if (action != ACTION_DOWN || !advance(input, &line)) {
        return false;
    }
    size_t wanted = line.start + unicode_fitting(text + line.start, column);
    input->cursor = wanted < line.end ? wanted : line.end;
    return true;
}

void text_input_draw_lines(Ui *ui, TextInput *input, Area area, Style style)
{
    const char *text = text_input_text(input);
    input->width = area.width - 1; /* the cursor needs a column after a full line */
    WrappedLine line;
    WrappedLine previous;
    int cursor_row = find_cursor(input, &line, &previous);
    int first_row = max_int(0, cursor_row - area.height + 1);
    ui->cursor_x = area.x + unicode_width_of(text + line.start, input->cursor - line.start);
    ui->cursor_y = area.y + cursor_row - first_row;

    line = line_from(input, 0);
    bool more = true;
    for (int row = -first_row; row < area.height; row++) {
        const char *shown = more ? text_slice(ui->work->arena, text + line.start,
                                              text + unicode_next(text, line.end))
                                 : "";
        draw_text(ui, area_row(area, row), shown, style);
        more = more && advance(input, &line);
    }
}

/* Wrapping a TextInput, moving among its lines, and drawing it. */
#include "tui/widget/text_lines.h"

#include "base/unicode.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

typedef struct {
    size_t start;
    size_t end; /* the last place that the cursor can stand in it */
    int row;
} WrappedLine;

static WrappedLine line_from(const TextInput *input, size_t start)
{
    if (input->width == 0) {
        return (WrappedLine){.start = start, .end = input->text.length};
    }
    const char *text = text_input_text(input);
    size_t next = start + unicode_line_length(text + start, input->width);
    bool is_last = !text[next] && (next == start || text[next - 1] != '\n');
    size_t end = is_last ? next : start + unicode_previous(text + start, next - start);
    return (WrappedLine){.start = start, .end = end};
}

static bool advance(const TextInput *input, WrappedLine *line)
{
    if (line->end == input->text.length) {
        return false;
    }
    int row = line->row + 1;
    *line = line_from(input, unicode_next(text_input_text(input), line->end));
    line->row = row;
    return true;
}

/* Or the nearest that there is. */
static WrappedLine line_in_row(const TextInput *input, int row)
{
    WrappedLine line = line_from(input, 0);
    for (bool more = true; more && line.row < row;) {
        more = advance(input, &line);
    }
    return line;
}

static WrappedLine line_of_cursor(const TextInput *input)
{
    WrappedLine line = line_from(input, 0);
    for (bool more = true; more && line.end < input->cursor;) {
        more = advance(input, &line);
    }
    return line;
}

static int column_of_cursor(const TextInput *input, WrappedLine line)
{
    size_t before = input->cursor > line.start ? input->cursor - line.start : 0;
    return unicode_width_of(text_input_text(input) + line.start, before);
}

size_t text_line_offset(const TextInput *input, size_t start, int column)
{
    size_t offset = start + unicode_fitting(text_input_text(input) + start, column);
    size_t end = line_from(input, start).end;
    return offset < end ? offset : end;
}

size_t text_line_end(const TextInput *input)
{
    return line_of_cursor(input).end;
}

/* False if the cursor is already in the last row that way. */
static bool move_by_rows(TextInput *input, int rows)
{
    WrappedLine from = line_of_cursor(input);
    WrappedLine to = line_in_row(input, from.row + rows);
    if (to.row == from.row) {
        return false;
    }
    if (input->column < 0) {
        input->column = column_of_cursor(input, from);
    }
    input->cursor = text_line_offset(input, to.start, input->column);
    return true;
}

bool text_input_move_in_lines(TextInput *input, Action action)
{
    if (action == ACTION_HOME || action == ACTION_END) {
        WrappedLine line = line_of_cursor(input);
        input->cursor = action == ACTION_HOME ? line.start : line.end;
        input->column = -1;
        return true;
    }
    return (action == ACTION_UP || action == ACTION_DOWN) &&
           move_by_rows(input, action == ACTION_UP ? -1 : 1);
}

bool text_input_turn_page(TextInput *input, Action action)
{
    if (action != ACTION_PAGE_UP && action != ACTION_PAGE_DOWN) {
        return false;
    }
    int rows = action == ACTION_PAGE_UP ? -input->height : input->height;
    move_by_rows(input, rows);
    input->top += rows;
    return true;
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
    ui_hotspot(ui, area_row(area, 0), ACTION_PLACE_CURSOR, (int)start);
    ui->cursor_x = area.width > 0 ? area.x + before : -1;
    ui->cursor_y = area.y;
}

void text_input_draw_lines(Ui *ui, TextInput *input, Area area, Style style)
{
    const char *text = text_input_text(input);
    input->width = max_int(1, area.width - 1); /* the cursor needs a column after a full line */
    WrappedLine current = line_of_cursor(input);
    WrappedLine last = current;
    for (bool more = true; more && last.row < current.row + area.height;) {
        more = advance(input, &last);
    }
    ListCursor view = {.selected = current.row, .top = input->top};
    list_cursor_fit(&view, (size_t)last.row + 1, area.height);
    input->top = view.top;
    input->height = view.height;
    input->more_below = last.row >= view.top + view.height;
    ui->cursor_x = area.x + column_of_cursor(input, current);
    ui->cursor_y = area.y + current.row - view.top;

    WrappedLine line = line_in_row(input, view.top);
    bool more = true;
    for (int row = 0; row < area.height; row++) {
        size_t start = more ? line.start : line.end;
        const char *end = text + unicode_next(text, line.end);
        draw_text(ui, area_row(area, row), text_slice(ui->work->arena, text + start, end), style);
        ui_hotspot(ui, area_row(area, row), ACTION_PLACE_CURSOR, (int)start);
        more = more && advance(input, &line);
    }
}

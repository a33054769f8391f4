#include "tui/fight/order_draw.h"

#include "base/unicode.h"
#include "report/chart.h"
#include "report/view/tracker_view.h"
#include "tui/draw.h"

#include <string.h>

/* From left to right. The states take what is left of the row. */
typedef enum {
    CELL_INITIATIVE,
    CELL_NAME,
    CELL_GAUGE,
    CELL_HP,
    CELL_CHANGE,
    CELL_AC,
    CELL_CMD,
    CELL_SAVES,
    CELL_POSITION,
    CELL_COUNT,
} Cell;

enum {
    NARROW_GAUGE = 5,
    WIDE_GAUGE = 10,
    WIDTH_FOR_WIDE_GAUGE = 90,
    CHANGE_WIDTH = 3,
    NAME_WIDTH_LEAST = 12,
    STATES_WIDTH_LEAST = 11, /* "flat-footed", which everybody is at first */
    STATES_INDENT = 6,
};

typedef struct {
    int widths[CELL_COUNT]; /* 0 for one that is left out */
    int states_x;
    int states_width;
} Grid;

static const char *const headers[CELL_COUNT] = {"",        "  Name", "",      "hp", "",
                                                "AC/T/FF", "CMD",    "F/R/W", "Ft"};

static void fill_cells(Arena *arena, const Board *board, const TrackerRow *row, int gauge,
                       const char **cells)
{
    int change = board_hp_change(board, row->id);
    cells[CELL_INITIATIVE] =
        text_format(arena, "%s%2d", row == board_current(board) ? "▶" : " ", row->initiative);
    cells[CELL_NAME] = text_format(arena, "%s %s", row->is_foe ? " " : "•", row->name);
    cells[CELL_GAUGE] = chart_gauge(arena, row->hp, row->max_hp, gauge);
    cells[CELL_HP] = tracker_hp_text(arena, row);
    cells[CELL_CHANGE] = change ? text_format(arena, "%+d", change) : "";
    cells[CELL_AC] = tracker_ac_text(arena, row);
    cells[CELL_CMD] = text_format(arena, "%d", row->cmd);
    cells[CELL_SAVES] = tracker_saves_text(arena, row);
    cells[CELL_POSITION] = text_format(arena, "%d", row->position);
}

static int grid_width(const Grid *grid)
{
    int width = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        width += grid->widths[cell] ? grid->widths[cell] + 1 : 0;
    }
    return width;
}

/* As the terminal narrows, the names give way first, and then the saves and the CMD. */
static Grid grid_of(Arena *arena, const Board *board, int width)
{
    const Tracker *tracker = &board->tracker;
    Grid grid = {.widths[CELL_CHANGE] = CHANGE_WIDTH};
    int *widths = grid.widths;
    for (size_t i = 0; i < tracker->rows.count; i++) {
        const char *cells[CELL_COUNT];
        fill_cells(arena, board, &tracker->rows.items[i],
                   width >= WIDTH_FOR_WIDE_GAUGE ? WIDE_GAUGE : NARROW_GAUGE, cells);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            int needed = max_int(unicode_width(cells[cell]), unicode_width(headers[cell]));
            widths[cell] = max_int(widths[cell], needed);
        }
    }
    widths[CELL_POSITION] = tracker_is_spread_out(tracker) ? widths[CELL_POSITION] : 0;
    int lacking = max_int(0, grid_width(&grid) + STATES_WIDTH_LEAST - width);
    widths[CELL_NAME] =
        max_int(min_int(widths[CELL_NAME], NAME_WIDTH_LEAST), widths[CELL_NAME] - lacking);
    for (Cell cell = CELL_SAVES; cell >= CELL_CMD && grid_width(&grid) > width + 1; cell--) {
        widths[cell] = 0;
    }
    grid.states_x = min_int(grid_width(&grid), width);
    grid.states_width = width - grid.states_x;
    return grid;
}

/* The lines under a row, for states that do not fit beside it. */
static TextList states_below(Arena *arena, const Grid *grid, const TrackerRow *row)
{
    const char *states = tracker_states_text(arena, row);
    if (unicode_width(states) <= grid->states_width) {
        return (TextList){0};
    }
    return unicode_wrap(arena, states, grid->states_x + grid->states_width - STATES_INDENT);
}

/* Of the rows from `first` up to `end`. */
static int rows_height(Arena *arena, const Board *board, const Grid *grid, int first, int end)
{
    int height = 0;
    for (int i = first; i < end; i++) {
        height += 1 + (int)states_below(arena, grid, &board->tracker.rows.items[i]).count;
    }
    return height;
}

int order_height(Arena *arena, const Board *board, int width)
{
    Grid grid = grid_of(arena, board, width);
    return 1 + rows_height(arena, board, &grid, 0, (int)board->tracker.rows.count);
}

/* "Goblin warrior 2" keeps its number, which is all that tells it from the others. */
static const char *cut_name(Arena *arena, const char *name, int width)
{
    const char *last = strrchr(name, ' ');
    if (unicode_width(name) <= width || !last || last[1] < '0' || last[1] > '9') {
        return name;
    }
    const char *start = text_slice(arena, name, last);
    return text_format(arena, "%s%s", unicode_cut(arena, start, width - unicode_width(last)), last);
}

static void draw_line(Ui *ui, const Grid *grid, Area line, const char *const *cells,
                      const Style *styles)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        int width = grid->widths[cell];
        if (width > 0) {
            bool is_left = cell == CELL_NAME || cell == CELL_CHANGE;
            (is_left ? draw_text : draw_right)(ui, area_span(line, 0, width), cells[cell],
                                               styles[cell]);
            line = area_span(line, width + 1, line.width);
        }
    }
}

static void draw_fighter(Ui *ui, const Board *board, const Grid *grid, const TrackerRow *row,
                         Area line)
{
    Arena *arena = ui->work->arena;
    const char *cells[CELL_COUNT];
    Style styles[CELL_COUNT];
    fill_cells(arena, board, row, grid->widths[CELL_GAUGE], cells);
    cells[CELL_NAME] = cut_name(arena, cells[CELL_NAME], grid->widths[CELL_NAME]);
    Style plain = row->is_out ? TONE_DIM : TONE_PLAIN;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        styles[cell] = row == board_current(board) ? plain | STYLE_BOLD : plain;
    }
    styles[CELL_NAME] |= row == board_selected(board) ? STYLE_REVERSE : 0;
    styles[CELL_GAUGE] = chart_gauge_tone(row->hp, row->max_hp);
    int change = board_hp_change(board, row->id);
    if (change != 0) {
        styles[CELL_CHANGE] = (change < 0 ? TONE_BAD : TONE_GOOD) | STYLE_BOLD |
                              (board_is_flashing(board) ? STYLE_REVERSE : 0);
    }
    draw_line(ui, grid, line, cells, styles);
}

/* Returns how many lines it took. */
static int draw_entry(Ui *ui, const Board *board, const Grid *grid, int index, Area area)
{
    Arena *arena = ui->work->arena;
    const TrackerRow *row = &board->tracker.rows.items[index];
    TextList below = states_below(arena, grid, row);
    Tone tone = row->is_out ? TONE_BAD : TONE_NOTICE;
    Area line = area_row(area, 0);
    ui_hotspot(ui, line, ACTION_POINT, index);
    draw_fighter(ui, board, grid, row, line);
    if (below.count == 0 || area.height == 1) {
        draw_run(ui, area_span(line, grid->states_x, line.width), tracker_states_text(arena, row),
                 tone);
    }
    for (size_t i = 0; i < below.count; i++) {
        draw_run(ui, area_span(area_row(area, 1 + (int)i), STATES_INDENT, area.width),
                 below.items[i], tone);
    }
    return 1 + (int)below.count;
}

/* Rows differ in height, so the list cursor's own fitting will not do. */
static void scroll_to_selection(Arena *arena, Board *board, const Grid *grid, int height)
{
    ListCursor *cursor = &board->cursor;
    int count = (int)board->tracker.rows.count;
    cursor->top = clamp_int(cursor->top, cursor->selected - height, cursor->selected);
    while (cursor->top < cursor->selected &&
           rows_height(arena, board, grid, cursor->top, cursor->selected + 1) > height) {
        cursor->top++;
    }
    while (cursor->top > 0 && rows_height(arena, board, grid, cursor->top - 1, count) <= height) {
        cursor->top--;
    }
}

void order_draw(Ui *ui, Board *board, Area area)
{
    Arena *arena = ui->work->arena;
    ListCursor *cursor = &board->cursor;
    size_t count = board->tracker.rows.count;
    Grid grid = grid_of(arena, board, area.width);
    Style dim[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        dim[cell] = TONE_DIM;
    }
    draw_line(ui, &grid, area_row(area, 0), headers, dim);

    Area rows = area_below(area, 1);
    scroll_to_selection(arena, board, &grid, rows.height);
    int index = cursor->top;
    for (Area rest = rows; rest.height > 0 && index < (int)count; index++) {
        rest = area_below(rest, draw_entry(ui, board, &grid, index, rest));
    }
    cursor->height = max_int(1, index - cursor->top);
    list_cursor_draw_marks(ui, cursor, rows, count);
}

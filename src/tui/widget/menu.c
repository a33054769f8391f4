#include "tui/widget/menu.h"

#include "base/unicode.h"
#include "tui/frame.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/search_bar.h"

enum {
    MARGINS_AND_GAP = 6
};

typedef struct {
    const Menu *menu;
    const Binding *bindings;
    ListCursor cursor;
    SearchBar search;
    Arena *arena; /* of the search */
} MenuScreen;

/* Without a campaign there is nothing to undo, and the first two rows are left off. */
static const Binding bindings[] = {
    UNDO_BINDING(NULL),
    REDO_BINDING(NULL),
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "choose", "Choose the row"},
    {ACTION_SEARCH, {'/'}, false, "/", "search", "Go to a row by typing part of its name"},
    {ACTION_BACK,
     {PRESS_ESCAPE},
     false,
     "Esc",
     NULL,
     "Go back, if this menu was opened from another"},
    HELP_BINDING("help"),
    QUIT_BINDING("quit"),
    {0},
};

static const Binding *bindings_of(const void *state)
{
    const MenuScreen *screen = state;
    return screen->search.active ? search_bindings : screen->bindings;
}

static void draw(Ui *ui, void *state)
{
    MenuScreen *screen = state;
    const Menu *menu = screen->menu;
    ListCursor *cursor = &screen->cursor;
    Area all = terminal_area();
    Column columns[] = {{"", false, 1}, {"", false, 0}};
    for (size_t i = 0; i < menu->count; i++) {
        columns[0].width =
            clamp_int(unicode_width(menu->rows[i].label), columns[0].width, all.width / 2);
    }
    /* The note repeats the selected row's explanation where the row has to cut it short. */
    const char *about = menu->rows[cursor->selected].about;
    bool is_cut = columns[0].width + unicode_width(about) + MARGINS_AND_GAP > all.width;
    Area rows = draw_frame(ui, (Frame){menu->title, TONE_COOL, is_cut ? about : NULL, TONE_CALM});
    if (!is_cut && !*ui->message) {
        rows.height += FRAME_NOTE_ROWS;
    }
    if (screen->search.active) {
        search_bar_draw(ui, &screen->search, area_row(rows, rows.height - 1));
        rows.height--;
    }
    list_cursor_fit(cursor, menu->count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, menu->count); i++) {
        Area row = list_cursor_row(ui, cursor, rows, i);
        Style selection = i == cursor->selected ? STYLE_REVERSE : 0;
        draw_cells(ui, row, columns, COUNT_OF(columns), (const char *[]){"", menu->rows[i].about},
                   selection);
        draw_run(ui, area_span(row, 0, columns[0].width), menu->rows[i].label,
                 TONE_STRONG | selection);
    }
    list_cursor_draw_marks(ui, cursor, rows, menu->count);
}

static TextList labels_of(Arena *arena, const Menu *menu)
{
    TextList labels = {0};
    for (size_t i = 0; i < menu->count; i++) {
        LIST_PUSH(arena, &labels, menu->rows[i].label);
    }
    return labels;
}

static void handle(Ui *ui, void *state, Input input)
{
    MenuScreen *screen = state;
    const Menu *menu = screen->menu;
    if (list_cursor_handle(&screen->cursor, input, menu->count)) {
        screen->search.active = false;
    } else if (screen->search.active) {
        search_bar_jump(ui, &screen->search, input, labels_of(ui->work->arena, menu),
                        &screen->cursor);
    } else if (input.action == ACTION_SEARCH) {
        search_bar_open(&screen->search, screen->arena);
    } else if (input.action == ACTION_OPEN) {
        menu->choose(ui, menu->context, (size_t)screen->cursor.selected);
    } else if (input.action == ACTION_BACK && ui->top->below) {
        ui_close(ui);
    }
}

void menu_run(Ui *ui, const Menu *menu)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    MenuScreen screen = {
        .menu = menu, .bindings = ui->work->db ? bindings : bindings + 2, .arena = arena_new()};
    ui_run(ui, &type, &screen);
    arena_free(screen.arena);
}

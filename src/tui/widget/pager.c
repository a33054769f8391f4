#include "tui/widget/pager.h"

#include "report/layout.h"
#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

enum {
    WIDEST_PAGE = 110
};

typedef struct {
    const char *title;
    const Document *document;
    Arena *arena;
    Lines lines;
    int width; /* that the lines were laid out for */
    ListCursor scroll;
} Pager;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_PAGE_DOWN, {' '}, false, "Space", "next page", "The next page"},
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close this page"},
        {0},
    };
    (void)state;
    return bindings;
}

static void draw(Ui *ui, void *state)
{
    Pager *pager = state;
    Area all = terminal_area();
    Area inside = draw_box(ui, (Area){0, 0, all.width, all.height - 1}, pager->title, TONE_CALM);
    int width = min_int(inside.width, WIDEST_PAGE);
    if (width != pager->width) {
        arena_reset(pager->arena);
        pager->lines = layout_document(pager->arena, pager->document, width);
        pager->width = width;
    }
    list_cursor_fit_scroll(&pager->scroll, pager->lines.count, inside.height);
    for (int i = pager->scroll.top; i < list_cursor_end(&pager->scroll, pager->lines.count); i++) {
        Area rest = area_row(inside, i - pager->scroll.top);
        const Runs *line = &pager->lines.items[i];
        for (size_t j = 0; j < line->count; j++) {
            rest = draw_run(ui, rest, line->items[j].text, line->items[j].tone);
        }
    }
    list_cursor_draw_marks(ui, &pager->scroll, inside, pager->lines.count);
}

static void handle(Ui *ui, void *state, Input input)
{
    Pager *pager = state;
    if (input.action == ACTION_BACK || input.action == ACTION_OPEN) {
        ui_close(ui);
    }
    list_cursor_handle(&pager->scroll, input, pager->lines.count);
}

void pager_show(Ui *ui, const char *title, const Document *document)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    Pager pager = {.title = title, .document = document, .arena = arena_new()};
    ui_run(ui, &type, &pager);
    arena_free(pager.arena);
}

static void add_keys(Document *document, TableShape *shape, const char *heading,
                     const Binding *bindings)
{
    document_add(document, BLOCK_HEADING, heading);
    Block *table = document_add_table(document, shape);
    for (const Binding *binding = bindings; binding->action; binding++) {
        if (binding->help) {
            table_add_row(document, table);
            table_add_cell(document, table, binding->label, TONE_STRONG);
            table_add_cell(document, table, binding->help, TONE_PLAIN);
        }
    }
}

void pager_show_help(Ui *ui, const Binding *bindings)
{
    Document document = {.arena = ui->work->arena};
    TableShape shape = {0};
    shape_add_column(document.arena, &shape, "", false);
    shape_add_column(document.arena, &shape, "", false);
    add_keys(&document, &shape, "Keys here", bindings);
    add_keys(&document, &shape, "Keys everywhere", common_bindings);
    add_keys(&document, &shape, "Keys while typing", typing_bindings);
    pager_show(ui, "Help", &document);
}

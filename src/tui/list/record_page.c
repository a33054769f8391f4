#include "tui/list/record_page.h"

#include "report/layout.h"
#include "report/view/record_view.h"
#include "tui/form/form.h"
#include "tui/form/placing.h"
#include "tui/frame.h"
#include "tui/list/list.h"
#include "tui/printing.h"
#include "tui/widget/pager.h"

enum {
    WIDEST_PAGE = 100
};

typedef struct {
    int64_t id;
    ListCursor scroll;
    size_t line_count;
} Page;

static void draw_lines(Ui *ui, Area area, Lines lines, int first)
{
    for (int row = 0; row < area.height && first + row < (int)lines.count; row++) {
        draw_runs(ui, area_row(area, row), lines.items[first + row], 0);
    }
}

void record_page_preview(Ui *ui, Area area, const Record *record)
{
    Document document = {.arena = ui->work->arena};
    if (!view_preview(ui->work, record, area.height, &document)) {
        draw_wrapped(ui, area, ui->work->error->message, TONE_BAD);
        return;
    }
    Lines lines = layout_document(document.arena, &document, area.width);
    if ((int)lines.count > area.height) {
        draw_text(ui, area_row(area, area.height - 1), "… s shows the rest", TONE_DIM);
        area.height--;
    }
    draw_lines(ui, area, lines, 0);
}

void record_page_read(Ui *ui, KindId kind, int64_t id)
{
    Document document = {.arena = ui->work->arena};
    if (ui_check(ui, view_record(ui->work, kind, id, &document))) {
        pager_show_record(ui, kind == KIND_CHARACTER ? "Stat block" : "Sheet",
                          (RecordLink){kind, id}, &document);
    }
}

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_PLACE, {'p'}, false, "p", "place", "Place copies of it in the world"},
        {ACTION_EDIT, {'e'}, false, "e", "edit", "Edit it in its form"},
        PRINT_BINDING("print", "Write it as an HTML file"),
        SPACE_BINDING("next page"),
        HELP_BINDING("help"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Back to the bestiary"},
        {0},
    };
    (void)state;
    return bindings;
}

static void draw(Ui *ui, void *state)
{
    Page *page = state;
    Document document = {.arena = ui->work->arena};
    ui_check(ui, view_record(ui->work, KIND_MONSTER, page->id, &document));
    Area inside =
        draw_frame(ui, (Frame){.title = "Stat block", .tone = tone_of_kind(KIND_MONSTER)});
    Lines lines = layout_document(document.arena, &document, min_int(inside.width, WIDEST_PAGE));
    page->line_count = lines.count;
    list_cursor_fit_scroll(&page->scroll, lines.count, inside.height);
    draw_lines(ui, inside, lines, page->scroll.top);
    list_cursor_draw_marks(ui, &page->scroll, inside, lines.count);
}

static void handle(Ui *ui, void *state, Input input)
{
    Page *page = state;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_PLACE) {
        placing_open(ui, KIND_MONSTER, page->id);
    } else if (input.action == ACTION_EDIT) {
        form_open(ui, KIND_MONSTER, page->id, NULL);
    } else if (input.action == ACTION_PRINT) {
        printing_of_record(ui, (RecordLink){KIND_MONSTER, page->id});
    } else {
        list_cursor_handle(&page->scroll, input, page->line_count);
    }
}

void record_page_open(Ui *ui, int64_t monster_id)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    ui_run(ui, &type, &(Page){.id = monster_id});
}

#include "tui/widget/pager.h"

#include "tui/frame.h"
#include "tui/printing.h"
#include "tui/widget/document_view.h"

typedef struct {
    const char *title;
    RecordLink record; /* that the page is about, if any */
    DocumentView view;
} Pager;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        SPACE_BINDING("next page"),
        DOCUMENT_SEARCH_BINDINGS,
        PRINT_BINDING("print", "Write this page as an HTML file"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close this page"},
        HELP_BINDING(NULL),
        {0},
    };
    return document_view_bindings(&((const Pager *)state)->view, bindings);
}

static void draw(Ui *ui, void *state)
{
    Pager *pager = state;
    Area all = terminal_area();
    Area inside = draw_box(ui, (Area){0, 0, all.width, all.height - 1}, pager->title, TONE_CALM);
    if (*ui->message) {
        inside.height -= FRAME_NOTE_ROWS;
        draw_wrapped(ui, (Area){inside.x, inside.y + inside.height, inside.width, FRAME_NOTE_ROWS},
                     ui->message, ui->message_tone | STYLE_BOLD);
    }
    document_view_draw(ui, &pager->view, inside);
}

static void handle(Ui *ui, void *state, Input input)
{
    Pager *pager = state;
    if (document_view_handle(&pager->view, input)) {
        return;
    }
    if (input.action == ACTION_BACK || input.action == ACTION_OPEN) {
        ui_close(ui);
    } else if (input.action == ACTION_PRINT && pager->record.id) {
        printing_of_record(ui, pager->record);
    } else if (input.action == ACTION_PRINT) {
        printing_of_document(ui, pager->title, pager->view.document);
    }
}

void pager_show_record(Ui *ui, const char *title, RecordLink record, const Document *document)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    Pager pager = {.title = title, .record = record, .view = document_view_new(document)};
    ui_run(ui, &type, &pager);
    document_view_free(&pager.view);
}

void pager_show(Ui *ui, const char *title, const Document *document)
{
    pager_show_record(ui, title, (RecordLink){0}, document);
}

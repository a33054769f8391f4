#include "tui/widget/pager.h"

#include "tui/draw.h"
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
        {ACTION_PAGE_DOWN, {' '}, false, "Space", "next page", "The next page"},
        DOCUMENT_SEARCH_BINDINGS,
        PRINT_BINDING("print", "Write this page as an HTML file"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close this page"},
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

static void add_key(Document *document, Block *table, const char *label, const char *help)
{
    table_add_row(document, table);
    table_add_cell(document, table, label, TONE_STRONG);
    table_add_cell(document, table, help, TONE_PLAIN);
}

static void add_keys(Document *document, TableShape *shape, const char *heading,
                     const Binding *bindings)
{
    document_add(document, BLOCK_HEADING, heading);
    Block *table = document_add_table(document, shape);
    for (const Binding *binding = bindings; binding->action; binding++) {
        if (binding->help) {
            add_key(document, table, binding->label, binding->help);
        }
    }
}

static void add_sections(Document *document, TableShape *shape)
{
    Buffer names = {.arena = document->arena};
    for (MainSection section = SECTION_CHARACTERS; section < SECTION_END; section++) {
        buffer_separate(&names, ", ");
        buffer_format(&names, "%d %s", section_digit(section), section_names[section]);
    }
    add_key(document, document_add_table(document, shape), "1 to 9, 0", buffer_text(&names));
}

void pager_show_help(Ui *ui, const Binding *bindings)
{
    Document document = {.arena = ui->work->arena};
    TableShape shape = {0};
    shape_add_column(document.arena, &shape, "", false);
    shape_add_column(document.arena, &shape, "", false);
    add_keys(&document, &shape, "Keys here", bindings);
    if (ui_is_main(ui, ui->top)) {
        add_sections(&document, &shape);
    }
    add_keys(&document, &shape, "Keys everywhere", common_bindings);
    add_keys(&document, &shape, "Keys while typing", typing_bindings);
    pager_show(ui, "Help", &document);
}

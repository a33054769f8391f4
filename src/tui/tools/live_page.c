#include "tui/tools/live_page.h"

#include "tui/form/form.h"
#include "tui/frame.h"

typedef struct {
    const LivePage *page;

    Document document; /* its arena is emptied by each rewrite */
    DocumentView view;
} PageScreen;

static const Binding *bindings_of(const void *state)
{
    const PageScreen *screen = state;
    return document_view_bindings(&screen->view, screen->page->bindings(screen->page->context));
}

static void rewrite(Ui *ui, void *state)
{
    PageScreen *screen = state;
    Document *document = &screen->document;
    arena_reset(document->arena);
    *document = (Document){.arena = document->arena};
    Work work = ui_work_in(ui, document->arena);
    bool ok = db_begin_read(&work) && screen->page->write(&work, screen->page->context, document);
    db_rollback(work.db);
    ui_check(ui, ok);
    document_view_refresh(&screen->view);
}

static void draw(Ui *ui, void *state)
{
    PageScreen *screen = state;
    Area inside = draw_frame(ui, (Frame){.title = screen->page->title, .tone = TONE_COOL});
    document_view_draw(ui, &screen->view, inside);
}

static void print(Ui *ui, const PageScreen *screen)
{
    if (screen->page->print_job) {
        printing_run(ui, screen->page->print_job);
    } else {
        printing_of_document(ui, screen->page->title, &screen->document);
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    PageScreen *screen = state;
    if (document_view_handle(&screen->view, input)) {
        return;
    }
    RecordLink link = document_view_link(&screen->view);
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_OPEN && link.id) {
        form_open(ui, link.kind, link.id, NULL);
    } else if (input.action == ACTION_PRINT) {
        print(ui, screen);
    } else if (input.action >= ACTION_OWN &&
               screen->page->handle(ui, screen->page->context, input.action)) {
        document_view_free(&screen->view);
        screen->view = document_view_new(&screen->document);
        rewrite(ui, screen);
    }
}

void live_page_run(Ui *ui, const LivePage *page)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = rewrite};
    PageScreen screen = {.page = page, .document = {.arena = arena_new()}};
    screen.view = document_view_new(&screen.document);
    ui_run(ui, &type, &screen);
    document_view_free(&screen.view);
    arena_free(screen.document.arena);
}

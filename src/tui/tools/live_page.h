/* A document that follows the campaign, and whose links open their records' forms. */
#pragma once

#include "tui/printing.h"
#include "tui/widget/document_view.h"

/* The first and last rows for a live page's bindings. */
/* clang-format off */
#define LIVE_PAGE_FIRST_BINDINGS                                                           \
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open the selected record's form"}, \
    DOCUMENT_SEARCH_BINDINGS

#define LIVE_PAGE_LAST_BINDINGS                                                 \
    PRINT_BINDING("print", "Write this page as an HTML file"),                  \
    SPACE_BINDING(NULL),           \
    UNDO_BINDING(NULL),  \
    REDO_BINDING(NULL),                             \
    {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close this page"}, \
    HELP_BINDING("help")
/* clang-format on */

typedef struct {
    const char *title;
    const Binding *(*bindings)(const void *context);

    /* Runs in a read transaction, on opening and after any write. The work's arena is the
     * document's. */
    bool (*write)(Work *work, void *context, Document *document);

    /* The page's own actions. True starts it afresh, from its top. */
    bool (*handle)(Ui *ui, void *context, Action action);
    void *context;
    const PrintJob *print_job; /* NULL prints just what it shows */
} LivePage;

void live_page_run(Ui *ui, const LivePage *page);

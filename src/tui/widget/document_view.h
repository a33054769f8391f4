/* A document in part of a screen: scrolling, searching, and a cursor on its links. */
#pragma once

#include "tui/widget/document_search.h"
#include "tui/widget/search_bar.h"

typedef struct {
    const Document *document;
    Arena *layout_arena;
    Lines lines;
    PlacedLinks links;
    int width;  /* that the lines were laid out for */
    int height; /* when it was last drawn */
    int top;
    int selected; /* among the links */

    Arena *arena; /* of the search bar */
    SearchBar search;
    int search_top; /* where the search began */
    Arena *match_arena;
    LineNumbers matches;
    int match; /* the current one */
} DocumentView;

/* Rows for the bindings of a screen that has a view. */
/* clang-format off */
#define DOCUMENT_SEARCH_BINDINGS                                                   \
    {ACTION_SEARCH, {'/'}, false, "/", "search", "Search as you type"},            \
    {ACTION_NEXT_MATCH, {'n'}, false, "n, N", NULL, "The next or previous match"}, \
    {ACTION_PREVIOUS_MATCH, {'N'}, false, NULL, NULL, NULL}
/* clang-format on */

DocumentView document_view_new(const Document *document);
void document_view_free(DocumentView *view);

/* After the document has changed. The cursor stays on its record, and in its row of the screen. */
void document_view_refresh(DocumentView *view);

/* The screen's own bindings, unless a search is being typed. */
const Binding *document_view_bindings(const DocumentView *view, const Binding *own);

/* False for an input that the view has no use for. */
bool document_view_handle(DocumentView *view, Input input);

/* Its id is 0 if no link is in view. */
RecordLink document_view_link(const DocumentView *view);

/* What is being searched for; empty if nothing is. */
const char *document_view_words(const DocumentView *view);

/* Lays the document out for this size. Drawing does so itself. */
void document_view_fit(DocumentView *view, int width, int height);

/* The area is the inside of a box. */
void document_view_draw(Ui *ui, DocumentView *view, Area area);

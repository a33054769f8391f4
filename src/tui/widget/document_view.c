/* Moving through a document. */
#include "tui/widget/document_view.h"

#include <stdlib.h>

DocumentView document_view_new(const Document *document)
{
    return (DocumentView){.document = document,
                          .layout_arena = arena_new(),
                          .arena = arena_new(),
                          .match_arena = arena_new()};
}

void document_view_free(DocumentView *view)
{
    arena_free(view->layout_arena);
    arena_free(view->arena);
    arena_free(view->match_arena);
}

const char *document_view_words(const DocumentView *view)
{
    return text_input_text(&view->search.input);
}

/* NULL if there is no such link. */
static const PlacedLink *link_at(const DocumentView *view, int index)
{
    return index >= 0 && index < (int)view->links.count ? &view->links.items[index] : NULL;
}

/* Where a link starts; -1 if there is no such link. */
static int line_of(const DocumentView *view, int index)
{
    const PlacedLink *link = link_at(view, index);
    return link ? link->first : -1;
}

static bool is_in_view(const DocumentView *view, const PlacedLink *link)
{
    return link && link->first >= view->top && link->first < view->top + view->height;
}

RecordLink document_view_link(const DocumentView *view)
{
    const PlacedLink *selected = link_at(view, view->selected);
    return is_in_view(view, selected) ? selected->link : (RecordLink){0};
}

/* The cursor is dragged along, to the nearest link that is in view if there is one. */
static void scroll_to(DocumentView *view, int top)
{
    view->top = clamp_int(top, 0, (int)view->lines.count - view->height);
    int end = view->top + view->height;
    int last = (int)view->links.count - 1;
    int at = clamp_int(view->selected, 0, last);
    while (at > 0 && line_of(view, at) >= end) {
        at--;
    }
    while (at < last && line_of(view, at) < view->top && line_of(view, at + 1) < end) {
        at++;
    }
    view->selected = at;
}

static void find_matches(DocumentView *view)
{
    arena_reset(view->match_arena);
    view->matches = document_search(view->match_arena, view->lines, document_view_words(view));
    view->match = clamp_int(view->match, 0, (int)view->matches.count - 1);
}

void document_view_refresh(DocumentView *view)
{
    if (view->width == 0) {
        return;
    }
    RecordLink kept = document_view_link(view);
    int row = kept.id ? view->links.items[view->selected].first - view->top : 0;
    int old = view->selected;
    arena_reset(view->layout_arena);
    view->lines = layout_with_links(view->layout_arena, view->document, view->width, &view->links);
    find_matches(view);
    /* A record may be there twice, so the search spreads out from where it was. */
    for (int i = 0; kept.id && i <= 2 * max_int(old, (int)view->links.count); i++) {
        int index = i % 2 ? old - (i + 1) / 2 : old + i / 2;
        const PlacedLink *placed = link_at(view, index);
        if (placed && placed->link.kind == kept.kind && placed->link.id == kept.id) {
            view->selected = index;
            view->top = view->top > 0 || placed->first >= view->height ? placed->first - row : 0;
            break;
        }
    }
    scroll_to(view, view->top);
}

void document_view_fit(DocumentView *view, int width, int height)
{
    view->height = max_int(1, height);
    if (width != view->width) {
        view->width = width;
        document_view_refresh(view);
    }
    scroll_to(view, view->top);
}

/* To the next link that way if it is within a page, and otherwise by a line, so that no text is
 * skipped. */
static void step(DocumentView *view, int direction)
{
    const PlacedLink *current = link_at(view, view->selected);
    const PlacedLink *next = link_at(view, view->selected + direction);
    if (!next || !is_in_view(view, current) || abs(next->first - current->first) > view->height) {
        scroll_to(view, view->top + direction);
        return;
    }
    view->selected += direction;
    scroll_to(view, min_int(max_int(view->top, next->end - view->height), next->first));
}

/* Where it can scroll no further, the cursor goes the rest of the way. */
static void leap(DocumentView *view, int lines)
{
    int top = view->top + lines;
    if (top < 0 || top > (int)view->lines.count - view->height) {
        view->selected = lines < 0 ? 0 : (int)view->links.count - 1;
    }
    scroll_to(view, top);
}

static void go_to_match(DocumentView *view, int match)
{
    int count = (int)view->matches.count;
    if (count == 0) {
        return;
    }
    view->match = (match + count) % count;
    int line = view->matches.items[view->match];
    for (int i = 0; link_at(view, i) && view->links.items[i].first <= line; i++) {
        view->selected = i;
    }
    const PlacedLink *link = link_at(view, view->selected);
    int first = link && link->first <= line && line < link->end ? link->first : line;
    bool hidden = first < view->top || line >= view->top + view->height;
    scroll_to(view, hidden ? line - view->height / 2 : view->top);
}

static void handle_search(DocumentView *view, Input input)
{
    if (!search_bar_handle(&view->search, input)) {
        return;
    }
    find_matches(view);
    int first = 0;
    while (first < (int)view->matches.count && view->matches.items[first] < view->search_top) {
        first++;
    }
    go_to_match(view, first);
}

static bool handle_move(DocumentView *view, Input input)
{
    switch (input.action) {
    case ACTION_UP:
    case ACTION_PREVIOUS:
        step(view, -1);
        return true;
    case ACTION_DOWN:
    case ACTION_NEXT:
        step(view, 1);
        return true;
    case ACTION_PAGE_UP:
    case ACTION_PAGE_DOWN:
        leap(view, input.action == ACTION_PAGE_UP ? -view->height : view->height);
        return true;
    case ACTION_POINT:
        view->selected = input.index;
        view->search.active = false;
        scroll_to(view, min_int(view->top, view->links.items[input.index].first));
        return true;
    default:
        return false;
    }
}

bool document_view_handle(DocumentView *view, Input input)
{
    if (handle_move(view, input)) {
        return true;
    }
    if (view->search.active || (input.action == ACTION_BACK && *document_view_words(view))) {
        handle_search(view, input);
    } else if (input.action == ACTION_SEARCH) {
        search_bar_open(&view->search, view->arena);
        view->search_top = view->top;
        find_matches(view);
    } else if (input.action == ACTION_NEXT_MATCH || input.action == ACTION_PREVIOUS_MATCH) {
        go_to_match(view, view->match + (input.action == ACTION_NEXT_MATCH ? 1 : -1));
    } else if (input.action == ACTION_HOME || input.action == ACTION_END) {
        int all = (int)view->lines.count + 1;
        leap(view, input.action == ACTION_HOME ? -all : all);
    } else {
        return false;
    }
    return true;
}

const Binding *document_view_bindings(const DocumentView *view, const Binding *own)
{
    return view->search.active ? search_bindings : own;
}

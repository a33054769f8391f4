#include "tui/widget/document_view.h"

#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

enum {
    WIDEST_PAGE = 110,
    STATUS_WIDTH = 26,
};

static void draw_lines(Ui *ui, const DocumentView *view, Area area)
{
    int selected = document_view_link(view).id ? view->links.items[view->selected].first : -1;
    for (int i = view->top; i < view->top + view->height && i < (int)view->lines.count; i++) {
        Style selection = i == selected ? STYLE_REVERSE : 0;
        Area rest = draw_runs(ui, area_row(area, i - view->top), view->lines.items[i], selection);
        draw_text(ui, rest, "", selection);
    }
    for (int i = 0; i < (int)view->matches.count; i++) {
        int line = view->matches.items[i];
        Area row = area_row(area, line - view->top);
        /* The current match is the other way round from the rest of its line. */
        bool reversed = (i == view->match) != (line == selected);
        Style style = TONE_NOTICE | STYLE_BOLD | STYLE_UNDERLINE | (reversed ? STYLE_REVERSE : 0);
        if (row.height > 0) {
            document_mark_matches(ui, row, view->lines.items[line], document_view_words(view),
                                  style);
        }
    }
}

static void add_hotspots(Ui *ui, const DocumentView *view, Area area)
{
    int end = view->top + view->height;
    for (int i = 0; i < (int)view->links.count && view->links.items[i].first < end; i++) {
        const PlacedLink *link = &view->links.items[i];
        for (int line = max_int(link->first, view->top); line < link->end; line++) {
            ui_hotspot(ui, area_row(area, line - view->top), ACTION_POINT, i);
        }
    }
}

static void draw_search(Ui *ui, const DocumentView *view, Area row)
{
    const char *status = *document_view_words(view) ? "no match" : "";
    if (view->matches.count > 0) {
        status = text_format(ui->work->arena, "%d of %zu%s", view->match + 1, view->matches.count,
                             view->search.active ? "" : " · n next");
    }
    draw_right(ui, row, status, TONE_NOTICE);
    search_bar_draw(ui, &view->search, area_span(row, 0, row.width - STATUS_WIDTH));
}

void document_view_draw(Ui *ui, DocumentView *view, Area area)
{
    bool searched = view->search.active || *document_view_words(view);
    Area page = {area.x, area.y, area.width, area.height - searched};
    int width = min_int(area.width, WIDEST_PAGE);
    document_view_fit(view, width, page.height);
    draw_lines(ui, view, area_span(page, 0, width));
    add_hotspots(ui, view, page);
    list_cursor_draw_marks(ui, &(ListCursor){.top = view->top, .height = view->height}, page,
                           view->lines.count);
    if (searched) {
        draw_search(ui, view, area_row(area, page.height));
    }
}

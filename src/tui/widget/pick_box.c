#include "tui/widget/pick_box.h"

#include "tui/draw.h"

enum {
    NOTE_ROWS = 2,
    WIDEST = 110,
};

const Binding *pick_box_bindings(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_OPEN,
         {PRESS_ENTER},
         false,
         "Enter",
         "choose",
         "Choose the row; typing narrows the list"},
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Choose nothing"},
        {0},
    };
    (void)state;
    return bindings;
}

/* Returns the selected row's note. */
static const char *draw_rows(Ui *ui, const PickBox *box, ListCursor *cursor, Area area)
{
    const char *note = NULL;
    list_cursor_fit(cursor, box->count, area.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, box->count); i++) {
        PickerRow row = box->describe(ui, box->state, i);
        Area place = list_cursor_row(ui, cursor, area, i);
        Style style = i == cursor->selected ? STYLE_REVERSE : TONE_PLAIN;
        if (row.across) {
            draw_text(ui, place, row.across, style);
        } else {
            draw_cells(ui, place, box->columns, box->column_count, row.cells, style);
        }
        note = i == cursor->selected ? row.note : note;
    }
    if (box->count == 0) {
        draw_text(ui, area_row(area, 0), box->unfinished ? "Searching…" : "Nothing matches.",
                  TONE_DIM);
    }
    list_cursor_draw_marks(ui, cursor, area, box->count);
    return note;
}

void pick_box_draw(Ui *ui, const PickBox *box, ListCursor *cursor, const SearchBar *search)
{
    bool is_table = box->columns[0].header != NULL;
    int above = is_table ? 2 : 1;
    int below = is_table ? NOTE_ROWS : 0;
    Area inside =
        draw_dialog_box(ui, box->title, box->width ? box->width : WIDEST,
                        box->height ? box->height + above + below : terminal_area().height);
    if (is_table) {
        draw_header_row(ui, area_row(inside, 1), box->columns, box->column_count);
    }
    Area rows = {inside.x, inside.y + above, inside.width, inside.height - above - below};
    const char *note = draw_rows(ui, box, cursor, rows);
    draw_wrapped(ui, (Area){rows.x, rows.y + rows.height, rows.width, below}, text_or(note, ""),
                 TONE_CALM);
    search_bar_draw(ui, search, area_row(inside, 0));
}

/* The selected row of a list, and the part of the list that is in view. */
#pragma once

#include "tui/ui.h"

typedef struct {
    int selected;
    int top;
    int height; /* when it was last drawn */
} ListCursor;

/* False for an input that is no move. */
bool list_cursor_handle(ListCursor *cursor, Input input, size_t count);

/* Before drawing: keeps the selection within the list, and in view. */
void list_cursor_fit(ListCursor *cursor, size_t count, int height);

/* The same for text that scrolls and has no selection: `selected` is then its top line. */
void list_cursor_fit_scroll(ListCursor *cursor, size_t count, int height);

/* Where a row in view is drawn; a click there then selects it. */
Area list_cursor_row(Ui *ui, const ListCursor *cursor, Area area, int index);

/* The index after the last row in view. */
int list_cursor_end(const ListCursor *cursor, size_t count);

/* Marks the box's right edge where rows are out of view above or below. */
void list_cursor_draw_marks(Ui *ui, const ListCursor *cursor, Area area, size_t count);

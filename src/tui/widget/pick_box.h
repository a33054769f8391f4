/* What pick lists have in common: their keys, and their box with its search line and rows. */
#pragma once

#include "tui/widget/list_cursor.h"
#include "tui/widget/picker.h"
#include "tui/widget/search_bar.h"

typedef struct {
    const char *title;
    const Column *columns; /* with a first header, the box has a header row and notes */
    size_t column_count;
    int width;  /* 0 takes the terminal's */
    int height; /* of the rows; 0 takes the terminal's */
    size_t count;
    bool unfinished; /* more rows may come */
    PickerRow (*describe)(Ui *ui, void *state, int index);
    void *state;
} PickBox;

const Binding *pick_box_bindings(const void *state);

void pick_box_draw(Ui *ui, const PickBox *box, ListCursor *cursor, const SearchBar *search);

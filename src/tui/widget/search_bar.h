/* Search as you type, in a list. */
#pragma once

#include "tui/widget/list_cursor.h"
#include "tui/widget/text_input.h"

typedef struct {
    TextInput input;
    bool active;
} SearchBar;

/* In place of the list's own, while the bar is active. */
extern const Binding search_bindings[];

void search_bar_open(SearchBar *bar, Arena *arena);

/* Enter closes the bar and keeps the text; Esc drops it. True if the text changed. */
bool search_bar_handle(SearchBar *bar, Input input);

/* The same for a list that is not narrowed: the cursor goes to the first name that starts with the
 * text, or else to the first that holds it. */
void search_bar_jump(Ui *ui, SearchBar *bar, Input input, TextList names, ListCursor *cursor);

void search_bar_draw(Ui *ui, const SearchBar *bar, Area row);

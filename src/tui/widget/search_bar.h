/* Search as you type, in a list. */
#pragma once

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

void search_bar_draw(Ui *ui, const SearchBar *bar, Area row);

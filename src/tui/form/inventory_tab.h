/* What a character carries, with the staged steps laid over it. */
#pragma once

#include "tui/form/draft.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/search_bar.h"

typedef struct {
    ListCursor cursor;
    SearchBar search;
} InventoryTab;

const Binding *inventory_tab_bindings(const InventoryTab *tab);
void inventory_tab_handle(Ui *ui, InventoryTab *tab, Draft *draft, Input input);
void inventory_tab_draw(Ui *ui, InventoryTab *tab, const Draft *draft, Area area);

/* About the selected row. */
const char *inventory_tab_note(Arena *arena, const InventoryTab *tab, const Draft *draft,
                               Tone *tone);

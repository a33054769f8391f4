/* What the loot screen holds. Nothing outside tui/week/loot_* includes this. */
#pragma once

#include "game/inventory/loot.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/search_bar.h"

typedef struct {
    Arena *arena; /* of the steps and the search */
    Loot loot;
    Work work; /* the plan's, whose arena each new plan empties */
    LootPlan plan;
    ListCursor cursor;
    SearchBar search;
} LootTable;

/* NULL if there are no rows. */
static inline const LootRow *loot_selected(const LootTable *table)
{
    int selected = table->cursor.selected;
    return selected < (int)table->plan.rows.count ? &table->plan.rows.items[selected] : NULL;
}

void loot_draw(Ui *ui, void *state);

/* The two large pick lists of the inventory tab. */
#pragma once

#include "game/stock.h"
#include "tui/ui.h"

/* Everything carriable in the world, and then the catalogue. `chosen` is an item or a gear. */
bool pick_thing_to_add(Ui *ui, const Stock *stock, const Record **chosen);

bool pick_person(Ui *ui, const Stock *stock, const char *title, int64_t *id);

/* The pick lists of the staged tabs. What is near comes first. */
#pragma once

#include "game/inventory/stock.h"
#include "game/roster.h"
#include "tui/ui.h"

/* `chosen` is an item or a gear. */
bool pick_thing_to_add(Ui *ui, const Stock *stock, const Record **chosen);
bool pick_receiver(Ui *ui, const Stock *stock, const char *title, int64_t *id);

/* A container's handle, or null to take the stack out of the one that it is in. */
bool pick_container(Ui *ui, const Stock *stock, const Stack *item, Value *container);

/* One character, one monster, or those of the party who are elsewhere. */
bool pick_creatures_to_add(Ui *ui, const Roster *roster, RecordList *chosen);

/* A location to move something to, those next to `from` first. */
bool pick_destination(Ui *ui, const char *what, int64_t from, int64_t *id);

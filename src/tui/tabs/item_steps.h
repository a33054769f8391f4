/* Asks what a step on an item needs to know, and stages it. Each returns the stack that it acted
 * on, or 0, and ends the life of the draft's old plan. */
#pragma once

#include "tui/form/draft.h"

Handle stage_add(Ui *ui, Draft *draft);
Handle stage_drop(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_trade(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_put(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_move(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_destroy(Ui *ui, Draft *draft, const Stack *stack);

Handle stage_equip(Ui *ui, Draft *draft, const Stack *stack);
/* Switches whether the typed numbers are held while the staged gear is put on. */
void stage_toggle_totals(Ui *ui, Draft *draft);

/* Asks what a step needs to know, and stages it. A step that the rules refuse is not staged.
 * Each returns the stack that it acted on, or 0, and ends the life of the draft's old plan. */
#pragma once

#include "tui/form/draft.h"

Handle stage_add(Ui *ui, Draft *draft);
Handle stage_drop(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_equip(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_trade(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_put(Ui *ui, Draft *draft, const Stack *stack);

/* Unstages one step, and after asking, those that cannot be done without it. */
void stage_take_back(Ui *ui, Draft *draft, size_t index);

/* Offers the steps that an earlier run left uncommitted. True if they were taken up. */
bool stage_recover(Ui *ui, Draft *draft);

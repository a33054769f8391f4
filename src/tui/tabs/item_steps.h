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
Handle stage_identify(Ui *ui, Draft *draft, const Stack *stack);

/* One who haggles types the price. */
Handle stage_buy(Ui *ui, Draft *draft, bool haggles);
Handle stage_sell(Ui *ui, Draft *draft, const Stack *stack);
Handle stage_sell_as_agreed(Ui *ui, Draft *draft, const Stack *stack);
/* STEP_PAY or STEP_EARN. */
Handle stage_sum(Ui *ui, Draft *draft, StepType type);

Handle stage_equip(Ui *ui, Draft *draft, const Stack *stack);
/* Switches whether the typed numbers are held while the staged gear is put on. */
void stage_toggle_totals(Ui *ui, Draft *draft);

/* These give a step its quantity, and ask only where it might be more than one. The second also
 * makes the gear its subject. */
bool ask_how_many(Ui *ui, const char *verb, const Record *item, Step *step);
bool ask_how_many_new(Ui *ui, const char *verb, const Record *gear, Step *step);

/* Staging and unstaging steps. Both end the life of the draft's old plan. */
#pragma once

#include "tui/form/draft.h"

/* Returns what the step acted on. One that the rules refuse is not staged, and gives 0. */
Handle stage(Ui *ui, Draft *draft, Step step);

/* Unstages one step, and after asking, those that cannot be done without it. */
void stage_take_back(Ui *ui, Draft *draft, size_t index);

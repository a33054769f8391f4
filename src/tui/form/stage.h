/* Staging and unstaging steps, which both end the life of the draft's old plan. */
#pragma once

#include "tui/form/draft.h"

/* Returns what the step acted on. One that the rules refuse is not staged, and gives 0. */
Handle stage(Ui *ui, Draft *draft, Step step);

/* The index of the last step of a family on the subject, or -1. */
int stage_last_on(const Draft *draft, StepFamily family, Handle subject);

/* Unstages one step, and after asking, those that cannot be done without it. */
void stage_take_back(Ui *ui, Draft *draft, size_t index);

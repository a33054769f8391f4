/* Asks what a step on a class needs to know, and stages it. Each returns the class that it acted
 * on, or 0, and ends the life of the draft's old plan. */
#pragma once

#include "tui/form/draft.h"

Handle stage_new_class(Ui *ui, Draft *draft);
Handle stage_level_up(Ui *ui, Draft *draft, const ClassLevels *levels);
Handle stage_hit_dice(Ui *ui, Draft *draft, const ClassLevels *levels);
Handle stage_favor(Ui *ui, Draft *draft, const ClassLevels *levels);

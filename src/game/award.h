/* The preview of a COMMAND_AWARD, which is also the plan that it then carries out. */
#pragma once

#include "game/game.h"
#include "model/creature/award_plan.h"

enum {
    STORY_AWARDS_MAX = 99
};

bool award_preview(Work *work, const Command *command, AwardPlan *plan);

/* What the history calls it. */
const char *award_label(Arena *arena, const AwardPlan *plan);

/* An award of XP, before it is made or after. */
#pragma once

#include "model/creature/award_plan.h"
#include "report/document.h"
#include "report/json.h"

json_t *json_of_award(Arena *arena, const AwardPlan *plan);

/* The sum, each character's XP before and after, and who levels up. */
void view_award(const AwardPlan *plan, Document *document);

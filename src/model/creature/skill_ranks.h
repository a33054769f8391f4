/* A character's skill ranks. In a record they are one text, F_RANKS, such as "Craft (alchemy) 1;
 * Stealth 4"; in the file they are rows of character_skill. */
#pragma once

#include "db/db.h"
#include "model/record.h"
#include "rules/sheet/skill_list.h"

/* By its name or the start of it. A speciality follows in brackets. */
bool skill_find(Work *work, const char *text, SkillName *skill);

/* These check a typed list, and rewrite it in its usual spelling. */
bool skill_ranks_tidy(Work *work, const char **text);
bool class_skills_tidy(Work *work, const char **text);

/* Refuses ranks that have been raised above the level. Those that a lost level left too high can
 * stay, so that they can be lowered one at a time. */
bool skill_ranks_check(Work *work, const Record *character, const char *ranks_before);

bool skill_ranks_save(Work *work, const Record *character);

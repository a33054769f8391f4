/* The exact odds of one swing. */
#pragma once

#include "report/document.h"
#include "report/json.h"
#include "rules/chances.h"

json_t *json_of_odds(Arena *arena, const Odds *odds);
void view_odds(const Odds *odds, const char *attacker, const char *target, Document *document);

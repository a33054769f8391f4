/* The table of duels. */
#pragma once

#include "report/document.h"
#include "report/json.h"
#include "rules/fight/standings.h"

void view_standings(const Standings *standings, Document *document);
json_t *json_of_standings(Arena *arena, const Standings *standings);

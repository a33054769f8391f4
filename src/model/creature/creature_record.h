/* From a character's or monster's record to the plain structs that the rules take. */
#pragma once

#include "model/record.h"
#include "rules/fight/crawler.h"

/* Without gear or typed numbers. A monster's class levels are taken out of its hit dice, and a
 * score that its source did not give plays as an ordinary one. */
Creature creature_from_record(Arena *arena, const Rulebook *rules, const Record *record);

/* A size's index from its reference, or `fallback` for null. */
int size_from_value(Value size, int fallback);
Value size_to_value(const Rulebook *rules, int size);

CrawlerBasis crawler_basis_of(Arena *arena, const Record *record);

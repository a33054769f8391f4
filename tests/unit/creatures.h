/* Builds creatures for the tests of sheet_derive, and reads their sheets in a stat block's terms.
 */
#pragma once

#include "fixture.h"
#include "rules/sheet/sheet.h"

/* `classes` is like "fighter 2/ranger 2". `scores` is like "17 14 - 8 13 10", with a dash for no
 * score; those left off the end are 10. */
Creature person(const char *race, const char *classes, const char *scores);
Creature monster(const char *type, int size, const char *hit_dice, const char *scores);
void add_classes(Creature *creature, const char *classes);

/* The result can be changed until the creature is given something else. */
Carried *give(Creature *creature, const char *name, Carriage place);
void wear_charm(Creature *creature, const char *name, const char *bonuses);
void load_with(Creature *creature, double pounds);

/* Also asserts that the terms of every Sum add up to its total. */
Sheet sheet_of(const Creature *creature);

int stat_total(const Creature *creature, Stat stat);
const char *explained(const Creature *creature, Stat stat);
const char *armor_classes(const Creature *creature); /* "full/touch/flat-footed/both" */
const char *saves(const Creature *creature);         /* "Fort/Ref/Will" */
const char *maneuvers(const Creature *creature);     /* "CMB/CMD" */
const char *melee(const Creature *creature);
const char *ranged(const Creature *creature);
const char *rating(const Creature *creature);

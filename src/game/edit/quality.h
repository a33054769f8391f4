/* What follows when a weapon, armor or shield from the catalogue is made better or resized. */
#pragma once

#include "model/assignment.h"

/* Moves the cost, magic, hardness, hit points and weight by what has changed since `before`,
 * except those that the GM `gave` along with the change. Any copy's length follows its size. */
void quality_follow(Record *item, const Record *before, Assignments gave);

/* Keeps the name of a "Longsword +1" true when its enhancement changes. */
void quality_rename(Arena *arena, Record *item, const Record *before);

/* Numbers that are kept apart by rules of the form "this is at least so far beyond that". A new
 * rule pushes along whatever is in its way, and is refused if it contradicts the others. */
#pragma once

#include "base/arena.h"

typedef struct {
    int behind;
    int ahead;
    int gap; /* may be 0 or negative */
} Rule;

typedef struct {
    Rule rule;
    int earlier; /* the previous rule about the same `behind`, or -1 */
} KeptRule;

typedef struct {
    int number;
    int was;
} Push;

typedef struct {
    Arena *arena;
    int *values;
    int *latest_rule; /* of each number */
    LIST(KeptRule) rules;
    LIST(Push) pushes; /* of the attempt under way: both its queue and the means to undo it */
    int64_t effort;    /* what is left; without any, only rules that hold already are taken */
} Spacing;

/* All the numbers start at 0. The caller may move them in any way that keeps the rules. */
Spacing spacing_new(Arena *arena, int count, int64_t effort);

/* Takes all of the rules, or none and changes nothing. Gives up after `most_pushes`. */
bool spacing_require(Spacing *spacing, const Rule *rules, int count, int most_pushes);

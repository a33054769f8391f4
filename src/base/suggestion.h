/* "Did you mean ...?": the nearest of many candidates to a mistyped word. */
#pragma once

#include "base/arena.h"

typedef struct {
    Arena *arena;
    const char *typed;
    const char *nearest;
    int distance;
} Suggestion;

Suggestion suggestion_begin(Arena *arena, const char *typed);
void suggestion_consider(Suggestion *suggestion, const char *candidate);

/* "; did you mean X?", to end a message with, or "" when nothing came near. */
const char *suggestion_text(const Suggestion *suggestion);

/* Insertions, deletions, changes and swaps of neighbours. Of long texts, only the start counts. */
int edit_distance(const char *a, const char *b);

/* The signs on a map. One table gives each its symbol, its word and its colour. */
#pragma once

#include "report/layout.h"

typedef enum {
    /* Of a room. */
    MARK_PARTY,
    MARK_ENCOUNTER,
    MARK_NPC,
    MARK_TREASURE,

    /* Of an exit. */
    MARK_DOOR,
    MARK_LOCKED,
    MARK_HIDDEN,
    MARK_TRAPPED,
    MARK_WARDED,
    MARK_ONE_WAY,

    /* On the wall of a room, for an exit that is not a line. */
    MARK_UP,
    MARK_DOWN,
    MARK_OTHER_ZONE,
    MARK_OTHER_EXIT,

    MARK_COUNT,
} Mark;

typedef unsigned Marks;

typedef struct {
    const char *symbol; /* one column wide */
    const char *word;
    Tone tone;
} MarkLook;

extern const MarkLook mark_looks[MARK_COUNT];

static inline Marks marks_of(Mark mark)
{
    return 1U << mark;
}

static inline Marks marks_if(bool wanted, Mark mark)
{
    return wanted ? marks_of(mark) : 0;
}

static inline bool marks_have(Marks marks, Mark mark)
{
    return (marks & marks_of(mark)) != 0;
}

/* A lock implies its door. */
Marks marks_worth_showing(Marks marks);

TextList marks_words(Arena *arena, Marks marks);

/* "@ party  L locked", wrapped so that no symbol is parted from its word. */
Lines marks_legend(Arena *arena, Marks marks, int width);

int marks_count(Marks marks);

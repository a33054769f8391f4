#include "db/db.h"

Scratch scratch_begin(Work *work)
{
    Scratch scratch = {work->arena, work->rules};
    work->arena = arena_new();
    return scratch;
}

void scratch_end(Work *work, Scratch scratch)
{
    /* Rules that were loaded meanwhile lie in the arena that is about to go. */
    if (work->rules != scratch.rules) {
        work->rules = NULL;
    }
    arena_free(work->arena);
    work->arena = scratch.arena;
}

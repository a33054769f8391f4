/* The terminal forms. */
#pragma once

#include "game/game.h"

typedef struct {
    KindId kind;          /* whose list to open */
    Value record;         /* whose form opens first, or null */
    const char *tab;      /* may be NULL */
    const char *greeting; /* for the status line; may be NULL */

    /* For a work that has no open file: where a new campaign, or the sample, would be made. */
    const char *path;
    const char *sample_path;
} TuiStart;

/* Refuses without a terminal, and in a dry run. */
bool tui_check_usable(const Game *game);

/* Returns when the GM quits, with the terminal restored. If the work has no open file, the GM is
 * first offered some, and may quit without one. */
bool tui_run(Game *game, TuiStart start);

/* The terminal forms. */
#pragma once

#include "game/game.h"

typedef struct {
    int64_t character;    /* whose form to open, or 0 for the list */
    const char *tab;      /* may be NULL */
    const char *greeting; /* for the status line; may be NULL */
} TuiStart;

/* Refuses without a terminal, and in a dry run. */
bool tui_check_usable(const Game *game);

/* Returns when the GM quits, with the terminal restored. */
bool tui_run(Game *game, TuiStart start);

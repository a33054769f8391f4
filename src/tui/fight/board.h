/* A fight on the screen: who is selected, and what has just happened. */
#pragma once

#include "model/world/tracker.h"
#include "tui/widget/list_cursor.h"

typedef struct {
    Arena *arena; /* replaced by each reload */
    int64_t fight;
    Tracker tracker;
    ListCursor cursor;
    size_t fresh;        /* how many lines at the end of the log the latest step wrote */
    int64_t fresh_at_ms; /* when they were first read */
} Board;

/* The cursor goes to whoever gets the turn, and otherwise stays on its fighter. A fight that is
 * over leaves the board as it was. */
bool board_reload(const Work *outer, Board *board, bool *is_going_on);

/* What the latest step did to a fighter's hit points. */
int board_hp_change(const Board *board, int64_t character);

/* Whether the latest step is so recent that its wounds should catch the eye. */
bool board_is_flashing(const Board *board);

/* Picks one of the fighters who are not dead, for what `actor` does. The cursor starts on the
 * selected one, or if that is the actor on a likely one of the side that it is meant for. */
bool board_pick_target(Ui *ui, const Board *board, const TrackerRow *actor, const char *title,
                       bool is_hostile, const TrackerRow **target);

static inline const TrackerRow *board_selected(const Board *board)
{
    return &board->tracker.rows.items[board->cursor.selected];
}

static inline const TrackerRow *board_current(const Board *board)
{
    return &board->tracker.rows.items[board->tracker.turn];
}

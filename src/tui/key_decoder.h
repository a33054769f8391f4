/* The bytes that a terminal sends, as keys and clicks.
 *
 * Curses can do this too, but it drops mouse reports that arrive together, and hands over a
 * sequence that it does not know as Esc and letters, which would then act as commands. */
#pragma once

#include "base/common.h"

typedef enum {
    HAPPENED_NOTHING, /* time passed, or the terminal changed its size */
    HAPPENED_KEY,
    HAPPENED_CLICK,
    HAPPENED_RIGHT_CLICK,
    HAPPENED_PASTE,
    HAPPENED_HANG_UP, /* or a signal to end */
} Happened;

typedef struct {
    Happened what;
    int32_t key;
    int x;
    int y;
    const char *text; /* that was pasted */
    int64_t waited_ms;
} Occurrence;

/* Reads the first thing in `bytes`, and returns how many it took: 0 if it is not yet whole.
 * Of a paste, it reads only the opening mark. */
size_t key_decode(const char *bytes, size_t length, Occurrence *occurrence);

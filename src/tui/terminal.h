/* The terminal: the only file that knows curses. */
#pragma once

#include "base/error.h"
#include "report/document.h"
#include "tui/area.h"

/* A style is a Tone, with any of these added. */
typedef unsigned Style;
enum {
    STYLE_TONE_MASK = 0xFFU,
    STYLE_BOLD = 1U << 8U,
    STYLE_UNDERLINE = 1U << 9U,
    STYLE_REVERSE = 1U << 10U,
};

bool terminal_is_present(void);
bool terminal_start(Error *error);
void terminal_stop(void);

/* Leaves the terminal as the shell had it, for another program, and takes it back. */
void terminal_lend(void);
void terminal_reclaim(void);

/* Returns when the shell resumes the program. */
void terminal_suspend(void);

/* Has the next terminal_show paint everything, whatever the terminal is believed to hold. */
void terminal_repaint(void);

Area terminal_area(void);

/* Begins a picture, at the size that the terminal has now. */
void terminal_clear(void);

/* The text must be printable, and must fit. */
void terminal_put(int x, int y, const char *text, Style style);
void terminal_blank(int x, int y, int width, Style style);

/* Shows what was put. A negative `cursor_x` hides the cursor. */
void terminal_show(int cursor_x, int cursor_y);

/* The terminal: the only file that knows curses. */
#pragma once

#include "base/error.h"
#include "report/document.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

/* A style is a Tone, with any of these added. */
typedef unsigned Style;
enum {
    STYLE_TONE_MASK = 0xFFU,
    STYLE_BOLD = 1U << 8U,
    STYLE_UNDERLINE = 1U << 9U,
    STYLE_REVERSE = 1U << 10U,
};

typedef enum {
    HAPPENED_NOTHING, /* time passed, or the terminal changed its size */
    HAPPENED_KEY,
    HAPPENED_CLICK,
    HAPPENED_RIGHT_CLICK,
    HAPPENED_HANG_UP, /* or a signal to end */
} Happened;

typedef struct {
    Happened what;
    int32_t key;
    int x;
    int y;
    bool twice; /* both clicks of a double click arrived together */
    int64_t waited_ms;
} Happening;

bool terminal_is_present(void);
bool terminal_start(Error *error);
void terminal_stop(void);

/* Waits for half a second at most. */
Happening terminal_wait(void);

Area terminal_area(void);
void terminal_clear(void);

/* The text must be printable, and must fit. */
void terminal_put(int x, int y, const char *text, Style style);

/* Shows what was put. A negative `cursor_x` hides the cursor. */
void terminal_show(int cursor_x, int cursor_y);

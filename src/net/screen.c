#include "net/screen.h"

#include "base/scan.h"

enum {
    USUAL_WIDTH = 80,
    NARROWEST = 20,
    WIDEST = 250,
    MTTS_ANSI = 1,
};

static const char *const color_types[] = {
    "alacritty", "ansi",  "blowtorch", "cmud",       "color", "cygwin", "foot",
    "konsole",   "linux", "mudlet",    "mushclient", "putty", "rxvt",   "screen",
    "tintin",    "tmux",  "wezterm",   "xterm",      "zmud",
};

Screen screen_plain(void)
{
    return (Screen){.width = USUAL_WIDTH};
}

void screen_learn_width(Screen *screen, int columns)
{
    screen->width = columns == 0 ? USUAL_WIDTH : clamp_int(columns, NARROWEST, WIDEST);
}

static bool mentions(const char *type, const char *name)
{
    for (const char *start = type; *start; start++) {
        const char *at = start;
        if (scan_text(&at, name)) {
            return true;
        }
    }
    return false;
}

void screen_learn_type(Screen *screen, const char *type)
{
    const char *at = type;
    int flags = 0;
    if (scan_word(&at, "MTTS") && scan_count(&at, &flags)) {
        screen->has_color = (flags & MTTS_ANSI) != 0;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(color_types); i++) {
        screen->has_color |= mentions(type, color_types[i]) && !mentions(type, "mono");
    }
}

bool screen_equal(Screen a, Screen b)
{
    return a.width == b.width && a.has_color == b.has_color && a.takes_gmcp == b.takes_gmcp;
}

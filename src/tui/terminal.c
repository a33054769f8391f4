#include "tui/terminal.h"

#include "tui/signals.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Reports of mouse buttons, in the form that has no last column, and marks around pasted text.
 * A terminal that lacks one of these ignores it. */
#define REPORTS_ON "\033[?1000h\033[?1006h\033[?2004h"
#define REPORTS_OFF "\033[?2004l\033[?1006l\033[?1000l"

/* What curses would send, were it safe to call after a crash: plain text, a visible cursor, and
 * the shell's own screen. */
#define LEAVE_SCREEN "\033[m\033[?25h\033[?1049l"

static void send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

/* A tone's colour pair has the tone's number. Without colour, the pairs stay undefined. */
static void start_colors(void)
{
    static const short colors[TONE_COUNT] = {
        [TONE_GOOD] = COLOR_GREEN,    [TONE_CALM] = COLOR_CYAN, [TONE_COOL] = COLOR_BLUE,
        [TONE_NOTICE] = COLOR_YELLOW, [TONE_BAD] = COLOR_RED,   [TONE_DIRE] = COLOR_MAGENTA,
    };
    if (!has_colors() || !text_is_empty(getenv("NO_COLOR"))) {
        return;
    }
    start_color();
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (Tone tone = TONE_GOOD; tone < TONE_COUNT; tone++) {
        init_pair((short)tone, colors[tone], background);
    }
}

bool terminal_is_present(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool terminal_start(Error *error)
{
    /* Campaigns are UTF-8 whatever the locale says, and terminals nearly always are too. */
    setlocale(LC_CTYPE, "");
    if (!text_equal(nl_langinfo(CODESET), "UTF-8") && !setlocale(LC_CTYPE, "C.UTF-8")) {
        return FAIL(error, "the forms need a UTF-8 locale; set LANG to one");
    }
    signals_catch(REPORTS_OFF LEAVE_SCREEN);
    if (text_equal(getenv("TERM"), "dumb") || !newterm(NULL, stdout, stdin)) {
        signals_release();
        return FAIL(error, "the forms cannot drive a terminal of type \"%s\"; set TERM",
                    text_or(getenv("TERM"), ""));
    }
    raw(); /* so that Ctrl-S and Ctrl-C arrive as keys */
    noecho();
    nonl();
    typeahead(-1); /* or curses would leave a picture half drawn when a key is waiting */
    start_colors();
    send(REPORTS_ON);
    return true;
}

static void leave(void)
{
    send(REPORTS_OFF);
    endwin();
}

void terminal_stop(void)
{
    leave();
    signals_release();
}

void terminal_lend(void)
{
    leave();
    signals_stand_aside(true);
}

void terminal_reclaim(void)
{
    refresh();
    signals_stand_aside(false);
    send(REPORTS_ON);
}

void terminal_suspend(void)
{
    terminal_lend();
    signals_suspend();
    terminal_reclaim();
}

void terminal_repaint(void)
{
    clearok(curscr, TRUE);
}

Area terminal_area(void)
{
    return (Area){0, 0, COLS, LINES};
}

void terminal_clear(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
        is_term_resized(size.ws_row, size.ws_col)) {
        resize_term(size.ws_row, size.ws_col);
        terminal_repaint();
    }
    erase();
}

static void set_style(Style style)
{
    Tone tone = style & STYLE_TONE_MASK;
    attr_t attributes = A_NORMAL;
    attributes |= tone == TONE_STRONG || tone == TONE_COOL || (style & STYLE_BOLD) ? A_BOLD : 0;
    /* Some terminals draw dim reversed text as grey on grey, and some drop the reversal. */
    attributes |= tone == TONE_DIM && !(style & STYLE_REVERSE) ? A_DIM : 0;
    attributes |= style & STYLE_UNDERLINE ? A_UNDERLINE : 0;
    attributes |= style & STYLE_REVERSE ? A_REVERSE : 0;
    attr_set(attributes, (short)(tone >= TONE_GOOD && COLOR_PAIRS > TONE_COUNT ? tone : 0), NULL);
}

void terminal_put(int x, int y, const char *text, Style style)
{
    set_style(style);
    mvaddstr(y, x, text);
}

void terminal_blank(int x, int y, int width, Style style)
{
    set_style(style);
    mvhline(y, x, ' ', width);
}

void terminal_show(int cursor_x, int cursor_y)
{
    curs_set(cursor_x >= 0);
    if (cursor_x >= 0) {
        move(cursor_y, cursor_x);
    } else {
        move(LINES - 1, COLS - 1); /* out of the way, where it cannot be hidden */
    }
    refresh();
}

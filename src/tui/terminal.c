#include "tui/terminal.h"

#include "tui/action.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    WAIT_MS = 500,
    ESCAPE_WAIT_MS = 25,
};

static volatile sig_atomic_t asked_to_end;

static void on_signal(int number)
{
    (void)number;
    asked_to_end = 1;
}

static void catch_signals(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    struct sigaction action = {.sa_handler = on_signal};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        sigaction(endings[i], &action, NULL);
    }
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
    catch_signals();
    if (text_equal(getenv("TERM"), "dumb") || !newterm(NULL, stdout, stdin)) {
        return FAIL(error, "the forms cannot drive a terminal of type \"%s\"; set TERM",
                    text_or(getenv("TERM"), ""));
    }
    raw(); /* so that Ctrl-S and Ctrl-C arrive as keys */
    noecho();
    nonl();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_WAIT_MS);
    timeout(WAIT_MS);
    mousemask(BUTTON1_PRESSED | BUTTON3_PRESSED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0);
    start_colors();
    return true;
}

void terminal_stop(void)
{
    endwin();
}

static int32_t key_of(wint_t code, bool is_function_key)
{
    static const struct {
        wint_t code;
        int32_t key;
    } keys[] = {
        {KEY_UP, PRESS_UP},          {KEY_DOWN, PRESS_DOWN},
        {KEY_LEFT, PRESS_LEFT},      {KEY_RIGHT, PRESS_RIGHT},
        {KEY_HOME, PRESS_HOME},      {KEY_END, PRESS_END},
        {KEY_PPAGE, PRESS_PAGE_UP},  {KEY_NPAGE, PRESS_PAGE_DOWN},
        {KEY_BTAB, PRESS_SHIFT_TAB}, {KEY_BACKSPACE, PRESS_BACKSPACE},
        {KEY_DC, PRESS_DELETE},      {KEY_ENTER, PRESS_ENTER},
        {KEY_F(1), PRESS_F1},        {KEY_F(2), PRESS_F2},
        {KEY_F(3), PRESS_F3},        {KEY_F(4), PRESS_F4},
        {KEY_F(10), PRESS_F10},
    };
    if (!is_function_key) {
        return code == 0x7F || code == '\b' ? PRESS_BACKSPACE : (int32_t)code;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].code == code) {
            return keys[i].key;
        }
    }
    return 0;
}

/* Curses reports events that arrive together as one, and hands them out from the newest back. */
static bool came_twice(MEVENT newest)
{
    bool twice = false;
    for (MEVENT earlier; getmouse(&earlier) == OK;) {
        twice |= earlier.bstate == newest.bstate && earlier.x == newest.x && earlier.y == newest.y;
    }
    return twice;
}

/* The wheel acts as the arrow keys. */
static Happening mouse_happening(void)
{
    MEVENT mouse;
    if (getmouse(&mouse) != OK) {
        return (Happening){0};
    }
    Happening click = {.x = mouse.x, .y = mouse.y, .twice = came_twice(mouse)};
    if (mouse.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED)) {
        return (Happening){.what = HAPPENED_KEY,
                           .key = mouse.bstate & BUTTON4_PRESSED ? PRESS_UP : PRESS_DOWN};
    }
    if (mouse.bstate & (BUTTON1_PRESSED | BUTTON3_PRESSED)) {
        click.what = mouse.bstate & BUTTON1_PRESSED ? HAPPENED_CLICK : HAPPENED_RIGHT_CLICK;
    }
    return click;
}

static Happening next_happening(void)
{
    wint_t code = 0;
    int status = asked_to_end ? ERR : get_wch(&code);
    if (status == ERR) {
        return (Happening){.what = asked_to_end || !terminal_is_present() ? HAPPENED_HANG_UP
                                                                          : HAPPENED_NOTHING};
    }
    if (status == KEY_CODE_YES && code == KEY_MOUSE) {
        return mouse_happening();
    }
    /* Raw mode turns off the terminal's own Ctrl-Z, and curses does the rest of suspending. */
    if (status == OK && code == CONTROL('Z')) {
        kill(0, SIGTSTP);
    } else if (status == OK && code == CONTROL('L')) {
        clearok(stdscr, TRUE);
    }
    int32_t key = key_of(code, status == KEY_CODE_YES);
    return (Happening){.what = key ? HAPPENED_KEY : HAPPENED_NOTHING, .key = key};
}

static int64_t milliseconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Happening terminal_wait(void)
{
    int64_t start = milliseconds();
    Happening happening = next_happening();
    happening.waited_ms = milliseconds() - start;
    return happening;
}

Area terminal_area(void)
{
    return (Area){0, 0, COLS, LINES};
}

void terminal_clear(void)
{
    erase();
}

void terminal_put(int x, int y, const char *text, Style style)
{
    Tone tone = style & STYLE_TONE_MASK;
    attr_t attributes = A_NORMAL;
    attributes |= tone == TONE_STRONG || tone == TONE_COOL || (style & STYLE_BOLD) ? A_BOLD : 0;
    attributes |= tone == TONE_DIM ? A_DIM : 0;
    attributes |= style & STYLE_UNDERLINE ? A_UNDERLINE : 0;
    attributes |= style & STYLE_REVERSE ? A_REVERSE : 0;
    attr_set(attributes, (short)(tone >= TONE_GOOD && COLOR_PAIRS > TONE_COUNT ? tone : 0), NULL);
    mvaddstr(y, x, text);
}

void terminal_show(int cursor_x, int cursor_y)
{
    curs_set(cursor_x >= 0);
    move(cursor_y, max_int(0, cursor_x));
    refresh();
}

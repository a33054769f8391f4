/* A stack of screens, and the loop that runs the top one. A dialog is a screen too: ui_run returns
 * when it closes, so that code which asks a question reads straight down. */
#pragma once

#include "game/game.h"
#include "tui/action.h"
#include "tui/keyboard.h"
#include "tui/terminal.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

typedef struct {
    const Binding *(*bindings)(const void *state);
    void (*draw)(Ui *ui, void *state);
    void (*handle)(Ui *ui, void *state, Input input);
    void (*refresh)(Ui *ui, void *state); /* the file changed; may be NULL */
    void (*tick)(Ui *ui, void *state);    /* four times a second at least; may be NULL */
    bool (*has_work)(const void *state);  /* that quitting would lose; may be NULL */
    bool is_dialog;                       /* drawn over the screen below it */
} ScreenType;

struct Screen {
    const ScreenType *type;
    void *state;
    bool closed;
    Screen *below;
};

typedef struct {
    Area area;
    Input input;
} Hotspot;

/* The main screens, by the number key that leads to each. */
typedef enum {
    SECTION_NONE,
    SECTION_CHARACTERS,
    SECTION_ITEMS,
    SECTION_LOCATIONS,
    SECTION_BESTIARY,
    SECTION_MAP,
    SECTION_REPORTS,
    SECTION_FIGHT,
    SECTION_TIMELINE,
    SECTION_SETUP,
    SECTION_PLAY,
    SECTION_END,
} MainSection;

extern const char *const section_names[SECTION_END];

/* The tenth is on 0, which follows 9 on a keyboard. */
static inline int section_digit(MainSection section)
{
    return (int)section % 10;
}

struct Ui {
    Game *game;
    Work *work; /* its arena lasts for one turn of the innermost loop */
    Screen *top;
    MainSection section; /* of the bottom screen, which a number key closes */
    int64_t writes;      /* by this program; each makes the screens refresh */
    Action passed;       /* by a screen that has closed */
    bool quitting;
    bool asking_to_quit;
    bool showing_help;
    bool hung_up; /* quitting without the GM's say */

    char message[ERROR_MESSAGE_SIZE]; /* shown until the next key */
    Tone message_tone;

    /* Set while drawing. */
    const Screen *drawing;
    LIST(Hotspot) hotspots;
    int cursor_x;
    int cursor_y;

    Keyboard keyboard;
    Occurrence last_click;
    int64_t idle_ms; /* since that click; drawing does not count, however slow it is */
};

void ui_run(Ui *ui, const ScreenType *type, void *state);
void ui_close(Ui *ui);

/* Closes the top screen, and has the one below it handle this action next. */
void ui_close_and_pass(Ui *ui, Action action);

/* Whether this is one of the main screens, with nothing below it to go back to. */
static inline bool ui_is_main(const Ui *ui, const Screen *screen)
{
    return ui->section != SECTION_NONE && !screen->below;
}

/* Work on the campaign whose results outlast the turn, in an arena of the caller's. */
static inline Work ui_work_in(const Ui *ui, Arena *arena)
{
    return (Work){.db = ui->work->db, .arena = arena, .error = ui->work->error};
}

/* For rolls that must come out the same each time that a preview is made. */
static inline Random ui_new_seed(Ui *ui)
{
    return (Random){random_bits(&ui->game->random)};
}

void ui_say(Ui *ui, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);

/* Shows the work's error, unless `ok`. Returns `ok`. */
bool ui_check(Ui *ui, bool ok);

/* Runs a command as one undo step. */
bool ui_command(Ui *ui, const Command *command);

/* The same for several: all of them or none. Without a label, their events name the step. */
bool ui_commands(Ui *ui, const Command *commands, size_t count, const char *label);

/* The two halves of that, for commands that depend on what earlier ones made. `ok` says whether the
 * step began and all its commands were applied. */
bool ui_begin_step(Ui *ui);
bool ui_end_step(Ui *ui, bool ok, const char *label);

/* Runs COMMAND_UNDO or COMMAND_REDO, and names the change. */
void ui_step_through_history(Ui *ui, CommandType which);

/* While drawing: what a click on this area means. */
void ui_hotspot(Ui *ui, Area area, Action action, int index);

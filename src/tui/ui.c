#include "tui/ui.h"

#include "db/backup_schedule.h"
#include "db/campaign_file.h"
#include "tui/frame.h"
#include "tui/help.h"
#include "tui/signals.h"
#include "tui/widget/dialog.h"
#include "tui/widget/picker.h"
#include "tui/widget/search_bar.h"

#include <stdio.h>
#include <time.h>

enum {
    NARROWEST = 50,
    LOWEST = 14,
    DOUBLE_CLICK_MS = 400,
};

const char *const section_names[SECTION_END] = {
    [SECTION_CHARACTERS] = "Characters",
    [SECTION_ITEMS] = "Items",
    [SECTION_LOCATIONS] = "Locations",
    [SECTION_BESTIARY] = "Bestiary",
    [SECTION_MAP] = "Map",
    [SECTION_REPORTS] = "Reports",
    [SECTION_FIGHT] = "Fight",
    [SECTION_TIMELINE] = "Timeline",
    [SECTION_SETUP] = "Setup",
    [SECTION_PLAY] = "Play",
};

void ui_close(Ui *ui)
{
    ui->top->closed = true;
}

void ui_close_and_pass(Ui *ui, Action action)
{
    ui->passed = action;
    ui_close(ui);
}

void ui_say(Ui *ui, Tone tone, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *text = text_vformat(ui->work->arena, format, values);
    va_end(values);
    snprintf(ui->message, sizeof ui->message, "%s", text);
    ui->message_tone = tone;
}

bool ui_check(Ui *ui, bool ok)
{
    if (!ok) {
        ui_say(ui, TONE_BAD, "%s", ui->work->error->message);
    }
    return ok;
}

bool ui_command(Ui *ui, const Command *command)
{
    return ui_commands(ui, command, 1, NULL);
}

bool ui_commands(Ui *ui, const Command *commands, size_t count, const char *label)
{
    bool ok = ui_begin_step(ui);
    for (size_t i = 0; ok && i < count; i++) {
        ok = game_apply(ui->game, &commands[i]);
    }
    return ui_end_step(ui, ok, label);
}

bool ui_begin_step(Ui *ui)
{
    ui->game->now = time(NULL);
    ui->writes++;
    return game_begin(ui->game);
}

bool ui_end_step(Ui *ui, bool ok, const char *label)
{
    if (!ok) {
        game_abandon(ui->game);
    }
    return ui_check(ui, ok && game_commit(ui->game, label));
}

void ui_hotspot(Ui *ui, Area area, Action action, int index)
{
    LIST_PUSH(ui->work->arena, &ui->hotspots, (Hotspot){area, {.action = action, .index = index}});
}

static void draw_from(Ui *ui, const Screen *screen)
{
    if (screen->type->is_dialog && screen->below) {
        draw_from(ui, screen->below);
    } else if (screen->type->is_dialog) {
        ui->drawing = screen;
        draw_frame(ui, (Frame){.title = "Starting"});
    }
    /* Only the top screen takes clicks and has the cursor. */
    ui->hotspots.items = NULL;
    ui->hotspots.count = ui->hotspots.capacity = 0;
    ui->cursor_x = -1;
    ui->drawing = screen;
    screen->type->draw(ui, screen->state);
}

static void draw(Ui *ui)
{
    Area all = terminal_area();
    terminal_clear();
    if (all.width < NARROWEST || all.height < LOWEST) {
        ui->hotspots.count = 0;
        ui->cursor_x = -1;
        draw_wrapped(ui, all, "The terminal is too small. Nothing is lost: make it larger.",
                     TONE_NOTICE);
    } else {
        draw_from(ui, ui->top);
        draw_footer(ui, ui->top->type->bindings(ui->top->state));
    }
    terminal_show(ui->cursor_x, ui->cursor_y);
}

static void quit(Ui *ui)
{
    bool has_work = false;
    for (const Screen *screen = ui->top; screen; screen = screen->below) {
        has_work |= screen->type->has_work && screen->type->has_work(screen->state);
    }
    if (ui->asking_to_quit) {
        return;
    }
    ui->asking_to_quit = true;
    ui->quitting |=
        !has_work || dialog_confirm(ui, "Quit", "Quit, and discard the unsaved changes?");
    ui->asking_to_quit = false;
}

static void toggle_help(Ui *ui)
{
    if (ui->showing_help) {
        ui_close(ui);
        return;
    }
    ui->showing_help = true;
    help_show(ui, ui->top->type->bindings(ui->top->state));
    ui->showing_help = false;
}

void ui_step_through_history(Ui *ui, CommandType which)
{
    if (ui_command(ui, &(Command){.type = which})) {
        ui_say(ui, TONE_GOOD, "%s: %s", which == COMMAND_UNDO ? "Undid" : "Redid",
               ui->game->events.items[0].text);
    }
}

/* It follows whatever the screen has said of the change. */
static void add_notice(Ui *ui)
{
    char *notice = ui->game->notice;
    if (*notice) {
        ui_say(ui, TONE_NOTICE, "%s%s%s", ui->message, *ui->message ? " " : "", notice);
        *notice = '\0';
    }
    const char *warning = backup_take_warning(ui->work);
    if (warning) {
        ui_say(ui, TONE_NOTICE, "%s%sBut %s.", ui->message, *ui->message ? " " : "", warning);
    }
}

static void dispatch(Ui *ui, Input input)
{
    const Screen *screen = ui->top;
    if (input.action == ACTION_QUIT) {
        quit(ui);
    } else if (input.action == ACTION_SUSPEND) {
        terminal_suspend();
    } else if (input.action == ACTION_REPAINT) {
        terminal_repaint();
    } else if (input.action == ACTION_HELP) {
        toggle_help(ui);
    } else if (input.action == ACTION_UNDO || input.action == ACTION_REDO) {
        ui_step_through_history(ui, input.action == ACTION_UNDO ? COMMAND_UNDO : COMMAND_REDO);
    } else if (input.action == ACTION_SECTION) {
        ui->section = (MainSection)input.index;
        ui_close(ui);
    } else if (input.action != ACTION_NONE) {
        screen->type->handle(ui, screen->state, input);
    }
    add_notice(ui);
}

static void offer_row_actions(Ui *ui)
{
    ValueList actions = {0};
    for (const Binding *binding = ui->top->type->bindings(ui->top->state); binding->action;
         binding++) {
        if (binding->on_row) {
            const char *text =
                text_format(ui->work->arena, "%-6s %s", binding->label, binding->help);
            LIST_PUSH(ui->work->arena, &actions, value_reference(binding->action, text));
        }
    }
    Value chosen = value_null();
    if (actions.count > 0 && picker_choose(ui, "Do what?", actions, "", &chosen)) {
        dispatch(ui, (Input){.action = (Action)chosen.number});
    }
}

static Input input_of_key(const Ui *ui, int32_t key)
{
    const Binding *bindings = ui->top->type->bindings(ui->top->state);
    bool has_sections = ui_is_main(ui, ui->top) && bindings != search_bindings;
    for (MainSection section = SECTION_CHARACTERS; section < SECTION_END; section++) {
        if (has_sections && key == '0' + section_digit(section)) {
            return (Input){.action = ACTION_SECTION, .index = (int)section};
        }
    }
    return input_for_key(bindings, key);
}

static void click(Ui *ui, Occurrence occurrence)
{
    Input input = {0};
    for (size_t i = 0; i < ui->hotspots.count; i++) {
        const Hotspot *hotspot = &ui->hotspots.items[i];
        /* The last one drawn wins, but nothing covers the text that is being typed. */
        if (input.action != ACTION_PLACE_CURSOR &&
            area_holds(hotspot->area, occurrence.x, occurrence.y)) {
            input = hotspot->input;
            input.column = occurrence.x - hotspot->area.x;
        }
    }
    bool again = occurrence.y == ui->last_click.y && occurrence.x == ui->last_click.x &&
                 ui->idle_ms < DOUBLE_CLICK_MS;
    ui->last_click = again ? (Occurrence){0} : occurrence;
    ui->idle_ms = 0;
    dispatch(ui, input);
    if (input.action == ACTION_POINT && occurrence.what == HAPPENED_RIGHT_CLICK) {
        offer_row_actions(ui);
    } else if (input.action == ACTION_POINT && again) {
        dispatch(ui, input_of_key(ui, PRESS_ENTER));
    }
}

static void react(Ui *ui, Occurrence occurrence)
{
    ui->idle_ms += occurrence.waited_ms;
    if (occurrence.what == HAPPENED_NOTHING) {
        return;
    }
    ui->message[0] = '\0';
    if (occurrence.what == HAPPENED_HANG_UP) {
        ui->quitting = ui->hung_up = true;
    } else if (occurrence.what == HAPPENED_KEY) {
        dispatch(ui, input_of_key(ui, occurrence.key));
    } else if (occurrence.what == HAPPENED_PASTE) {
        dispatch(ui, (Input){.action = ACTION_PASTE, .text = occurrence.text});
    } else {
        click(ui, occurrence);
    }
}

/* Only the top screen is refreshed: one below it is in the middle of handling a key. */
static void follow_the_file(Ui *ui, int64_t *seen)
{
    int64_t version = 0;
    if (ui->top->type->refresh && db_outside_version(ui->work, &version) &&
        version + ui->writes != *seen) {
        *seen = version + ui->writes;
        ui->top->type->refresh(ui, ui->top->state);
    }
}

static bool is_typing(const Ui *ui, int32_t key)
{
    return key && input_of_key(ui, key).action == ACTION_TYPE;
}

static bool is_running(const Ui *ui)
{
    return !ui->top->closed && !ui->quitting;
}

/* Draws, waits and reacts. Returns whether it was a character being typed. */
static bool take_input(Ui *ui, bool after_typing)
{
    if (signals_ask_to_suspend()) {
        terminal_suspend();
    }
    /* Any other input may depend on what was drawn, such as a click or a page's height. */
    if (!after_typing || !is_typing(ui, keyboard_peek(&ui->keyboard))) {
        draw(ui);
    }
    Occurrence occurrence = keyboard_wait(&ui->keyboard, ui->work->arena);
    bool typed = is_typing(ui, occurrence.key);
    react(ui, occurrence);
    if (ui->passed && !ui->top->closed) {
        Input passed = {.action = ui->passed};
        ui->passed = ACTION_NONE;
        dispatch(ui, passed);
    }
    return typed;
}

void ui_run(Ui *ui, const ScreenType *type, void *state)
{
    Screen screen = {.type = type, .state = state, .below = ui->top};
    int64_t seen = -1;
    bool typed = false;
    ui->top = &screen;
    ui->last_click = (Occurrence){0}; /* both clicks of a double click are on one screen */
    while (is_running(ui)) {
        Scratch scratch = scratch_begin(ui->work);
        ui->work->rules = NULL; /* those that a screen below has read may be out of date */
        follow_the_file(ui, &seen);
        if (type->tick) {
            type->tick(ui, state);
        }
        /* A screen that closes as it refreshes must not take the next one's key. */
        if (is_running(ui)) {
            typed = take_input(ui, typed);
        }
        scratch_end(ui->work, scratch);
    }
    ui->top = screen.below;
    ui->last_click = (Occurrence){0};
}

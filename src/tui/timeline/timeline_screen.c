#include "tui/timeline/timeline_screen.h"

#include "tui/form/form.h"
#include "tui/timeline/clock_actions.h"
#include "tui/timeline/stay_actions.h"
#include "tui/timeline/timeline_draw.h"
#include "tui/widget/record_picker.h"
#include "tui/widget/time_dialog.h"

enum {
    ACTION_ZOOM_IN = ACTION_AFTER_STAYS,
    ACTION_ZOOM_OUT,
    ACTION_EARLIER,
    ACTION_LATER,
    ACTION_GO,
    ACTION_NOW,
    ACTION_SET_CLOCK,
    ACTION_ADVANCE,
    ACTION_REST,
    ACTION_REST_TENDED,
};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", NULL, "Open the character's form"},
        {ACTION_ZOOM_IN, {'+', '='}, false, "+-", "zoom", "Zoom in or out, from hours to years"},
        {ACTION_ZOOM_OUT, {'-'}, false, NULL, NULL, NULL},
        {ACTION_NEXT, {']', PRESS_CONTROL_RIGHT}, false, "[]", "visit",
         "The previous or next visit; also Shift-Tab and Tab"},
        {ACTION_PREVIOUS, {'[', PRESS_CONTROL_LEFT}, false, NULL, NULL, NULL},
        STAY_BINDINGS,
        {ACTION_EARLIER, {'<'}, false, "<>", NULL, "Move the stay a column earlier or later"},
        {ACTION_LATER, {'>'}, false, NULL, NULL, NULL},
        {ACTION_ADVANCE, {'w'}, false, "w", "wait", "Advance the clock"},
        {ACTION_SET_CLOCK, {'c'}, false, "c", "clock", "Set the clock, offering the cursor's time"},
        {ACTION_REST, {'s'}, false, "s", "rest", "Rest, and heal the party"},
        {ACTION_REST_TENDED, {'S'}, false, "S", NULL, "Rest under long-term care"},
        {ACTION_GO, {'g'}, false, "g", "go to", "Go to a typed time"},
        {ACTION_NOW, {'.'}, false, ".", "now", "Go to the present"},
        {ACTION_SEARCH, {'/'}, false, "/", "find", "Find a character"},
        UNDO_BINDING(NULL),
        REDO_BINDING(NULL),
        HELP_BINDING("help"),
        QUIT_BINDING("quit"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

/* A column shows the last visit that it holds, so that is the one for the cursor to be on. */
static void go_to_column(Ui *ui, Timeline *timeline, int column)
{
    int64_t start = axis_time(&timeline->axis, column);
    Visit last;
    if (timeline_visit_at(ui, timeline, axis_time(&timeline->axis, column + 1) - 1, &last)) {
        timeline_go(ui, timeline, last.period.from > start ? last.period.from : start);
    }
}

static void go_to_visit(Ui *ui, Timeline *timeline, bool next)
{
    Visit visit;
    if (!timeline_visit_at(ui, timeline, next ? timeline->time : timeline->time - 1, &visit)) {
        return;
    }
    int64_t time = next ? visit.period.until : visit.period.from;
    if (time == BEFORE_ALL || time == AFTER_ALL) {
        ui_say(ui, TONE_NOTICE, "There is no %s visit.", next ? "later" : "earlier");
    } else {
        timeline_go(ui, timeline, time);
    }
}

static void find_character(Ui *ui, Timeline *timeline)
{
    int64_t character = timeline_character(timeline).number;
    if (record_picker_choose(ui, "Whose lane?", (Listing){.kind = KIND_CHARACTER}, NULL,
                             &character)) {
        timeline_select(timeline, character);
    }
}

/* False for an input that is no move. */
static bool move_cursor(Ui *ui, Timeline *timeline, Input input)
{
    TimeAxis *axis = &timeline->axis;
    switch (input.action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
        go_to_column(ui, timeline,
                     axis_column(axis, timeline->time) + (input.action == ACTION_LEFT ? -1 : 1));
        return true;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        go_to_visit(ui, timeline, input.action == ACTION_NEXT);
        return true;
    case ACTION_POINT:
        timeline->lanes.selected = input.index;
        if (input.column >= LANE_NAME_WIDTH) {
            go_to_column(ui, timeline, input.column - LANE_NAME_WIDTH);
        }
        return true;
    case ACTION_ZOOM_IN:
    case ACTION_ZOOM_OUT:
        axis->zoom += input.action == ACTION_ZOOM_IN ? -1 : 1;
        axis->zoom = clamp_int(axis->zoom, 0, ZOOM_FURTHEST);
        axis_centre(axis, timeline->time);
        return true;
    case ACTION_GO:
        dialog_time(ui, "Go to", "When?", &timeline->time);
        return true;
    case ACTION_NOW:
        timeline->time = timeline->clock.now;
        return true;
    case ACTION_SEARCH:
        find_character(ui, timeline);
        return true;
    default:
        return list_cursor_handle(&timeline->lanes, input, timeline->characters.count);
    }
}

/* True if the clock has moved. */
static bool move_clock(Ui *ui, const Timeline *timeline, Action action)
{
    switch (action) {
    case ACTION_SET_CLOCK:
        return clock_ask_to_set(ui, timeline->time);
    case ACTION_ADVANCE:
        return clock_ask_to_advance(ui);
    case ACTION_REST:
    case ACTION_REST_TENDED:
        return clock_ask_to_rest(ui, action == ACTION_REST_TENDED);
    default:
        return false;
    }
}

/* A stay that lands on the start of another is hidden by it, so further nudges keep hold of it. */
static void nudge(Ui *ui, Timeline *timeline, StayId held, int64_t seconds)
{
    Visit visit = {.period.from = timeline->time};
    if (held.id ? !ui_check(ui, stay_load(ui->work, held, &visit.stay))
                : !timeline_visit_at(ui, timeline, timeline->time, &visit)) {
        return;
    }
    int64_t start = visit.period.from == BEFORE_ALL ? visit.stay.arrived : visit.period.from;
    if (stay_shift(ui, visit.stay, seconds)) {
        timeline_go(ui, timeline, start + seconds);
        timeline->nudged = visit.stay.id;
    }
}

static void act_on_visit(Ui *ui, Timeline *timeline, Action action)
{
    Visit visit;
    if (!timeline_visit_at(ui, timeline, timeline->time, &visit)) {
        return;
    }
    StayTarget target = {
        .character = timeline_character(timeline), .time = timeline->time, .stay = visit.stay};
    if (stay_act(ui, &target, action)) {
        timeline_go(ui, timeline, target.time);
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    Timeline *timeline = state;
    Value character = timeline_character(timeline);
    StayId held = timeline->nudged;
    timeline->nudged = (StayId){0};
    if (move_clock(ui, timeline, input.action)) {
        timeline_reload(ui, timeline);
        timeline->time = timeline->clock.now;
    } else if (character.type && input.action == ACTION_OPEN) {
        form_open(ui, KIND_CHARACTER, character.number, "whereabouts");
    } else if (input.action == ACTION_EARLIER || input.action == ACTION_LATER) {
        int64_t step = axis_step(&timeline->axis);
        nudge(ui, timeline, held, input.action == ACTION_EARLIER ? -step : step);
    } else if (character.type && !move_cursor(ui, timeline, input)) {
        act_on_visit(ui, timeline, input.action);
    }
}

static void draw(Ui *ui, void *state)
{
    timeline_draw(ui, state);
}

static void refresh(Ui *ui, void *state)
{
    timeline_reload(ui, state);
}

void timeline_screen_run(Ui *ui, Timeline *timeline)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = refresh};
    timeline->nudged = (StayId){0};
    ui_run(ui, &type, timeline);
}

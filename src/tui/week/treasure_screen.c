#include "tui/week/treasure_screen.h"

#include "game/generate/treasure_plan.h"
#include "rules/measure.h"
#include "rules/rating.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/record_picker.h"

enum {
    ACTION_REROLL = ACTION_OWN,
    ACTION_REROLL_ALL,
};

typedef struct {
    Parcel *parcel;
    size_t find;
} PlannedLine;

typedef struct {
    int64_t zone;
    TreasurePlan plan; /* has an arena of its own */
    LIST(PlannedLine) lines;
    ListCursor cursor;
} TreasureScreen;

static const Column columns[] = {
    {"Room", false, 14}, {"Kept", false, 13}, {"Item", false, 0},
    {"Qty", true, 5},    {"Value", true, 10},
};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_REROLL, {'r'}, true, "r", "reroll line",
         "Find something else of this line's worth"},
        {ACTION_DELETE, {'d', PRESS_DELETE}, true, "d", "drop", "Leave this line out"},
        {ACTION_REROLL_ALL, {'R'}, false, "R", "reroll all", "Roll the whole zone afresh"},
        SAVE_BINDING("place", "Place it all"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Leave, and place nothing"},
        HELP_BINDING("help"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static void list_lines(TreasureScreen *screen)
{
    TreasurePlan *plan = &screen->plan;
    screen->lines.count = 0;
    for (size_t i = 0; i < plan->parcels.count; i++) {
        for (size_t find = 0; find < plan->parcels.items[i].finds.count; find++) {
            LIST_PUSH(plan->arena, &screen->lines, (PlannedLine){&plan->parcels.items[i], find});
        }
    }
}

/* Without a new plan to show, it says why and keeps the old one. */
static bool roll_all(Ui *ui, TreasureScreen *screen)
{
    Work work = ui_work_in(ui, arena_new());
    TreasurePlan plan = {0};
    bool ok = ui_check(ui, db_begin_read(&work) &&
                               treasure_plan(&work, screen->zone, &ui->game->random, &plan));
    db_rollback(work.db);
    if (ok && plan.parcels.count == 0) {
        ui_say(ui, TONE_GOOD, "%s. Nothing to add.", treasure_plan_summary(work.arena, &plan));
    }
    if (!ok || plan.parcels.count == 0) {
        arena_free(work.arena);
        return false;
    }
    arena_free(screen->plan.arena);
    *screen = (TreasureScreen){.zone = screen->zone, .plan = plan};
    list_lines(screen);
    return true;
}

static Find find_of(PlannedLine line)
{
    return line.parcel->finds.items[line.find];
}

/* A room and a keeper are named on their first line in view. */
static void draw_line(Ui *ui, const TreasureScreen *screen, int index, Area row)
{
    Arena *arena = ui->work->arena;
    const Parcel *parcel = screen->lines.items[index].parcel;
    const Parcel *above = index > screen->cursor.top ? screen->lines.items[index - 1].parcel : NULL;
    Find find = find_of(screen->lines.items[index]);
    bool is_magic = find.thing->sort >= FIND_MAGIC_ARMS && find.thing->sort != FIND_COIN;
    const char *cells[] = {
        above && above->room.number == parcel->room.number ? "" : parcel->room.text,
        above == parcel ? "" : parcel_keeping(arena, parcel),
        find.thing->name,
        text_thousands(arena, find.quantity),
        money_format(arena, find_value_cp(find)),
    };
    Style selection = index == screen->cursor.selected ? STYLE_REVERSE : 0;
    draw_cells(ui, row, columns, COUNT_OF(columns), cells,
               (is_magic ? TONE_COOL : TONE_PLAIN) | selection);
}

static const char *note_of(Arena *arena, const TreasureScreen *screen)
{
    if (screen->lines.count == 0) {
        return "Every line is dropped. R rolls afresh.";
    }
    PlannedLine line = screen->lines.items[screen->cursor.selected];
    const Findable *thing = find_of(line).thing;
    return text_format(arena, "%s (%s; %s). %s", thing->name, line.parcel->room.text,
                       parcel_keeping(arena, line.parcel), text_or(thing->about, ""));
}

static void draw(Ui *ui, void *state)
{
    TreasureScreen *screen = state;
    Arena *arena = ui->work->arena;
    const TreasurePlan *plan = &screen->plan;
    Area inside = draw_frame(
        ui, (Frame){"Generate treasure", TONE_NOTICE, note_of(arena, screen), TONE_CALM});
    const char *verdict = treasure_verdict(treasure_plan_total_cp(plan), plan->survey->expected_cp);
    draw_text(ui, area_row(inside, 0), treasure_plan_summary(arena, plan), tone_of_word(verdict));
    draw_header_row(ui, area_row(inside, 1), columns, COUNT_OF(columns));
    Area rows = area_below(inside, 2);
    ListCursor *cursor = &screen->cursor;
    list_cursor_fit(cursor, screen->lines.count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, screen->lines.count); i++) {
        draw_line(ui, screen, i, list_cursor_row(ui, cursor, rows, i));
    }
    list_cursor_draw_marks(ui, cursor, rows, screen->lines.count);
}

static void change_line(Ui *ui, TreasureScreen *screen, Action action)
{
    PlannedLine line = screen->lines.items[screen->cursor.selected];
    if (action == ACTION_REROLL) {
        treasure_plan_reroll(&screen->plan, line.parcel, line.find, &ui->game->random);
    } else {
        treasure_plan_drop(line.parcel, line.find);
    }
    list_lines(screen);
    list_cursor_fit(&screen->cursor, screen->lines.count, screen->cursor.height);
}

static void commit(Ui *ui, const TreasureScreen *screen)
{
    Arena *arena = ui->work->arena;
    Command place = {.type = COMMAND_TREASURE, .treasure = &screen->plan};
    if (ui_commands(ui, &place, 1, treasure_plan_label(arena, &screen->plan))) {
        ui_say(ui, TONE_GOOD, "Placed. %s.", treasure_plan_summary(arena, &screen->plan));
        ui_close(ui);
    }
}

static bool has_work(const void *state)
{
    const TreasureScreen *screen = state;
    return screen->lines.count > 0;
}

static void handle(Ui *ui, void *state, Input input)
{
    TreasureScreen *screen = state;
    if (input.action == ACTION_REROLL_ALL) {
        roll_all(ui, screen);
    } else if (input.action == ACTION_BACK) {
        dialog_leave(ui, has_work(screen) ? "this treasure" : NULL);
    } else if (!has_work(screen) ||
               list_cursor_handle(&screen->cursor, input, screen->lines.count)) {
        return;
    } else if (input.action == ACTION_REROLL || input.action == ACTION_DELETE) {
        change_line(ui, screen, input.action);
    } else if (input.action == ACTION_SAVE) {
        commit(ui, screen);
    }
}

void treasure_screen_run(Ui *ui, int64_t zone)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .has_work = has_work};
    TreasureScreen screen = {.zone = zone, .plan = {.arena = arena_new()}};
    bool has_zone = zone || record_picker_choose(ui, "Treasure for which zone?",
                                                 (Listing){.kind = KIND_ZONE}, NULL, &screen.zone);
    if (has_zone && roll_all(ui, &screen)) {
        ui_run(ui, &type, &screen);
    }
    arena_free(screen.plan.arena);
}

void treasure_screen_open(Ui *ui)
{
    treasure_screen_run(ui, 0);
}

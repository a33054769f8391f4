#include "tui/tools/history.h"

#include "report/view/history_steps.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/list_cursor.h"

enum {
    WIDTH_FOR_DATES = 70
};

/* Rows run from the newest step to the oldest, and one more stands for the time before them all.
 * The GM's undone steps are all above its done ones, and players' steps lie anywhere among them. */
typedef struct {
    Arena *arena; /* emptied by each reload */
    Table steps;
    int present; /* the row of the step that an undo would take back, or else the last row */
    ListCursor cursor;
} History;

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "go to this step",
         "Undo or redo until the campaign is as this step left it"},
        UNDO_BINDING("undo"),
        REDO_BINDING("redo"),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close the history"},
        HELP_BINDING("help"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static int step_count(const History *history)
{
    return (int)history->steps.rows.count;
}

static Value step_value(const History *history, int row, HistoryColumn column)
{
    return history->steps.rows.items[step_count(history) - 1 - row][column];
}

static const char *step_text(const History *history, int row, HistoryColumn column)
{
    return row < step_count(history) ? step_value(history, row, column).text : "";
}

/* 0 for the last row, and higher for each newer step. */
static int64_t step_number(const History *history, int row)
{
    return row < step_count(history) ? step_value(history, row, HISTORY_STEP).number : 0;
}

static bool step_is(const History *history, int row, const char *state)
{
    return text_equal(step_text(history, row, HISTORY_STATE), state);
}

/* If that step is gone, the row of the next older one. */
static int row_of_step(const History *history, int64_t number)
{
    int row = 0;
    while (step_number(history, row) > number) {
        row++;
    }
    return row;
}

static void reload(Ui *ui, void *state)
{
    History *history = state;
    bool follows_present = history->cursor.selected == history->present;
    int64_t selected = step_number(history, history->cursor.selected);
    arena_reset(history->arena);
    Work work = ui_work_in(ui, history->arena);
    if (!ui_check(ui, history_steps(&work, &history->steps))) {
        history->steps = (Table){0};
    }
    history->present = 0;
    while (history->present < step_count(history) && !step_is(history, history->present, "done")) {
        history->present++;
    }
    history->cursor.selected = follows_present ? history->present : row_of_step(history, selected);
}

static const char *label_of(const History *history, int row)
{
    if (row < step_count(history)) {
        return step_text(history, row, HISTORY_LABEL);
    }
    return row > 0 ? "(before these steps)" : "(nothing has been changed yet)";
}

static void draw_step(Ui *ui, const History *history, int row, Area area, const Column *columns,
                      size_t column_count)
{
    const char *mark = step_text(history, row, HISTORY_STATE);
    Tone tone = step_is(history, row, "played") ? TONE_CALM : TONE_DIM;
    if (row == history->present) {
        mark = "now";
        tone = TONE_STRONG;
    } else if (step_is(history, row, "done")) {
        mark = "";
        tone = TONE_PLAIN;
    }
    const char *const cells[] = {mark, label_of(history, row),
                                 step_text(history, row, HISTORY_ACTOR),
                                 step_text(history, row, HISTORY_TIME)};
    Style selection = row == history->cursor.selected ? STYLE_REVERSE : 0;
    draw_cells(ui, area, columns, column_count, cells, tone | selection);
}

static void draw(Ui *ui, void *state)
{
    static const Column columns[] = {
        {"", false, 6}, {"What", false, 0}, {"Who", false, 12}, {"When", false, 16}};
    History *history = state;
    ListCursor *cursor = &history->cursor;
    Arena *arena = ui->work->arena;
    const char *title =
        text_format(arena, "History · %s", text_counted(arena, step_count(history), "step"));
    Area inside =
        draw_frame(ui, (Frame){title, TONE_COOL, label_of(history, cursor->selected), TONE_CALM});
    size_t column_count = COUNT_OF(columns) - (inside.width < WIDTH_FOR_DATES);
    draw_header_row(ui, area_row(inside, 0), columns, column_count);

    Area rows = area_below(inside, 1);
    size_t count = history->steps.rows.count + 1;
    list_cursor_fit(cursor, count, rows.height);
    for (int row = cursor->top; row < list_cursor_end(cursor, count); row++) {
        draw_step(ui, history, row, list_cursor_row(ui, cursor, rows, row), columns, column_count);
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}

/* The GM's steps and how each stands, as one text. */
static const char *own_steps(Arena *arena, const History *history)
{
    Buffer text = {.arena = arena};
    for (int row = 0; row < step_count(history); row++) {
        if (!step_is(history, row, "played")) {
            buffer_format(&text, "%s %s %s\n",
                          value_plain(arena, step_value(history, row, HISTORY_STEP)),
                          step_text(history, row, HISTORY_STATE), label_of(history, row));
        }
    }
    return buffer_text(&text);
}

/* The question may have stood for long, while another program added steps of its own. What players
 * have added changes no count. */
static bool check_unchanged(Work *work, const History *history)
{
    History now = {0};
    return history_steps(work, &now.steps) &&
           (text_equal(own_steps(work->arena, &now), own_steps(work->arena, history)) ||
            FAIL(work->error, "another program has just changed the campaign; look again"));
}

/* All the steps, or none. */
static bool retrace(Ui *ui, const History *history, bool undo, int count)
{
    Game *game = ui->game;
    bool ok = ui_begin_step(ui) && check_unchanged(ui->work, history);
    for (int i = 0; ok && i < count; i++) {
        ok = game_apply(game, &(Command){.type = undo ? COMMAND_UNDO : COMMAND_REDO});
    }
    if (!ok) {
        game_abandon(game);
        return FAIL_WITHIN(ui->work->error, "Nothing was %s", undo ? "undone" : "redone");
    }
    return game_commit(game, NULL);
}

/* The labels of the steps to undo or redo on the way to a row, in the order that they are taken. */
static TextList steps_on_the_way(Arena *arena, const History *history, int target)
{
    TextList labels = {0};
    for (int row = history->present; row < target; row++) {
        if (step_is(history, row, "done")) {
            LIST_PUSH(arena, &labels, label_of(history, row));
        }
    }
    for (int row = history->present - 1; row >= target; row--) {
        if (step_is(history, row, "undone")) {
            LIST_PUSH(arena, &labels, label_of(history, row));
        }
    }
    return labels;
}

static void go_to_selected(Ui *ui, const History *history)
{
    Arena *arena = ui->work->arena;
    int target = history->cursor.selected;
    TextList labels = steps_on_the_way(arena, history, target);
    if (labels.count == 0) {
        ui_say(ui, TONE_NOTICE, "%s",
               step_is(history, target, "played")
                   ? "That is a player's step, and those are never undone."
                   : "The campaign is at this step now. z undoes it.");
        return;
    }
    bool undo = target > history->present;
    int count = (int)labels.count;
    const char *steps = text_counted(arena, count, "step");
    const char *question = text_format(arena, "%s\n%s %s?", text_join(arena, labels, "\n"),
                                       undo ? "Undo" : "Redo", steps);
    if (dialog_confirm(ui, undo ? "Go back" : "Go forward", question) &&
        ui_check(ui, retrace(ui, history, undo, count))) {
        ui_say(ui, TONE_GOOD, "%s %s.", undo ? "Undid" : "Redid", steps);
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    History *history = state;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_OPEN) {
        go_to_selected(ui, history);
    } else {
        list_cursor_handle(&history->cursor, input, history->steps.rows.count + 1);
    }
}

void history_open(Ui *ui)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = reload};
    History history = {.arena = arena_new()};
    ui_run(ui, &type, &history);
    arena_free(history.arena);
}

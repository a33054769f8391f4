#include "tui/tools/history.h"

#include "report/history_steps.h"
#include "tui/draw.h"
#include "tui/widget/dialog.h"
#include "tui/widget/list_cursor.h"

#include <stdlib.h>

enum {
    WIDTH_FOR_DATES = 70
};

/* Rows run from the newest step to the oldest, and one more stands for the time before them all.
 * The undone steps are the first rows, so their count is also the row of the present. */
typedef struct {
    Arena *arena; /* emptied by each reload */
    Table steps;
    int undone;
    ListCursor cursor;
} History;

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "go to this step",
         "Undo or redo until the campaign is as this step left it"},
        {ACTION_UNDO, {'z'}, false, "z", "undo", "Undo one step"},
        {ACTION_REDO, {'Z'}, false, "Z", "redo", "Redo one step"},
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Close the history"},
        {ACTION_HELP, {'?'}, false, "?", "help", NULL},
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

static const char *step_text(const History *history, int row, HistoryColumn column)
{
    return history->steps.rows.items[step_count(history) - 1 - row][column].text;
}

static void reload(Ui *ui, void *state)
{
    History *history = state;
    bool follows_present = history->cursor.selected == history->undone;
    arena_reset(history->arena);
    Work work = {.db = ui->work->db, .arena = history->arena, .error = ui->work->error};
    if (!ui_check(ui, history_steps(&work, &history->steps))) {
        history->steps = (Table){0};
    }
    history->undone = 0;
    for (int row = 0; row < step_count(history); row++) {
        history->undone += text_equal(step_text(history, row, HISTORY_STATE), "undone");
    }
    int selected = follows_present ? history->undone : history->cursor.selected;
    history->cursor.selected = min_int(selected, step_count(history));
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
    bool is_step = row < step_count(history);
    bool is_undone = row < history->undone;
    const char *present = row == history->undone ? "now" : "";
    const char *const cells[] = {
        is_undone ? "undone" : present,
        label_of(history, row),
        is_step ? step_text(history, row, HISTORY_ACTOR) : "",
        is_step ? step_text(history, row, HISTORY_TIME) : "",
    };
    Style tone = *present ? TONE_STRONG : TONE_PLAIN;
    Style selection = row == history->cursor.selected ? STYLE_REVERSE : 0;
    draw_cells(ui, area, columns, column_count, cells, (is_undone ? TONE_DIM : tone) | selection);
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

    Area rows = {inside.x, inside.y + 1, inside.width, inside.height - 1};
    size_t count = history->steps.rows.count + 1;
    list_cursor_fit(cursor, count, rows.height);
    for (int row = cursor->top; row < list_cursor_end(cursor, count); row++) {
        draw_step(ui, history, row, list_cursor_row(ui, cursor, rows, row), columns, column_count);
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}

/* The question may have stood for long, while another program added steps of its own. */
static bool check_unchanged(Work *work, const History *history)
{
    Table now;
    if (!history_steps(work, &now)) {
        return false;
    }
    bool same = now.rows.count == history->steps.rows.count;
    for (size_t i = 0; same && i < now.rows.count; i++) {
        for (size_t j = 0; j < now.names.count; j++) {
            same &= value_equal(now.rows.items[i][j], history->steps.rows.items[i][j]);
        }
    }
    return same || FAIL(work->error, "another program has just changed the campaign; look again");
}

/* All the steps, or none. */
static bool retrace(Ui *ui, const History *history, bool undo, int count)
{
    Game *game = ui->game;
    ui->writes++;
    bool ok = game_begin(game) && check_unchanged(ui->work, history);
    for (int i = 0; ok && i < count; i++) {
        ok = game_apply(game, &(Command){.type = undo ? COMMAND_UNDO : COMMAND_REDO});
    }
    if (!ok) {
        game_abandon(game);
        return FAIL_WITHIN(ui->work->error, "Nothing was %s", undo ? "undone" : "redone");
    }
    return game_commit(game, NULL);
}

static void go_to_selected(Ui *ui, const History *history)
{
    Arena *arena = ui->work->arena;
    int target = history->cursor.selected;
    if (target == history->undone) {
        ui_say(ui, TONE_NOTICE, "The campaign is at this step now. z undoes it.");
        return;
    }
    bool undo = target > history->undone;
    int count = abs(target - history->undone);
    Buffer question = {.arena = arena};
    for (int i = 0; i < count; i++) {
        int row = undo ? history->undone + i : history->undone - 1 - i;
        buffer_format(&question, "%s\n", label_of(history, row));
    }
    const char *steps = text_counted(arena, count, "step");
    buffer_format(&question, "%s %s?", undo ? "Undo" : "Redo", steps);
    if (dialog_confirm(ui, undo ? "Go back" : "Go forward", buffer_text(&question)) &&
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

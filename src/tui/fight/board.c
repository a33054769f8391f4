#include "tui/fight/board.h"

#include "game/fight/lineup.h"
#include "model/world/fights.h"
#include "report/view/tracker_view.h"
#include "tui/widget/picker.h"

#include <stdlib.h>

enum {
    LOG_LINES_KEPT = 200,
    FLASH_MS = 2000,
};

static int64_t last_line(const Tracker *tracker)
{
    return tracker->log.count ? tracker->log.items[tracker->log.count - 1].id : 0;
}

/* A log that has shrunk was undone, and one that is the same leaves the last step in view. */
static void note_fresh_lines(Board *board, const Tracker *now)
{
    int64_t seen = last_line(&board->tracker);
    if (last_line(now) == seen && now->log.count == board->tracker.log.count) {
        return;
    }
    board->fresh = 0;
    board->fresh_at_ms = keyboard_clock_ms();
    for (size_t i = 0; i < now->log.count; i++) {
        board->fresh += now->log.items[i].id > seen;
    }
}

static int row_to_select(const Board *board, const Tracker *now)
{
    bool same_turn = now->round == board->tracker.round &&
                     now->rows.items[now->turn].id == board_current(board)->id;
    for (size_t i = 0; same_turn && i < now->rows.count; i++) {
        if (now->rows.items[i].id == board_selected(board)->id) {
            return (int)i;
        }
    }
    return (int)now->turn;
}

bool board_reload(const Work *outer, Board *board, bool *is_going_on)
{
    Work work = {.db = outer->db, .arena = arena_new(), .error = outer->error};
    ValueList fights = {0};
    Tracker now = {0};
    bool ok = db_begin_read(&work) && fights_list(&work, &fights) &&
              tracker_load(&work, board->fight, LOG_LINES_KEPT, &now);
    db_rollback(work.db);
    *is_going_on = value_list_has(fights, board->fight);
    if (!ok || !*is_going_on) {
        arena_free(work.arena);
        return ok;
    }
    if (board->tracker.rows.count > 0 && now.rows.count > 0) {
        note_fresh_lines(board, &now);
        board->cursor.selected = row_to_select(board, &now);
    } else {
        board->fresh = 0;
        board->cursor.selected = (int)now.turn;
    }
    arena_free(board->arena);
    board->arena = work.arena;
    board->tracker = now;
    return true;
}

int board_hp_change(const Board *board, int64_t character)
{
    const Tracker *tracker = &board->tracker;
    int change = 0;
    for (size_t i = tracker->log.count - board->fresh; i < tracker->log.count; i++) {
        if (tracker->log.items[i].character == character) {
            change += tracker->log.items[i].hp_change;
        }
    }
    return change;
}

bool board_is_flashing(const Board *board)
{
    return keyboard_clock_ms() - board->fresh_at_ms < FLASH_MS;
}

/* The higher, the likelier that the GM means it. */
static int likelihood(const Board *board, const TrackerRow *actor, const TrackerRow *row,
                      bool is_hostile)
{
    if (row != actor && row == board_selected(board) && actor == board_current(board)) {
        return 3;
    }
    if (!is_hostile) {
        return row == actor;
    }
    if (row->is_out || row->is_foe == actor->is_foe) {
        return 0;
    }
    return row->id == actor->aim ? 2 : 1;
}

static PickerRow describe_target(Arena *arena, const TrackerRow *actor, const TrackerRow *row)
{
    const char *states = tracker_states_text(arena, row);
    return (PickerRow){
        .cells = {row->name, tracker_hp_text(arena, row), text_format(arena, "%d", row->ac),
                  text_format(arena, "%d", abs(row->position - actor->position)), states},
        .note = states};
}

bool board_pick_target(Ui *ui, const Board *board, const TrackerRow *actor, const char *title,
                       bool is_hostile, const TrackerRow **target)
{
    static const Column columns[] = {
        {"Name", false, 0}, {"hp", true, 9}, {"AC", true, 2}, {"Ft", true, 4}, {"", false, 0}};
    Arena *arena = ui->work->arena;
    const Tracker *tracker = &board->tracker;
    PickerTable table = {.title = title, .columns = columns, .column_count = COUNT_OF(columns)};
    LIST(const TrackerRow *) listed = {0};
    size_t chosen = 0;
    int best = 0;
    /* The side that it is meant for comes first. */
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < tracker->rows.count; i++) {
            const TrackerRow *row = &tracker->rows.items[i];
            bool is_meant = (row->is_foe != actor->is_foe) == is_hostile;
            if (is_meant != (pass == 0) || row->is_dead || (is_hostile && row == actor)) {
                continue;
            }
            if (likelihood(board, actor, row, is_hostile) > best) {
                best = likelihood(board, actor, row, is_hostile);
                chosen = listed.count;
            }
            LIST_PUSH(arena, &listed, row);
            LIST_PUSH(arena, &table.rows, describe_target(arena, actor, row));
        }
    }
    if (listed.count == 0) {
        ui_say(ui, TONE_NOTICE, "Nobody else is alive.");
        return false;
    }
    bool picked = picker_choose_row(ui, &table, &chosen);
    *target = listed.items[chosen];
    return picked;
}

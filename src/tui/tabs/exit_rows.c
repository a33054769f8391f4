/* Every direction out of a location, used or not. */
#include "tui/tabs/tabs.h"

#include "model/store.h"
#include "model/world/exit.h"
#include "tui/form/form.h"
#include "tui/map/map_screen.h"
#include "tui/tabs/passage.h"

enum {
    ACTION_DIG = ACTION_OF_ROWS,
    ACTION_RECIPROCAL,
    ACTION_GO,
    ACTION_LINK,
    ACTION_MAP,
};

/* A hub may have thousands of one-way exits into it. */
enum {
    ARRIVALS_MAX = 100
};

// clang-format off
static const Binding bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER, 'a'}, true, "Enter", "open",
     "Link to a room; or set the door, lock, key, trap and ward"},
    {ACTION_DIG, {'n'}, true, "n", "dig", "Dig a new room this way"},
    {ACTION_LINK, {'l'}, true, "l", "link", "Link to a room, also in place of the one there"},
    {ACTION_GO, {'g'}, true, "g", "go", "Go through, to the form of the room beyond"},
    {ACTION_RECIPROCAL, {'r', ' '}, true, "r", "reciprocal",
     "Add or remove the way back; also Space"},
    {ACTION_DELETE, {'d', PRESS_DELETE}, true, "d", "remove", "Remove the exit, and the way back"},
    {ACTION_MAP, {'m'}, false, "m", NULL, "Show this room on the map"},
    UNSTAGED_BINDINGS_END,
};
// clang-format on

static const Column columns[] = {
    {"Direction", false, 9}, {"Leads to", false, 14}, {"Reciprocal", false, 10}, {"Has", false, 0}};

/* In brief; the note gives the rest. */
static const char *features(Arena *arena, const Record *exit)
{
    static const struct {
        FieldId field;
        const char *word;
    } words[] = {{F_HIDDEN, "hidden"},
                 {F_DOOR, "door"},
                 {F_LOCKED, "locked"},
                 {F_TRAP, "trap"},
                 {F_WARD, "ward"}};
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if ((record_flag(exit, words[i].field) || record_text(exit, words[i].field)) &&
            !(words[i].field == F_DOOR && record_flag(exit, F_LOCKED))) {
            buffer_separate(&text, ", ");
            buffer_add(&text, words[i].word);
        }
    }
    return text.bytes;
}

static const char *note_on(Arena *arena, const RoomPassage *passage, const Record *exit)
{
    const char *all = exit_features(arena, exit);
    return text_format(arena, "%s%s to %s%s%s. %s", passage->out ? "" : "Only arrives here: ",
                       text_capitalize(arena, record_title(arena, exit)), record_text(exit, F_TO),
                       *all ? ": " : "", all, text_or(record_text(exit, F_SHORT_DESC), ""));
}

static void add_row(Arena *arena, RoomPassage passage, Handle subject, Rows *rows)
{
    RoomPassage *kept = ARENA_NEW(arena, RoomPassage);
    *kept = passage;
    TabRow row = {.subject = subject,
                  .data = kept,
                  .cells = {record_name(passage.direction)},
                  .tone = TONE_DIM,
                  .note =
                      "Unused. n digs a new room this way, and Enter links to one that exists."};
    const Record *exit = passage.out ? passage.out : passage.in;
    if (exit) {
        const char *one_way = passage.out ? "[ ] out only" : "[ ] in only";
        row.cells[1] =
            text_format(arena, "%s%s", passage.out ? "" : "from ", passage_far_side(&passage).text);
        row.cells[2] = passage.out && passage.in ? "[x]" : one_way;
        row.cells[3] = features(arena, exit);
        row.tone = passage.out ? TONE_STRONG : TONE_PLAIN;
        row.note = note_on(arena, &passage, exit);
    }
    LIST_PUSH(arena, rows, row);
}

/* Takes out of the list the exit that arrives by this passage, if there is one. */
static const Record *take_arrival(RecordList *arrivals, const RoomPassage *passage)
{
    for (size_t i = 0; i < arrivals->count; i++) {
        const Record *exit = arrivals->items[i];
        if (exit &&
            record_number(exit, F_DIRECTION) == record_number(passage->direction, F_OPPOSITE) &&
            (!passage->out || record_number(exit, F_FROM) == record_number(passage->out, F_TO))) {
            arrivals->items[i] = NULL;
            return exit;
        }
    }
    return NULL;
}

static const Record *find_by(RecordList records, FieldId field, int64_t id)
{
    for (size_t i = 0; i < records.count; i++) {
        if (record_number(records.items[i], field) == id) {
            return records.items[i];
        }
    }
    return NULL;
}

/* It comes from a side that leads somewhere else, or by a direction that has no opposite. */
static void add_stray_arrival(Arena *arena, const Record *here, RecordList directions,
                              const Record *exit, Rows *rows)
{
    const Record *side = find_by(directions, F_OPPOSITE, record_number(exit, F_DIRECTION));
    if (!side) {
        Record *unknown = record_new(arena, KIND_DIRECTION);
        record_put(unknown, F_NAME, exit->values[F_DIRECTION]);
        side = unknown;
    }
    add_row(arena, (RoomPassage){.here = here, .direction = side, .in = exit}, -exit->id, rows);
}

static bool list_rows(Work *work, const Draft *draft, Rows *rows)
{
    const Record *here = draft->plan.stored.record;
    Args args = ARGS(value_number(here->id), value_number(ARRIVALS_MAX));
    RecordList directions;
    RecordList exits;
    RecordList arrivals;
    if (!store_load_where(work, KIND_DIRECTION, "1", NO_ARGS, &directions) ||
        !store_load_where(work, KIND_EXIT, "t.location_id = ?1", args, &exits) ||
        !store_load_where(
            work, KIND_EXIT,
            "t.id IN (SELECT id FROM map WHERE destination_id = ?1 ORDER BY location_id IN"
            " (SELECT destination_id FROM map WHERE location_id = ?1) DESC LIMIT ?2)",
            args, &arrivals)) {
        return false;
    }
    for (size_t i = 0; i < directions.count; i++) {
        RoomPassage passage = {.here = here, .direction = directions.items[i]};
        passage.out = find_by(exits, F_DIRECTION, passage.direction->id);
        passage.in = take_arrival(&arrivals, &passage);
        add_row(work->arena, passage, passage.direction->id, rows);
    }
    for (size_t i = 0; i < arrivals.count; i++) {
        if (arrivals.items[i]) {
            add_stray_arrival(work->arena, here, directions, arrivals.items[i], rows);
        }
    }
    return true;
}

static void act_on_used(Ui *ui, Form *form, const RoomPassage *passage, Action action)
{
    Value far_side = passage_far_side(passage);
    switch (action) {
    case ACTION_OPEN:
        form_open(ui, KIND_EXIT, (passage->out ? passage->out : passage->in)->id, NULL);
        break;
    case ACTION_GO:
        form_go_to(ui, form, far_side.number);
        break;
    case ACTION_RECIPROCAL:
        passage_toggle_reciprocal(ui, passage);
        break;
    case ACTION_DELETE:
        passage_remove(ui, passage);
        break;
    case ACTION_DIG:
        ui_say(ui, TONE_NOTICE, "%s lies that way already.", far_side.text);
        break;
    default:
        break;
    }
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    const RoomPassage *passage = row ? row->data : NULL;
    if (!passage) {
        return 0;
    }
    bool is_used = passage->out || passage->in;
    if (input.action == ACTION_MAP) {
        map_screen_open(ui, passage->here->id);
    } else if (input.action == ACTION_LINK || (input.action == ACTION_OPEN && !is_used)) {
        passage_link(ui, passage);
    } else if (is_used) {
        act_on_used(ui, form, passage, input.action);
    } else if (input.action == ACTION_DIG) {
        passage_dig(ui, passage);
    }
    return 0;
}

const RowSource exit_rows = {
    .bindings = bindings,
    .columns = columns,
    .column_count = COUNT_OF(columns),
    .empty = "This campaign has no directions. Setup adds them.",
    .rows = list_rows,
    .act = act,
};

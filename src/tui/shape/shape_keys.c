#include "tui/shape/shape_keys.h"

#include "tui/shape/part_dialog.h"

/* A run of actions that is named for X goes on with Y and Z. */
enum {
    ACTION_TURN_X = ACTION_OF_WORKBENCH,
    ACTION_TURN_BACK_X = ACTION_TURN_X + AXIS_COUNT,
    ACTION_MIRROR_X = ACTION_TURN_BACK_X + AXIS_COUNT,
    ACTION_PUSH_X = ACTION_MIRROR_X + AXIS_COUNT,
    ACTION_PULL_X = ACTION_PUSH_X + AXIS_COUNT,
    ACTION_AS_DRAWN = ACTION_PULL_X + AXIS_COUNT,
    ACTION_KEEP_TURN,
    ACTION_PAINT,
    ACTION_PEN,
    ACTION_FILL,
    ACTION_COPY_PREVIOUS,
    ACTION_COPY_NEXT,
    ACTION_CLEAR_SLICE,
    ACTION_CHANGE_PART,
};

// clang-format off
#define ALSO(action, key) {(action), {(key)}, false, NULL, NULL, NULL}

#define LOOKING_BINDINGS                                                                          \
    {ACTION_PAGE_DOWN, {PRESS_PAGE_DOWN, PRESS_WHEEL_DOWN}, false, "PgDn", "slice",               \
     "The next slice, toward the back; PgUp, Home, End and the wheel too"},                       \
    ALSO(ACTION_PAGE_UP, PRESS_WHEEL_UP),                                                         \
    {ACTION_TURN_X, {'x'}, false, "x y z", "turn",                                                \
     "A quarter turn about the level, the upright or the line of sight"},                         \
    ALSO(ACTION_TURN_X + AXIS_Y, 'y'),                                                            \
    ALSO(ACTION_TURN_X + AXIS_Z, 'z'),                                                            \
    {ACTION_TURN_BACK_X, {'X'}, false, "X Y Z", NULL, "A quarter turn the other way"},            \
    ALSO(ACTION_TURN_BACK_X + AXIS_Y, 'Y'),                                                       \
    ALSO(ACTION_TURN_BACK_X + AXIS_Z, 'Z'),                                                       \
    {ACTION_AS_DRAWN, {'0'}, false, "0", NULL, "Turn it back to how it is drawn"}

const Binding shape_viewer_bindings[] = {
    LOOKING_BINDINGS,
    {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Back to the form"},
    HELP_BINDING("help"),
    {0},
};

const Binding shape_editor_bindings[] = {
    {ACTION_PAINT, {' '}, false, "Space", "paint",
     "Paint the cell, or erase it if it has the brush's letter; a click too"},
    {ACTION_NEXT, {PRESS_TAB}, false, "Tab", "brush",
     "The next brush; 1 to 9 or a click choose one"},
    LOOKING_BINDINGS,
    {ACTION_KEEP_TURN, {'k'}, false, "k", NULL,
     "Keep this turn: it becomes how the shape is drawn"},
    {ACTION_ERASE_AT, {'.', PRESS_BACKSPACE}, false, ". Del", NULL, "Erase the cell"},
    {ACTION_PEN, {PRESS_ENTER}, false, "Enter", NULL,
     "Lower or lift the pen; while it is down, the arrows paint"},
    {ACTION_FILL, {'f'}, false, "f", NULL, "Fill the patch around the cursor, in this slice"},
    {ACTION_COPY_PREVIOUS, {'c'}, false, "c", NULL, "Copy the previous slice over this one"},
    {ACTION_COPY_NEXT, {'C'}, false, "C", NULL, "Copy the next slice over this one"},
    {ACTION_CLEAR_SLICE, {'D'}, false, "D", NULL, "Empty this slice"},
    {ACTION_MIRROR_X, {'m'}, false, "m", NULL,
     "Mirror the shape into its empty cells, left and right"},
    {ACTION_MIRROR_X + AXIS_Y, {'M'}, false, "M", NULL, "The same, top and bottom"},
    {ACTION_MIRROR_X + AXIS_Z, {'b'}, false, "b", NULL, "The same, front and back"},
    {ACTION_PULL_X, {'H'}, false, "H J K L", NULL, "Shift the shape left, down, up or right"},
    ALSO(ACTION_PUSH_X + AXIS_Y, 'J'),
    ALSO(ACTION_PULL_X + AXIS_Y, 'K'),
    ALSO(ACTION_PUSH_X, 'L'),
    {ACTION_PULL_X + AXIS_Z, {'<'}, false, "< >", NULL,
     "Shift it a slice to the front or the back"},
    ALSO(ACTION_PUSH_X + AXIS_Z, '>'),
    {ACTION_NEW, {'a'}, false, "a", NULL, "Add a part"},
    {ACTION_CHANGE_PART, {'e'}, false, "e", NULL,
     "Change the brush's letter, edge, weight or name"},
    {ACTION_DELETE, {'d'}, false, "d", NULL, "Remove the brush's part, with its cells"},
    {ACTION_UNDO_TYPING, {'u'}, false, "u", "undo", "Undo the last change to the shape"},
    {ACTION_REDO_TYPING, {'U'}, false, "U", NULL, "Redo it"},
    SAVE_BINDING("save", "Save the shape"),
    {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "form",
     "Back to the form, which keeps the work and asks before it is discarded"},
    HELP_BINDING("help"),
    QUIT_BINDING(NULL),
    {0},
};
// clang-format on

static bool is_in_run(Action action, Action first, Axis *axis)
{
    if (action < first || action >= first + AXIS_COUNT) {
        return false;
    }
    *axis = (Axis)(action - first);
    return true;
}

bool shape_keys_look(Workbench *bench, Input input)
{
    Axis axis = AXIS_X;
    if (is_in_run(input.action, ACTION_TURN_X, &axis)) {
        workpiece_turn(&bench->piece, axis, 1);
    } else if (is_in_run(input.action, ACTION_TURN_BACK_X, &axis)) {
        workpiece_turn(&bench->piece, axis, 3);
    } else if (input.action == ACTION_AS_DRAWN) {
        workpiece_turn_back(&bench->piece);
    } else {
        return workpiece_move(&bench->piece, input);
    }
    return true;
}

static bool choose_brush(Workbench *bench, Input input)
{
    int count = bench->piece.block.letter_count;
    int numbered = input.character - '1';
    if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        bench->brush = (bench->brush + (input.action == ACTION_NEXT ? 1 : count - 1)) % count;
    } else if (input.action == ACTION_CLICK_PART) {
        bench->brush = input.index;
    } else if (numbered >= 0 && input.character <= '9' && numbered < count) {
        bench->brush = numbered;
    } else {
        return false;
    }
    return true;
}

static void shift(Ui *ui, Workpiece *piece, Axis axis, int cells)
{
    if (sculpt_shift(&piece->block, axis, cells)) {
        int *place = &piece->cursor.along[axis];
        *place = clamp_int(*place + cells, 0, SHAPE_SIDE - 1);
    } else {
        ui_say(ui, TONE_NOTICE, "There is no room to shift it that way.");
    }
}

static void copy_slice(Ui *ui, Workpiece *piece, int from)
{
    if (from < 0 || from >= SHAPE_SIDE) {
        ui_say(ui, TONE_NOTICE, "There is no slice on that side to copy.");
    } else {
        sculpt_copy_slice(&piece->block, from, piece->cursor.along[AXIS_Z]);
    }
}

static void carve(Ui *ui, Workbench *bench, Action action)
{
    Workpiece piece = bench->piece;
    Shape *block = &piece.block;
    char brush = workbench_brush(bench)->letter;
    int depth = piece.cursor.along[AXIS_Z];
    Axis axis = AXIS_X;
    if (action == ACTION_ERASE_AT ||
        (action == ACTION_PAINT && shape_at(block, piece.cursor) == brush)) {
        shape_put(block, piece.cursor, SHAPE_EMPTY);
    } else if (action == ACTION_PAINT || action == ACTION_PEN) {
        shape_put(block, piece.cursor, brush);
    } else if (action == ACTION_FILL) {
        sculpt_fill(block, piece.cursor, brush);
    } else if (action == ACTION_COPY_PREVIOUS || action == ACTION_COPY_NEXT) {
        copy_slice(ui, &piece, action == ACTION_COPY_NEXT ? depth + 1 : depth - 1);
    } else if (action == ACTION_CLEAR_SLICE) {
        sculpt_copy_slice(block, SHAPE_SIDE, depth);
    } else if (action == ACTION_KEEP_TURN) {
        piece.turn = orientation_at(0);
    } else if (is_in_run(action, ACTION_MIRROR_X, &axis)) {
        sculpt_mirror(block, axis);
    } else if (is_in_run(action, ACTION_PUSH_X, &axis)) {
        shift(ui, &piece, axis, 1);
    } else if (is_in_run(action, ACTION_PULL_X, &axis)) {
        shift(ui, &piece, axis, -1);
    }
    workbench_change(bench, &piece);
}

static bool is_stroke(const Workbench *bench, Action action)
{
    bool is_arrow = action >= ACTION_UP && action <= ACTION_RIGHT;
    return bench->pen_is_down && (is_arrow || action == ACTION_PEN);
}

void shape_keys_edit(Ui *ui, Workbench *bench, Input input)
{
    Action action = input.action;
    if (shape_keys_look(bench, input) || choose_brush(bench, input) || action == ACTION_PEN) {
        bench->pen_is_down ^= action == ACTION_PEN;
        if (action == ACTION_CLICK_CELL) {
            carve(ui, bench, ACTION_PAINT);
        } else if (is_stroke(bench, action)) {
            carve(ui, bench, ACTION_PEN);
        }
    } else if (action == ACTION_NEW) {
        part_add(ui, bench);
    } else if (action == ACTION_CHANGE_PART) {
        part_change(ui, bench);
    } else if (action == ACTION_DELETE) {
        part_remove(ui, bench);
    } else if (action == ACTION_UNDO_TYPING || action == ACTION_REDO_TYPING) {
        bool is_undo = action == ACTION_UNDO_TYPING;
        if (!(is_undo ? workbench_undo : workbench_redo)(bench)) {
            ui_say(ui, TONE_NOTICE, "There is nothing to %s.", is_undo ? "undo" : "redo");
        }
    } else {
        carve(ui, bench, action);
    }
}

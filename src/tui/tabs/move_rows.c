/* A stance's moves, as the tree that its combos walk. */
#include "tui/tabs/tabs.h"

#include "model/rulebook/stance_load.h"
#include "report/view/stance_view.h"
#include "tui/adding.h"
#include "tui/deleting.h"
#include "tui/form/form.h"

enum {
    ACTION_BRANCH = ACTION_OF_ROWS
};

static const Binding bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open the move's form"},
    {ACTION_NEW, {'n'}, true, "n", "new opener", "Add a move that starts a combo"},
    {ACTION_BRANCH, {'a'}, true, "a", "add after", "Add a move that follows this one"},
    {ACTION_DELETE, {'d', PRESS_DELETE}, true, "d", "delete", "Delete the move"},
    UNSTAGED_BINDINGS_END,
};

static const char *note_on(Arena *arena, MoveBranch branch)
{
    const Move *move = branch.move;
    if (branch.is_unreached) {
        return "No combo comes to it. Change its step, or what it comes after.";
    }
    const char *edge = move->has_edge ? edge_names[move->edge] : NULL;
    return text_format(arena, "%s%s", view_move_sentence(arena, NULL, move->words, edge),
                       branch.goes_on_above ? " It goes on as it does above." : "");
}

static bool list_moves(Work *work, const Draft *draft, Rows *rows)
{
    Stance stance;
    if (!stance_load(work, draft->change.id, &stance)) {
        return false;
    }
    MoveTree tree = stance_tree(work->arena, &stance);
    for (size_t i = 0; i < tree.count; i++) {
        MoveBranch branch = tree.items[i];
        TabRow row = {.subject = branch.move->id,
                      .data = branch.move,
                      .tone = branch.is_unreached ? TONE_NOTICE : TONE_PLAIN,
                      .note = note_on(work->arena, branch)};
        view_branch(work->arena, branch, row.cells);
        LIST_PUSH(work->arena, rows, row);
    }
    return true;
}

/* With no move before it, it is an opener. */
static Handle add_move(Ui *ui, int64_t stance, const Move *before)
{
    Arena *arena = ui->work->arena;
    if (before && before->step == MOVE_FINISHER) {
        ui_say(ui, TONE_NOTICE, "%s is a finisher, which nothing follows.", before->name);
        return 0;
    }
    Assignments others = {0};
    assignments_set(arena, &others, F_MOVE_STANCE, assignment_of_id(arena, stance));
    if (before) {
        assignments_set(arena, &others, F_MOVE_STEP, move_step_names[before->step + 1]);
        assignments_set(arena, &others, F_MOVE_AFTER, before->name);
    }
    const char *title =
        before ? text_format(arena, "New move after %s", before->name) : "New opener";
    Handle id = add_asking_name(ui, KIND_MOVE, title, others);
    if (id) {
        form_open(ui, KIND_MOVE, id, NULL);
    }
    return id;
}

static Handle act(Ui *ui, Form *form, const TabRow *row, Input input)
{
    const Move *move = row ? row->data : NULL;
    if (input.action == ACTION_NEW || input.action == ACTION_BRANCH) {
        return add_move(ui, form->draft.change.id, input.action == ACTION_BRANCH ? move : NULL);
    }
    if (move && input.action == ACTION_OPEN) {
        form_open(ui, KIND_MOVE, move->id, NULL);
    } else if (move && input.action == ACTION_DELETE) {
        delete_after_asking(ui, KIND_MOVE, move->id, move->name);
    }
    return 0;
}

const RowSource move_rows = {
    .bindings = bindings,
    .columns = move_columns,
    .column_count = MOVE_COLUMN_COUNT,
    .empty = "It has no moves yet. Press n to add an opener.",
    .rows = list_moves,
    .act = act,
};

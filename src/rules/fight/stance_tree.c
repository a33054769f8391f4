#include "rules/fight/stance_tree.h"

/* A branch that is still to be drawn. */
typedef struct {
    size_t move;
    const char *lines;
    const char *lines_below; /* what the lines of its own branches start with */
} Bud;

typedef LIST(Bud) Buds;

/* The last goes on the stack first. */
static void push_followers(Arena *arena, const Stance *stance, Bud parent, Buds *stack)
{
    bool is_last = true;
    for (size_t i = stance->moves.count; i-- > 0;) {
        if (move_follows(&stance->moves.items[i], parent.move)) {
            Bud bud = {i, text_format(arena, "%s%s", parent.lines_below, is_last ? "└ " : "├ "),
                       text_format(arena, "%s%s", parent.lines_below, is_last ? "  " : "│ ")};
            LIST_PUSH(arena, stack, bud);
            is_last = false;
        }
    }
}

static bool leads_on(const Stance *stance, size_t move)
{
    for (size_t i = 0; i < stance->moves.count; i++) {
        if (move_follows(&stance->moves.items[i], move)) {
            return true;
        }
    }
    return false;
}

MoveTree stance_tree(Arena *arena, const Stance *stance)
{
    const Move *moves = stance->moves.items;
    Buds stack = {0};
    for (size_t i = stance->moves.count; i-- > 0;) {
        if (moves[i].step == MOVE_OPENER) {
            LIST_PUSH(arena, &stack, (Bud){i, "", ""});
        }
    }
    MoveTree tree = {0};
    bool is_drawn[STANCE_MOVES_MAX] = {0};
    while (stack.count > 0) {
        Bud bud = stack.items[--stack.count];
        MoveBranch branch = {.move = &moves[bud.move], .lines = bud.lines};
        if (is_drawn[bud.move]) {
            branch.goes_on_above = leads_on(stance, bud.move);
        } else {
            push_followers(arena, stance, bud, &stack);
        }
        is_drawn[bud.move] = true;
        LIST_PUSH(arena, &tree, branch);
    }
    for (size_t i = 0; i < stance->moves.count; i++) {
        if (!is_drawn[i]) {
            LIST_PUSH(arena, &tree,
                      (MoveBranch){.move = &moves[i], .lines = "", .is_unreached = true});
        }
    }
    return tree;
}

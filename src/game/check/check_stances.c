#include "game/check/check_stances.h"

#include "model/rulebook/stance_load.h"
#include "rules/fight/stance_tree.h"
#include "rules/fight/verb_phrase.h"

static void check_tree(Arena *arena, const Stance *stance, FindingList *warnings)
{
    MoveTree tree = stance_tree(arena, stance);
    if (tree.count == 0 || tree.items[0].is_unreached) {
        const char *text =
            text_format(arena, "stance %s has no opener, so it makes no combos", stance->name);
        LIST_PUSH(arena, warnings, (Finding){text, KIND_STANCE, stance->id});
        return;
    }
    for (size_t i = 0; i < tree.count; i++) {
        const Move *move = tree.items[i].move;
        if (tree.items[i].is_unreached) {
            const char *text = text_format(arena, "nothing leads to the move %s of stance %s",
                                           move->name, stance->name);
            LIST_PUSH(arena, warnings, (Finding){text, KIND_MOVE, move->id});
        }
    }
}

/* Only another program can have written these. */
static bool check_words(Work *work, FindingList *warnings)
{
    Query query =
        query_begin(work, "SELECT id, name, words FROM stance_move WHERE words NOT NULL", NO_ARGS);
    while (query_next(&query)) {
        const char *problem = verb_phrase_problem(query_text(&query, 2));
        if (problem) {
            const char *text = text_format(work->arena, "the words of the move %s are not used: %s",
                                           query_text(&query, 1), problem);
            LIST_PUSH(work->arena, warnings, (Finding){text, KIND_MOVE, query_number(&query, 0)});
        }
    }
    return query_end(&query);
}

bool check_stances(Work *work, FindingList *warnings)
{
    Stances stances;
    if (!stances_load(work, &stances)) {
        return false;
    }
    for (size_t i = 0; i < stances.count; i++) {
        check_tree(work->arena, &stances.items[i], warnings);
    }
    return check_words(work, warnings);
}

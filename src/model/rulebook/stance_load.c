#include "model/rulebook/stance_load.h"

#include "db/cursor.h"
#include "rules/fight/verb_phrase.h"

/* The columns are read in this order. */
static const char stances_sql[] =
    "SELECT id, name, kind, attitude, dodge, stun_resistance, damage FROM stance ORDER BY id";
static const char moves_sql[] =
    "SELECT stance_id, id, name, step, after, weight, edge, attack, share, effect, words"
    " FROM stance_move ORDER BY stance_id, id";

static Stance read_stance(Cursor *at)
{
    Stance stance = {0};
    stance.id = next_id(at);
    stance.name = next_text(at);
    stance.kind = next_choice(at, stance_kind_names, STANCE_MARTIAL);
    stance.attitude = next_int(at);
    stance.dodge = next_int(at);
    stance.stun_resistance = next_int(at);
    if (!dice_parse(next_text(at), &stance.damage)) {
        stance.damage = (Dice){0};
    }
    return stance;
}

static Move read_move(Cursor *at)
{
    Move move = {0};
    move.id = next_id(at);
    move.name = next_text(at);
    move.step = next_choice(at, move_step_names, MOVE_OPENER);
    move.after = next_text(at);
    move.weight = next_int(at);
    unsigned edge = next_choice(at, edge_names, EDGE_COUNT);
    move.has_edge = edge != EDGE_COUNT;
    move.edge = move.has_edge ? edge : EDGE_BASH;
    move.attack = next_int(at);
    move.share = next_int(at);
    move.effect = next_choice(at, move_effect_names, MOVE_JUST_HURTS);
    const char *words = next_text(at);
    move.words = words && !verb_phrase_problem(words) ? words : MOVE_PLAIN_WORDS;
    return move;
}

static Stance *with_id(const Stances *stances, int64_t id)
{
    for (size_t i = 0; i < stances->count; i++) {
        if (stances->items[i].id == id) {
            return &stances->items[i];
        }
    }
    return NULL;
}

static bool load_moves(Work *work, const Stances *stances)
{
    Query query = query_begin(work, moves_sql, NO_ARGS);
    while (query_next(&query)) {
        Cursor at = {&query, 0};
        Stance *stance = with_id(stances, next_id(&at));
        /* Another program may have written more than `follows` has bits for. */
        if (stance && stance->moves.count < STANCE_MOVES_MAX) {
            Move move = read_move(&at);
            LIST_PUSH(work->arena, &stance->moves, move);
        }
    }
    return query_end(&query);
}

bool stances_load(Work *work, Stances *stances)
{
    *stances = (Stances){0};
    Query query = query_begin(work, stances_sql, NO_ARGS);
    while (query_next(&query)) {
        Stance stance = read_stance(&(Cursor){&query, 0});
        LIST_PUSH(work->arena, stances, stance);
    }
    if (!query_end(&query) || !load_moves(work, stances)) {
        return false;
    }
    for (size_t i = 0; i < stances->count; i++) {
        stance_link(work->arena, &stances->items[i]);
    }
    return true;
}

bool stance_load(Work *work, int64_t id, Stance *stance)
{
    Stances all;
    if (!stances_load(work, &all)) {
        return false;
    }
    const Stance *found = with_id(&all, id);
    *stance = found ? *found : (Stance){0};
    return true;
}

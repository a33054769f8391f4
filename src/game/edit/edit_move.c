#include "game/edit/edit_move.h"

#include "base/suggestion.h"
#include "base/unicode.h"
#include "game/edit/copy_name.h"
#include "game/edit/edit.h"
#include "model/field_value.h"
#include "model/store.h"
#include "rules/fight/stance.h"
#include "rules/fight/verb_phrase.h"

#include <string.h>

static bool load_moves(Work *work, int64_t stance, RecordList *moves)
{
    return store_load_where(work, KIND_MOVE, "t.stance_id = ?1", ARG_ID(stance), moves);
}

static bool is_at_step(const Record *move, MoveStep step)
{
    return text_equal(record_text(move, F_MOVE_STEP), move_step_names[step]);
}

static TextList names_before(Arena *arena, const Record *move)
{
    return text_split(arena, record_text(move, F_MOVE_AFTER), ";");
}

static void put_names_before(Arena *arena, Record *move, TextList names)
{
    record_put(move, F_MOVE_AFTER,
               names.count > 0 ? value_text(text_join(arena, names, "; ")) : value_null());
}

static bool is_called(Arena *arena, const Record *move, const char *name)
{
    return text_equal(unicode_fold(arena, text_or(record_name(move), "")),
                      unicode_fold(arena, name));
}

static bool check_name(Work *work, const Record *move)
{
    const char *name = text_or(record_name(move), "?");
    TextList read_back = text_split(work->arena, text_format(work->arena, "%s; next", name), ";");
    if (!text_equal(read_back.items[0], name) || strpbrk(name, ";,")) {
        return FIELD_FAIL(work, F_NAME, "a move's name cannot hold an open bracket, ; or ,");
    }
    return edit_check_name(work, move);
}

bool move_check_room(Work *work, Value stance, int64_t id)
{
    int64_t others = 0;
    if (!db_number(work, "SELECT count(*) FROM stance_move WHERE stance_id = ?1 AND id <> ?2",
                   ARGS(value_number(stance.number), value_number(id)), &others)) {
        return false;
    }
    return others < STANCE_MOVES_MAX ||
           FIELD_FAIL(work, F_MOVE_STANCE, "%s has %d moves, which is the most that a stance can",
                      stance.text, STANCE_MOVES_MAX);
}

static bool check_stance(Work *work, const Record *move)
{
    if (!record_has(move, F_MOVE_STANCE)) {
        return FIELD_FAIL(work, F_MOVE_STANCE, "say which stance the move belongs to");
    }
    return move_check_room(work, move->values[F_MOVE_STANCE], move->id);
}

/* Turns a name as it was typed into the name as it is kept. */
static bool find_earlier(Work *work, const Record *move, RecordList siblings, const char **name)
{
    Suggestion suggestion = suggestion_begin(work->arena, *name);
    for (size_t i = 0; i < siblings.count; i++) {
        const Record *other = siblings.items[i];
        if (other->id == move->id) {
            continue;
        }
        if (is_called(work->arena, other, *name)) {
            *name = record_name(other);
            return !is_at_step(other, MOVE_FINISHER) ||
                   FIELD_FAIL(work, F_MOVE_AFTER, "%s is a finisher, which nothing follows", *name);
        }
        suggestion_consider(&suggestion, record_name(other));
    }
    if (is_called(work->arena, move, *name)) {
        return FIELD_FAIL(work, F_MOVE_AFTER, "a move cannot follow itself");
    }
    return FIELD_FAIL(work, F_MOVE_AFTER, "%s has no move called \"%s\"%s",
                      record_text(move, F_MOVE_STANCE), *name, suggestion_text(&suggestion));
}

static bool plan_after(Work *work, Record *move)
{
    TextList typed = names_before(work->arena, move);
    if (typed.count == 0) {
        return true;
    }
    if (is_at_step(move, MOVE_OPENER)) {
        return FIELD_FAIL(
            work, move->changed[F_MOVE_AFTER] ? F_MOVE_AFTER : F_MOVE_STEP,
            "an opener follows nothing; give it a later step, or leave `after` empty");
    }
    RecordList siblings;
    if (!load_moves(work, record_number(move, F_MOVE_STANCE), &siblings)) {
        return false;
    }
    TextList names = {0};
    for (size_t i = 0; i < typed.count; i++) {
        if (!find_earlier(work, move, siblings, &typed.items[i])) {
            return false;
        }
        if (!text_list_has(names, typed.items[i])) {
            LIST_PUSH(work->arena, &names, typed.items[i]);
        }
    }
    put_names_before(work->arena, move, names);
    return true;
}

/* Those that name the move must still be able to follow it. */
static bool check_followers(Work *work, const Record *move)
{
    bool ends_combo = is_at_step(move, MOVE_FINISHER);
    if (move->id == 0 || (!ends_combo && !move->changed[F_MOVE_STANCE])) {
        return true;
    }
    Record *stored = NULL;
    RecordList siblings;
    if (!store_load(work, KIND_MOVE, move->id, &stored) ||
        !load_moves(work, record_number(stored, F_MOVE_STANCE), &siblings)) {
        return false;
    }
    bool leaves = record_number(stored, F_MOVE_STANCE) != record_number(move, F_MOVE_STANCE);
    for (size_t i = 0; (leaves || ends_combo) && i < siblings.count; i++) {
        if (text_list_has(names_before(work->arena, siblings.items[i]), record_name(stored))) {
            return FIELD_FAIL(work, leaves ? F_MOVE_STANCE : F_MOVE_STEP,
                              "%s comes after it, so it cannot %s", record_name(siblings.items[i]),
                              leaves ? "leave its stance" : "be a finisher");
        }
    }
    return true;
}

static bool check_words(Work *work, const Record *move)
{
    const char *problem =
        verb_phrase_problem(text_or(record_text(move, F_MOVE_WORDS), MOVE_PLAIN_WORDS));
    return !problem || FIELD_FAIL(work, F_MOVE_WORDS, "%s", problem);
}

bool plan_move(Work *work, Record *move, Assignments assignments)
{
    return assignments_apply(work, move, assignments) && check_name(work, move) &&
           check_stance(work, move) && check_followers(work, move) && plan_after(work, move) &&
           check_words(work, move);
}

/* In the `after` of these moves. With no new name, the old one is only taken out. */
static void replace_name(Arena *arena, RecordList moves, const char *old, const char *new_name)
{
    for (size_t i = 0; i < moves.count; i++) {
        TextList before = names_before(arena, moves.items[i]);
        TextList names = {0};
        for (size_t j = 0; j < before.count; j++) {
            const char *name = text_equal_nocase(before.items[j], old) ? new_name : before.items[j];
            if (name) {
                LIST_PUSH(arena, &names, name);
            }
        }
        put_names_before(arena, moves.items[i], names);
    }
}

static bool save_all(Work *work, RecordList moves)
{
    bool ok = true;
    for (size_t i = 0; ok && i < moves.count; i++) {
        ok = store_save(work, moves.items[i]);
    }
    return ok;
}

static bool rename_mentions(Work *work, int64_t id, const char *new_name)
{
    Record *stored = NULL;
    RecordList siblings;
    if (!store_load(work, KIND_MOVE, id, &stored) ||
        !load_moves(work, record_number(stored, F_MOVE_STANCE), &siblings)) {
        return false;
    }
    replace_name(work->arena, siblings, record_name(stored), new_name);
    return save_all(work, siblings);
}

bool save_move(Work *work, Record *move)
{
    bool is_renamed = move->id != 0 && move->changed[F_NAME];
    return (!is_renamed || rename_mentions(work, move->id, record_name(move))) &&
           store_save(work, move);
}

bool remove_move(Work *work, const Record *move)
{
    return rename_mentions(work, move->id, NULL) && store_delete(work, move);
}

bool moves_copy(Work *work, int64_t from_stance, int64_t to_stance)
{
    RecordList originals;
    RecordList copies = {0};
    if (!load_moves(work, from_stance, &originals)) {
        return false;
    }
    /* Each is saved at once, so that the next cannot be given the same name. */
    for (size_t i = 0; i < originals.count; i++) {
        Record *copy = record_copy_as(work->arena, originals.items[i], KIND_MOVE);
        const char *name = NULL;
        if (!name_for_copy(work, originals.items[i], &name)) {
            return false;
        }
        record_put(copy, F_NAME, value_text(name));
        record_put(copy, F_MOVE_STANCE, value_number(to_stance));
        if (!store_save(work, copy)) {
            return false;
        }
        LIST_PUSH(work->arena, &copies, copy);
    }
    for (size_t i = 0; i < copies.count; i++) {
        replace_name(work->arena, copies, record_name(originals.items[i]),
                     record_name(copies.items[i]));
    }
    return save_all(work, copies);
}

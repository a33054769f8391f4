/* Exits between locations. */
#include "game/handlers.h"

#include "model/store.h"

/* NULL when the location has no exit that way. */
static bool find_exit(Work *work, int64_t location, int64_t direction, Record **exit)
{
    RecordList exits;
    bool ok = store_load_where(work, KIND_EXIT, "t.location_id = ?1 AND t.direction_id = ?2",
                               ARGS(value_number(location), value_number(direction)), &exits);
    *exit = exits.count > 0 ? exits.items[0] : NULL;
    return ok;
}

static void tell(Game *game, EventType type, const Record *exit)
{
    game_tell(game, type, exit->id, "%s %s %s to %s", type == EVENT_ADDED ? "link" : "unlink",
              record_text(exit, F_FROM), record_text(exit, F_DIRECTION), record_text(exit, F_TO));
}

static bool add_exit(Game *game, const Record *from, Value direction, const Record *to,
                     Assignments assignments)
{
    Work *work = game->work;
    Record *exit = NULL;
    if (!find_exit(work, from->id, direction.number, &exit)) {
        return false;
    }
    if (exit) {
        return FAIL(work->error, "the exit %s from %s is taken: it leads to %s", direction.text,
                    record_name(from), record_text(exit, F_TO));
    }
    exit = record_new(work->arena, KIND_EXIT);
    record_put(exit, F_FROM, record_reference(from));
    record_put(exit, F_DIRECTION, direction);
    record_put(exit, F_TO, record_reference(to));
    if (!assignments_apply(work, exit, assignments)) {
        return false;
    }
    if (record_flag(exit, F_LOCKED) && !assignments_get(assignments, F_DOOR)) {
        record_put(exit, F_DOOR, value_number(true));
    }
    if (!store_save(work, exit)) {
        return false;
    }
    tell(game, EVENT_ADDED, exit);
    return true;
}

bool handle_link(Game *game, const Command *command)
{
    Work *work = game->work;
    Record *from = NULL;
    Record *to = NULL;
    Record *direction = NULL;
    if (!store_load(work, KIND_LOCATION, command->id, &from) ||
        !store_load(work, KIND_LOCATION, command->destination, &to) ||
        !store_load(work, KIND_DIRECTION, command->direction, &direction)) {
        return false;
    }
    if (!command->one_way && !record_has(direction, F_OPPOSITE)) {
        return FAIL(work->error, "%s has no opposite to come back by; give it one, or link one way",
                    record_name(direction));
    }
    return add_exit(game, from, record_reference(direction), to, command->assignments) &&
           (command->one_way ||
            add_exit(game, to, direction->values[F_OPPOSITE], from, command->assignments));
}

static bool remove_exit(Game *game, const Record *exit)
{
    tell(game, EVENT_REMOVED, exit);
    return store_delete(game->work, exit);
}

bool handle_unlink(Game *game, const Command *command)
{
    Work *work = game->work;
    Record *from = NULL;
    Record *direction = NULL;
    Record *exit = NULL;
    Record *back = NULL;
    if (!store_load(work, KIND_LOCATION, command->id, &from) ||
        !store_load(work, KIND_DIRECTION, command->direction, &direction) ||
        !find_exit(work, from->id, direction->id, &exit)) {
        return false;
    }
    if (!exit) {
        return FAIL(work->error, "%s has no exit %s", record_name(from), record_name(direction));
    }
    if (!remove_exit(game, exit) ||
        !find_exit(work, record_number(exit, F_TO), record_number(direction, F_OPPOSITE), &back)) {
        return false;
    }
    bool leads_back = back && record_number(back, F_TO) == from->id;
    return command->one_way || !leads_back || remove_exit(game, back);
}

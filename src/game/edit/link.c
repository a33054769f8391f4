/* Exits between locations. */
#include "game/handlers.h"

#include "game/edit/edit.h"
#include "model/store.h"
#include "model/world/exit.h"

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
    if (!exit_find(work, from->id, direction.number, &exit)) {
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
    if (!edit_record(work, exit, assignments)) {
        return false;
    }
    tell(game, EVENT_ADDED, exit);
    return true;
}

/* A room that is dug is in the same zone, and as open or dark, as the one that it is dug from. */
static bool dig_room(Game *game, const Record *from, const char *name, Record **room)
{
    static const FieldId inherited[] = {F_ZONE, F_OUTDOORS, F_DARK};
    Arena *arena = game->work->arena;
    Command add = {.type = COMMAND_ADD, .kind = KIND_LOCATION};
    *room = add.draft = record_new(arena, KIND_LOCATION);
    for (size_t i = 0; i < COUNT_OF(inherited); i++) {
        record_put(*room, inherited[i], from->values[inherited[i]]);
    }
    assignments_set(arena, &add.assignments, F_NAME, name);
    return handle_add(game, &add);
}

static bool remove_exit(Game *game, const Record *exit)
{
    tell(game, EVENT_REMOVED, exit);
    return store_delete(game->work, exit);
}

/* Removes the exit and its way back, and gives the fields that each side had. */
static bool lift_exit(Game *game, const Command *command, Assignments *out, Assignments *in)
{
    Work *work = game->work;
    Record *exit = NULL;
    Record *back = NULL;
    if (!exit_load(work, command->id, command->direction, &exit) ||
        !exit_way_back(work, exit, &back)) {
        return false;
    }
    *out = exit_assignments(work->arena, exit, kinds[KIND_EXIT].fields);
    *in = exit_assignments(work->arena, back ? back : exit, kinds[KIND_EXIT].fields);
    return remove_exit(game, exit) && (!back || remove_exit(game, back));
}

bool handle_link(Game *game, const Command *command)
{
    Work *work = game->work;
    Record *from = NULL;
    Record *to = NULL;
    Record *direction = NULL;
    if (!store_load(work, KIND_LOCATION, command->id, &from) ||
        !store_load(work, KIND_DIRECTION, command->direction, &direction) ||
        !(command->dig ? dig_room(game, from, command->dig, &to)
                       : store_load(work, KIND_LOCATION, command->destination, &to))) {
        return false;
    }
    if (!command->one_way && !record_has(direction, F_OPPOSITE)) {
        return FAIL(work->error, "%s has no opposite to come back by; give it one, or link one way",
                    record_name(direction));
    }
    Assignments out = command->assignments;
    Assignments in = command->assignments;
    return (!command->redirect || lift_exit(game, command, &out, &in)) &&
           add_exit(game, from, record_reference(direction), to, out) &&
           (command->one_way || add_exit(game, to, direction->values[F_OPPOSITE], from, in));
}

bool handle_unlink(Game *game, const Command *command)
{
    Record *exit = NULL;
    Record *back = NULL;
    return exit_load(game->work, command->id, command->direction, &exit) &&
           exit_way_back(game->work, exit, &back) && remove_exit(game, exit) &&
           (command->one_way || !back || remove_exit(game, back));
}

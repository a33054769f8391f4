/* Each room is entered once and each exit is tried at most three times, so a walk takes linear
 * time. */
#include "game/check/check_world.h"

typedef struct {
    Arena *arena;
    bool ignores_locks;
    RoomList entered;
    size_t searched;  /* how many of those */
    PassageList shut; /* met without their keys, since doors were last forced */
} Walk;

static void enter(Walk *walk, CheckedRoom *room, const CheckedExit *behind)
{
    if (!room->reached) {
        room->reached = true;
        room->behind = behind;
        LIST_PUSH(walk->arena, &walk->entered, room);
    }
}

static void pick_up(Walk *walk, Key *key)
{
    key->found = true;
    for (size_t i = 0; i < key->opens.count; i++) {
        const CheckedExit *door = key->opens.items[i];
        if (door->from->reached) {
            enter(walk, door->to, door->from->behind);
        }
    }
}

static void search(Walk *walk, const CheckedRoom *room)
{
    for (size_t i = 0; !walk->ignores_locks && i < room->keys.count; i++) {
        pick_up(walk, room->keys.items[i]);
    }
    for (size_t i = 0; i < room->exits.count; i++) {
        CheckedExit *exit = room->exits.items[i];
        if (walk->ignores_locks || !exit->key || exit->key->found) {
            enter(walk, exit->to, room->behind);
        } else {
            LIST_PUSH(walk->arena, &walk->shut, exit);
        }
    }
}

static void explore(Walk *walk)
{
    while (walk->searched < walk->entered.count) {
        search(walk, walk->entered.items[walk->searched++]);
    }
}

/* A door whose far side was reached in some other way needs no forcing. */
static void force_doors(Walk *walk, PassageList *forced)
{
    size_t first = forced->count;
    for (size_t i = 0; i < walk->shut.count; i++) {
        if (!walk->shut.items[i]->to->reached) {
            LIST_PUSH(walk->arena, forced, walk->shut.items[i]);
        }
    }
    walk->shut.count = 0;
    for (size_t i = first; i < forced->count; i++) {
        enter(walk, forced->items[i]->to, forced->items[i]);
    }
}

PassageList world_walk(Arena *arena, World *world, RoomList starts)
{
    Walk walk = {.arena = arena};
    PassageList forced = {0};
    /* A key that is nowhere has a warning of its own, and should not cause others. */
    for (size_t i = 0; i < world->keys.count; i++) {
        Key *key = &world->keys.items[i];
        key->found = key->with_pc || !key->room;
    }
    for (size_t i = 0; i < starts.count; i++) {
        enter(&walk, starts.items[i], NULL);
    }
    while (walk.searched < walk.entered.count) {
        explore(&walk);
        force_doors(&walk, &forced);
    }
    return forced;
}

CheckedRoom *world_likely_start(Arena *arena, World *world)
{
    Walk walk = {.arena = arena, .ignores_locks = true};
    CheckedRoom *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < world->rooms.count; i++) {
        size_t before = walk.entered.count;
        enter(&walk, &world->rooms.items[i], NULL);
        explore(&walk);
        if (walk.entered.count - before > most) {
            most = walk.entered.count - before;
            best = &world->rooms.items[i];
        }
    }
    for (size_t i = 0; i < world->rooms.count; i++) {
        world->rooms.items[i].reached = false;
    }
    return best;
}

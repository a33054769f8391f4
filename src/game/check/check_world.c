#include "game/check/check_world.h"

#include <stdlib.h>

/* A Room and a Key both start with their id. */
static int compare_ids(const void *a, const void *b)
{
    return compare_numbers(*(const int64_t *)a, *(const int64_t *)b);
}

static void *find_by_id(Value id, void *items, size_t count, size_t size)
{
    bool possible = id.type != VALUE_NULL && count > 0;
    return possible ? bsearch(&id.number, items, count, size, compare_ids) : NULL;
}

static CheckedRoom *room_at(Query *row, int column, World *world)
{
    return find_by_id(query_value(row, column), world->rooms.items, world->rooms.count,
                      sizeof(CheckedRoom));
}

static void read_room(Query *row, World *world)
{
    CheckedRoom room = {
        .id = query_number(row, 0), .name = query_text(row, 1), .zone = query_number(row, 2)};
    LIST_PUSH(row->work->arena, &world->rooms, room);
}

static void read_key(Query *row, World *world)
{
    Key key = {.id = query_number(row, 0),
               .name = query_text(row, 1),
               .holder = query_text(row, 2),
               .with_pc = query_int(row, 3),
               .room = room_at(row, 4, world)};
    LIST_PUSH(row->work->arena, &world->keys, key);
}

static void read_exit(Query *row, World *world)
{
    Arena *arena = row->work->arena;
    CheckedExit *exit = ARENA_NEW(arena, CheckedExit);
    *exit = (CheckedExit){
        .from = room_at(row, 0, world),
        .to = room_at(row, 1, world),
        .direction = query_text(row, 2),
        .key = find_by_id(query_value(row, 3), world->keys.items, world->keys.count, sizeof(Key)),
        .lock_dc = query_value(row, 4),
    };
    if (!exit->from || !exit->to) {
        return;
    }
    LIST_PUSH(arena, &exit->from->exits, exit);
    if (exit->key) {
        LIST_PUSH(arena, &exit->key->opens, exit);
    }
}

static void read_party(Query *row, World *world)
{
    CheckedRoom *room = room_at(row, 0, world);
    if (room) {
        LIST_PUSH(row->work->arena, &world->party, room);
    }
}

/* A list is complete, and so stays where it is, before anything points into it. */
static const struct {
    void (*read)(Query *row, World *world);
    const char *sql;
} tables[] = {
    {read_room, "SELECT id, name, zone_id FROM location ORDER BY id"},
    {read_key, "SELECT i.id, i.name, c.name, c.pc, p.location_id FROM item_place p"
               " CROSS JOIN item i ON i.id = p.item_id LEFT JOIN character c ON c.id = p.carrier_id"
               " WHERE +p.item_id IN (SELECT key_id FROM map WHERE locked) ORDER BY i.id"},
    {read_exit, "SELECT location_id, destination_id, d.name, iif(locked, key_id, NULL), lock_dc"
                " FROM map JOIN direction d ON d.id = direction_id ORDER BY map.id"},
    {read_party, "SELECT location_id FROM party_member JOIN character_place USING (character_id)"
                 " ORDER BY character_id"},
};

bool world_load(Work *work, World *world)
{
    *world = (World){0};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Query query = query_begin(work, tables[i].sql, NO_ARGS);
        while (query_next(&query)) {
            tables[i].read(&query, world);
        }
        if (!query_end(&query)) {
            return false;
        }
    }
    for (size_t i = 0; i < world->keys.count; i++) {
        Key *key = &world->keys.items[i];
        if (key->room) {
            LIST_PUSH(work->arena, &key->room->keys, key);
        }
    }
    return true;
}

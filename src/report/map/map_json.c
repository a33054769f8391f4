#include "report/map/map_output.h"

static json_t *json_of_room(Arena *arena, const MapPlan *plan, int index)
{
    const Room *room = &plan->graph->rooms[index];
    Spot spot = plan->spots[index];
    return json_pack("{sI so si si si so}", "id", (json_int_t)room->id, "name",
                     json_of_text(arena, room->name), "level", spot.level, "x", spot.x, "y", spot.y,
                     "marks", json_of_texts(arena, marks_words(arena, room->marks)));
}

static json_t *json_of_exit(Arena *arena, const MapPlan *plan, int index)
{
    const Graph *graph = plan->graph;
    const Exit *exit = &graph->exits[index];
    const char *to = exit->outside ? exit->outside->name : graph->rooms[exit->to].name;
    const char *zone = exit->outside ? exit->outside->zone : graph->name;
    json_t *json =
        json_pack("{so so sI so}", "direction", json_of_text(arena, exit->direction), "to",
                  json_of_text(arena, to), "to_id", (json_int_t)graph_destination_id(graph, exit),
                  "to_zone", json_of_text(arena, zone));
    for (Mark mark = MARK_DOOR; mark <= MARK_ONE_WAY; mark++) {
        json_object_set_new(json, text_replace(arena, mark_looks[mark].word, " ", "_"),
                            json_boolean(marks_have(exit->marks, mark)));
    }
    json_object_set_new(json, "drawn", json_boolean(plan->lines[index] != NOWHERE));
    return json;
}

json_t *map_to_json(Arena *arena, const MapPlan *plan)
{
    const Graph *graph = plan->graph;
    json_t *rooms = json_array();
    for (int i = 0; i < graph->room_count; i++) {
        json_t *exits = json_array();
        for (int exit = graph->rooms[i].first_exit; exit < graph->rooms[i].end_exit; exit++) {
            json_array_append_new(exits, json_of_exit(arena, plan, exit));
        }
        json_t *room = json_of_room(arena, plan, i);
        json_object_set_new(room, "exits", exits);
        json_array_append_new(rooms, room);
    }
    return json_pack("{so so so}", "id", json_of_value(arena, value_reference(graph->zone, NULL)),
                     "name", json_of_text(arena, graph->name), "rooms", rooms);
}

TextList map_row_keys(Arena *arena)
{
    return text_split(arena,
                      "zone id name level x y marks direction to to_id to_zone"
                      " door locked hidden trapped warded one_way drawn",
                      " ");
}

static json_t *row_of_room(Arena *arena, const MapPlan *plan, int room, TextList keys)
{
    json_t *row = json_object();
    for (size_t i = 0; i < keys.count; i++) {
        json_object_set_new(row, keys.items[i], json_null());
    }
    json_object_set_new(row, "zone", json_of_text(arena, plan->graph->name));
    json_object_update_new(row, json_of_room(arena, plan, room));
    return row;
}

void map_to_rows(Arena *arena, const MapPlan *plan, json_t *rows)
{
    TextList keys = map_row_keys(arena);
    for (int i = 0; i < plan->graph->room_count; i++) {
        const Room *room = &plan->graph->rooms[i];
        if (room->first_exit == room->end_exit) {
            json_array_append_new(rows, row_of_room(arena, plan, i, keys));
        }
        for (int exit = room->first_exit; exit < room->end_exit; exit++) {
            json_t *row = row_of_room(arena, plan, i, keys);
            json_object_update_new(row, json_of_exit(arena, plan, exit));
            json_array_append_new(rows, row);
        }
    }
}

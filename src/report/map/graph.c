#include "report/map/graph.h"

#include <inttypes.h>

int graph_find_room(const Graph *graph, int64_t id)
{
    int low = 0;
    int high = graph->room_count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (graph->rooms[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < graph->room_count && graph->rooms[low].id == id ? low : NOWHERE;
}

int graph_find_exit(const Graph *graph, int room, Heading heading)
{
    for (int i = graph->rooms[room].first_exit; i < graph->rooms[room].end_exit; i++) {
        if (graph->exits[i].heading == heading) {
            return i;
        }
    }
    return NOWHERE;
}

int64_t graph_destination_id(const Graph *graph, const Exit *exit)
{
    return exit->outside ? exit->outside->id : graph->rooms[exit->to].id;
}

void graph_number_rooms(Arena *arena, Graph *graph, ValueList secret)
{
    bool *is_secret = ARENA_ARRAY(arena, bool, (size_t)graph->room_count);
    int secret_count = 0;
    for (size_t i = 0; i < secret.count; i++) {
        int room = graph_find_room(graph, secret.items[i].number);
        if (room != NOWHERE) {
            is_secret[room] = true;
            secret_count++;
        }
    }
    int last_open = 0;
    int last_secret = graph->room_count - secret_count;
    for (int i = 0; i < graph->room_count; i++) {
        graph->rooms[i].number = is_secret[i] ? ++last_secret : ++last_open;
    }
}

void graph_hide_contents(Graph *graph)
{
    for (int i = 0; i < graph->room_count; i++) {
        graph->rooms[i].marks &= marks_of(MARK_PARTY);
    }
}

const char *zone_title(const char *name)
{
    return text_or(name, "In no zone");
}

const char *room_label(Arena *arena, const Room *room)
{
    if (room->number > 0) {
        return text_format(arena, "%d. %s", room->number, room->name);
    }
    return room->has_namesake ? text_format(arena, "%s #%" PRId64, room->name, room->id)
                              : room->name;
}

const char *exit_destination(Arena *arena, const Graph *graph, const Exit *exit)
{
    if (exit->outside) {
        return text_format(arena, "%s in %s", exit->outside->name,
                           text_or(exit->outside->zone, "no zone"));
    }
    return exit->to == exit->from ? "itself" : room_label(arena, &graph->rooms[exit->to]);
}

const char *exit_in_words(Arena *arena, const Graph *graph, const Exit *exit)
{
    Buffer words = {.arena = arena};
    buffer_format(&words, "%s to %s", exit->direction, exit_destination(arena, graph, exit));
    if (exit->marks) {
        TextList marks = marks_words(arena, marks_worth_showing(exit->marks));
        buffer_format(&words, " (%s)", text_join(arena, marks, ", "));
    }
    return buffer_text(&words);
}

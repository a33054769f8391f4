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

const char *zone_title(const char *name)
{
    return text_or(name, "In no zone");
}

const char *room_label(Arena *arena, const Room *room)
{
    return room->has_namesake ? text_format(arena, "%s #%" PRId64, room->name, room->id)
                              : room->name;
}

const char *exit_in_words(Arena *arena, const Graph *graph, const Exit *exit)
{
    Buffer words = {.arena = arena};
    buffer_format(&words, "%s to ", exit->direction);
    if (exit->outside) {
        buffer_format(&words, "%s in %s", exit->outside->name,
                      text_or(exit->outside->zone, "no zone"));
    } else {
        buffer_add(&words,
                   exit->to == exit->from ? "itself" : room_label(arena, &graph->rooms[exit->to]));
    }
    if (exit->marks) {
        TextList marks = marks_words(arena, marks_worth_showing(exit->marks));
        buffer_format(&words, " (%s)", text_join(arena, marks, ", "));
    }
    return buffer_text(&words);
}

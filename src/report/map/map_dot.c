#include "report/map/map_output.h"

#include "base/unicode.h"

#include <inttypes.h>

/* In a label, Graphviz reads backslashes as escapes and ampersands as entities. */
static void add_label(Buffer *out, const char *text)
{
    buffer_add(out, "label=\"");
    for (const char *at = unicode_printable_lines(out->arena, text); *at; at++) {
        if (*at == '\n' || *at == '&') {
            buffer_add(out, *at == '\n' ? "\\n" : "&amp;");
        } else {
            buffer_add(out, *at == '"' || *at == '\\' ? "\\" : "");
            buffer_add_bytes(out, at, 1);
        }
    }
    buffer_add(out, "\"");
}

static void add_marked_label(Buffer *out, const char *text, Marks marks)
{
    Arena *arena = out->arena;
    const char *words = text_join(arena, marks_words(arena, marks_worth_showing(marks)), ", ");
    add_label(out, marks ? text_format(arena, "%s\n(%s)", text, words) : text);
}

static void add_rooms(Buffer *out, const Graph *graph)
{
    buffer_format(out, "  subgraph cluster_%" PRId64 " {\n    ", graph->zone);
    add_label(out, zone_title(graph->name));
    buffer_add(out, ";\n");
    for (int i = 0; i < graph->room_count; i++) {
        const Room *room = &graph->rooms[i];
        buffer_format(out, "    room%" PRId64 " [", room->id);
        add_marked_label(out, room->name, room->marks);
        buffer_add(out, marks_have(room->marks, MARK_PARTY) ? ", peripheries=2" : "");
        buffer_add(out, marks_have(room->marks, MARK_ENCOUNTER) ? ", color=firebrick" : "");
        buffer_add(out, "];\n");
    }
    buffer_add(out, "  }\n");
}

static void add_outside(Buffer *out, const Outside *outside)
{
    buffer_format(out, "  room%" PRId64 " [", outside->id);
    add_label(out, text_format(out->arena, "%s\nin %s", outside->name,
                               text_or(outside->zone, "no zone")));
    buffer_add(out, ", style=dashed];\n");
}

/* The exit that comes back the opposite way with the same marks, or NULL. */
static const Exit *twin_of(const Graph *graph, const Exit *exit)
{
    if (exit->outside || exit->to == exit->from || exit->heading == HEADING_OTHER) {
        return NULL;
    }
    int back = graph_find_exit(graph, exit->to, heading_opposite(exit->heading));
    const Exit *twin = back == NOWHERE ? NULL : &graph->exits[back];
    return twin && twin->to == exit->from && twin->marks == exit->marks ? twin : NULL;
}

/* Twins share an edge. It runs south, east or down, so that dot puts north at the top. */
static void add_exit(Buffer *out, const Graph *graph, const Exit *exit)
{
    const Exit *twin = twin_of(graph, exit);
    if (twin && !heading_runs_on(exit->heading)) {
        return;
    }
    buffer_format(out, "  room%" PRId64 " -> room%" PRId64 " [", graph->rooms[exit->from].id,
                  graph_destination_id(graph, exit));
    add_marked_label(out, exit->direction, exit->marks);
    buffer_add(out, twin ? ", dir=both, arrowtail=empty" : "");
    buffer_add(out, marks_have(exit->marks, MARK_HIDDEN) ? ", style=dashed" : "");
    buffer_add(out, marks_have(exit->marks, MARK_LOCKED) ? ", penwidth=2" : "");
    buffer_add(out, marks_have(exit->marks, MARK_TRAPPED) ? ", color=firebrick" : "");
    buffer_add(out, "];\n");
}

static bool is_among(const Graph *graphs, size_t count, int64_t room)
{
    for (size_t i = 0; i < count; i++) {
        if (graph_find_room(&graphs[i], room) != NOWHERE) {
            return true;
        }
    }
    return false;
}

const char *map_to_dot(Arena *arena, const Graph *graphs, size_t count)
{
    Buffer out = {.arena = arena};
    buffer_add(&out, "digraph map {\n  node [shape=box];\n  edge [fontsize=10];\n");
    for (size_t i = 0; i < count; i++) {
        add_rooms(&out, &graphs[i]);
    }
    for (size_t i = 0; i < count; i++) {
        for (int j = 0; j < graphs[i].exit_count; j++) {
            const Exit *exit = &graphs[i].exits[j];
            if (exit->outside && !is_among(graphs, count, exit->outside->id)) {
                add_outside(&out, exit->outside);
            }
            add_exit(&out, &graphs[i], exit);
        }
    }
    buffer_add(&out, "}\n");
    return buffer_text(&out);
}

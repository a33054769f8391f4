#include "report/map/link.h"

#include <stdlib.h>

static int rank_of(const Link *link)
{
    return 2 * (link->back == NOWHERE) + heading_is_diagonal(link->heading);
}

static int compare_claims(const void *left, const void *right)
{
    const Link *a = left;
    const Link *b = right;
    if (rank_of(a) != rank_of(b)) {
        return rank_of(a) - rank_of(b);
    }
    return (a->age > b->age) - (a->age < b->age);
}

/* False for an exit that can be no line, and for the younger one of a pair. */
static bool link_of(const Graph *graph, int index, Link *link)
{
    const Exit *exit = &graph->exits[index];
    if (!heading_is_compass(exit->heading) || exit->outside || exit->to == exit->from) {
        return false;
    }
    *link = (Link){.age = exit->id,
                   .from = exit->from,
                   .to = exit->to,
                   .heading = exit->heading,
                   .exit = index,
                   .back = graph_find_exit(graph, exit->to, heading_opposite(exit->heading)),
                   .marks = exit->marks};
    if (link->back == NOWHERE) {
        link->marks |= marks_of(MARK_ONE_WAY);
        return true;
    }
    const Exit *back = &graph->exits[link->back];
    link->marks |= back->marks;
    return back->to == exit->from && exit->id < back->id;
}

Links links_find(Arena *arena, const Graph *graph)
{
    size_t most = (size_t)graph->exit_count;
    Links links = {.items = ARENA_ARRAY(arena, Link, most), .capacity = most};
    bool *entered = ARENA_ARRAY(arena, bool, (size_t)graph->room_count *COMPASS_POINTS);
    for (int i = 0; i < graph->exit_count; i++) {
        Link link;
        if (link_of(graph, i, &link)) {
            bool *side = &entered[(size_t)link.to * COMPASS_POINTS + link.heading];
            links.items[links.count] = link;
            links.count += !*side;
            *side = true;
        }
    }
    qsort(links.items, links.count, sizeof(Link), compare_claims);
    return links;
}

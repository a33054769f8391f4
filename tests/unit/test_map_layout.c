/* Properties of the layout, over seeded graphs. */
#include "fixture.h"

#include "base/random.h"
#include "report/map/picture.h"

enum {
    GRAPHS = 300,
    HEADING_COUNT = HEADING_OTHER + 1,
};

/* Where each room's exit in each heading leads, counted from 1; 0 is no exit. */
typedef struct {
    int room_count;
    int (*leads)[HEADING_COUNT];
} Sketch;

static Sketch sketch_new(int room_count)
{
    return (Sketch){room_count,
                    arena_alloc(arena, (size_t)room_count * sizeof(int[HEADING_COUNT]))};
}

static bool join(Sketch sketch, int from, Heading heading, int to)
{
    if (sketch.leads[from][heading] || sketch.leads[to][heading_opposite(heading)]) {
        return false;
    }
    sketch.leads[from][heading] = to + 1;
    sketch.leads[to][heading_opposite(heading)] = from + 1;
    return true;
}

static const Graph *graph_of(Sketch sketch)
{
    Graph *graph = ARENA_NEW(arena, Graph);
    graph->rooms = ARENA_ARRAY(arena, Room, (size_t)sketch.room_count);
    graph->exits = ARENA_ARRAY(arena, Exit, (size_t)sketch.room_count * HEADING_COUNT);
    for (int from = 0; from < sketch.room_count; from++) {
        Room room = {.id = from + 1, .name = "Room", .first_exit = graph->exit_count};
        for (Heading heading = 0; heading <= HEADING_OTHER; heading++) {
            Exit exit = {.id = graph->exit_count + 1,
                         .from = from,
                         .to = sketch.leads[from][heading] - 1,
                         .heading = heading};
            if (exit.to != NOWHERE) {
                graph->exits[graph->exit_count++] = exit;
            }
        }
        room.end_exit = graph->exit_count;
        graph->rooms[graph->room_count++] = room;
    }
    return graph;
}

/* Exits at random: mostly contradictions, some one-way, and some to the room itself. */
static const Graph *tangle(Random *random, int room_count)
{
    Sketch sketch = sketch_new(room_count);
    for (int left = random_below(random, 3 * room_count); left > 0; left--) {
        int from = random_below(random, room_count);
        int to = random_below(random, room_count);
        Heading heading = (Heading)random_below(random, HEADING_COUNT);
        if (random_below(random, 4) == 0) {
            sketch.leads[from][heading] = to + 1;
        } else {
            join(sketch, from, heading, to);
        }
    }
    return graph_of(sketch);
}

/* Rooms dug one from another to the four winds, with no thought for what is there already. */
static const Graph *warren(Random *random, int room_count)
{
    Sketch sketch = sketch_new(room_count);
    for (int room = 1; room < room_count;) {
        Heading heading = (Heading)(2 * random_below(random, 4));
        room += join(sketch, random_below(random, room), heading, room);
    }
    return graph_of(sketch);
}

/* Rooms scattered on squared paper, most of them joined to the next one east and south. */
static const Graph *dungeon(Random *random, int side)
{
    Sketch sketch = sketch_new(side * side);
    int *last_in_column = ARENA_ARRAY(arena, int, (size_t)side);
    int count = 0;
    for (int y = 0; y < side; y++) {
        int last_in_row = 0;
        for (int x = 0; x < side; x++) {
            if (random_below(random, 3) == 0) {
                continue;
            }
            if (last_in_row && random_below(random, 4) > 0) {
                join(sketch, last_in_row - 1, HEADING_EAST, count);
            }
            if (last_in_column[x] && random_below(random, 4) > 0) {
                join(sketch, last_in_column[x] - 1, HEADING_SOUTH, count);
            }
            last_in_row = last_in_column[x] = ++count;
        }
    }
    sketch.room_count = count;
    return graph_of(sketch);
}

static void assert_rooms_have_their_own_cells(const MapPlan *plan)
{
    for (int room = 0; room < plan->graph->room_count; room++) {
        Spot spot = plan->spots[room];
        assert_int_equal(grid_room(&plan->grid, spot), room);
        assert_true(spot.level >= plan->lowest && spot.level <= plan->highest);
        Extent level = plan_extent(plan, spot.level);
        Extent joined = extent_joined(level, extent_of(spot));
        assert_memory_equal(&joined, &level, sizeof level);
    }
}

/* The room that the eye reaches by following a line out of another, or NOWHERE. */
static int follow_line(const MapPlan *plan, int room, Heading heading)
{
    bool runs_on = heading_runs_on(heading);
    for (Spot spot = plan->spots[room];;) {
        Spot next = spot_toward(spot, heading, 1);
        if (grid_link(&plan->grid, runs_on ? spot : next,
                      runs_on ? heading : heading_opposite(heading)) == NOWHERE) {
            assert_true(spot_equal(spot, plan->spots[room])); /* no line stops halfway */
            return NOWHERE;
        }
        spot = next;
        if (grid_room(&plan->grid, spot) != NOWHERE) {
            return grid_room(&plan->grid, spot);
        }
    }
}

static bool leads(const Graph *graph, int from, Heading heading, int to)
{
    int exit = graph_find_exit(graph, from, heading);
    return exit != NOWHERE && graph->exits[exit].to == to;
}

static void assert_side_is_true(const MapPlan *plan, int room, Heading heading)
{
    const Graph *graph = plan->graph;
    int reached = follow_line(plan, room, heading);
    int exit = graph_find_exit(graph, room, heading);
    if (exit != NOWHERE) {
        assert_int_equal(reached, plan->lines[exit] == NOWHERE ? NOWHERE : graph->exits[exit].to);
    } else if (reached != NOWHERE) {
        assert_true(leads(graph, reached, heading_opposite(heading), room));
        int line = plan->lines[graph_find_exit(graph, reached, heading_opposite(heading))];
        assert_true(marks_have(plan->links.items[line].marks, MARK_ONE_WAY));
    }
}

static MapPlan checked_plan(const Graph *graph)
{
    MapPlan plan = plan_make(arena, graph);
    assert_rooms_have_their_own_cells(&plan);
    for (int room = 0; room < graph->room_count; room++) {
        for (Heading heading = HEADING_NORTH; heading_is_compass(heading); heading++) {
            assert_side_is_true(&plan, room, heading);
        }
    }
    return plan;
}

static void assert_all_drawn(const Graph *graph)
{
    MapPlan plan = checked_plan(graph);
    for (int exit = 0; exit < graph->exit_count; exit++) {
        assert_int_not_equal(plan.lines[exit], NOWHERE);
    }
}

TEST(any_tangle_is_drawn_truly_and_always_alike)
{
    Random random = {1};
    for (int i = 0; i < GRAPHS; i++) {
        const Graph *graph = tangle(&random, 1 + random_below(&random, 40));
        MapPlan plan = checked_plan(graph);
        MapPlan again = plan_make(arena, graph);
        assert_memory_equal(plan.spots, again.spots, (size_t)graph->room_count * sizeof(Spot));
        arena_reset(arena);
    }
}

TEST(rooms_dug_without_loops_keep_every_corridor)
{
    Random random = {2};
    for (int i = 0; i < GRAPHS; i++) {
        assert_all_drawn(warren(&random, 2 + random_below(&random, 40)));
        arena_reset(arena);
    }
}

TEST(a_dungeon_from_squared_paper_keeps_every_corridor)
{
    Random random = {3};
    for (int i = 0; i < GRAPHS; i++) {
        assert_all_drawn(dungeon(&random, 2 + random_below(&random, 7)));
        arena_reset(arena);
    }
}

TEST(ten_thousand_rooms_are_laid_out_in_any_shape)
{
    const int count = 10000;
    const Heading headings[] = {HEADING_EAST, HEADING_NORTHWEST, HEADING_DOWN};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        Sketch sketch = sketch_new(count);
        for (int room = 1; room < count; room++) {
            join(sketch, room - 1, headings[i], room);
        }
        MapPlan plan = checked_plan(graph_of(sketch));
        assert_true(
            spot_equal(plan.spots[count - 1], spot_toward(plan.spots[0], headings[i], count - 1)));
        arena_reset(arena);
    }
    Random random = {4};
    checked_plan(tangle(&random, count));
    checked_plan(warren(&random, count));
}

static Canvas drawn(const MapPlan *plan, Scale scale, Window window)
{
    Picture picture = {
        .plan = plan, .scale = scale, .selected = NOWHERE, .canvas = canvas_new(arena, window)};
    picture_draw(&picture);
    return picture.canvas;
}

static const char *character_at(const Canvas *canvas, int x, int y)
{
    Window window = canvas->window;
    Glyph glyph = canvas->glyphs[(y - window.y) * window.width + x - window.x];
    return glyph.text ? text_slice(arena, glyph.text, glyph.text + glyph.length) : " ";
}

TEST(a_window_shows_just_what_the_whole_picture_has_there)
{
    const Scale scale = {NARROWEST_BOX, 1};
    Random random = {5};
    for (int i = 0; i < GRAPHS; i++) {
        MapPlan plan = plan_make(arena, tangle(&random, 20));
        Window all = scale_window(scale, plan_extent(&plan, 0));
        Window part = {.x = all.x + random_below(&random, all.width),
                       .y = all.y + random_below(&random, all.height)};
        part.width = 1 + random_below(&random, all.x + all.width - part.x);
        part.height = 1 + random_below(&random, all.y + all.height - part.y);
        Canvas whole = drawn(&plan, scale, all);
        Canvas window = drawn(&plan, scale, part);
        for (int y = part.y; y < part.y + part.height; y++) {
            for (int x = part.x; x < part.x + part.width; x++) {
                assert_string_equal(character_at(&window, x, y), character_at(&whole, x, y));
            }
        }
        arena_reset(arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tangle_is_drawn_truly_and_always_alike),
        cmocka_unit_test(rooms_dug_without_loops_keep_every_corridor),
        cmocka_unit_test(a_dungeon_from_squared_paper_keeps_every_corridor),
        cmocka_unit_test(ten_thousand_rooms_are_laid_out_in_any_shape),
        cmocka_unit_test(a_window_shows_just_what_the_whole_picture_has_there),
    };
    return RUN(tests);
}

#include "tui/map/map_view.h"

#include "report/map/graph_load.h"

MapView map_view_new(MapPlace place)
{
    return (MapView){
        .arena = arena_new(), .note_arena = arena_new(), .place = place, .selected = NOWHERE};
}

void map_view_free(MapView *view)
{
    arena_free(view->note_arena);
    arena_free(view->arena);
}

bool map_find_party(Work *work, int64_t *location)
{
    return db_number(
        work,
        "SELECT location_id FROM party_member JOIN character_place USING (character_id)"
        " WHERE location_id IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC, 1",
        NO_ARGS, location);
}

/* The room's zone; or else the zone that was asked for, the party's, or any. */
static bool find_zone(Work *work, MapPlace *place)
{
    static const char *const choices[] = {
        "SELECT ifnull(zone_id, 0), id FROM location WHERE id = ?1",
        "SELECT id, 0 FROM zone WHERE id = ?2",
        "SELECT 0, 0 FROM location WHERE ?1 AND NOT ?2 AND zone_id IS NULL",
        "SELECT ifnull(zone_id, 0), id FROM location WHERE id = ?3",
        "SELECT ifnull(zone_id, 0), id FROM location ORDER BY id",
        "SELECT id, 0 FROM zone ORDER BY id",
    };
    int64_t party = 0;
    bool ok = map_find_party(work, &party);
    Args args = ARGS(value_number(place->room), value_number(place->zone), value_number(party));
    bool found = false;
    *place = (MapPlace){0};
    for (size_t i = 0; ok && !found && i < COUNT_OF(choices); i++) {
        Query query = query_begin(work, choices[i], args);
        found = query_next(&query);
        if (found) {
            *place = (MapPlace){query_number(&query, 0), query_number(&query, 1)};
        }
        ok = query_end(&query);
    }
    return ok;
}

/* Where the cursor goes if the selected room is deleted, as by undoing the digging of it. */
static int64_t neighbour_of_selected(const MapView *view)
{
    if (view->selected == NOWHERE) {
        return 0;
    }
    const Room *room = &view->graph.rooms[view->selected];
    return room->first_exit < room->end_exit
               ? graph_destination_id(&view->graph, &view->graph.exits[room->first_exit])
               : 0;
}

void map_view_load(Ui *ui, MapView *view)
{
    int64_t neighbour = neighbour_of_selected(view);
    arena_reset(view->arena);
    Work work = ui_work_in(ui, view->arena);
    if (!ui_check(ui, db_begin_read(&work) && find_zone(&work, &view->place) &&
                          graph_load(&work, view->place.zone, &view->graph))) {
        view->graph = (Graph){0};
    }
    db_rollback(work.db);

    view->plan = plan_make(view->arena, &view->graph);
    view->selected = view->noted = NOWHERE;
    view->scaled_width = 0;
    int room = graph_find_room(&view->graph, view->place.room ? view->place.room : neighbour);
    if (view->graph.room_count > 0) {
        map_view_select(view, room == NOWHERE ? 0 : room);
    }
}

void map_view_select(MapView *view, int room)
{
    if (room != NOWHERE) {
        view->selected = room;
        view->clicked = false;
        view->place.room = view->graph.rooms[room].id;
    }
}

void map_view_go(Ui *ui, MapView *view, int64_t location)
{
    int room = graph_find_room(&view->graph, location);
    map_view_select(view, room);
    if (room == NOWHERE) {
        view->place.room = location;
        map_view_load(ui, view);
    }
}

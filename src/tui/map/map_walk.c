#include "tui/map/map_walk.h"

#include "report/map/graph_load.h"
#include "tui/adding.h"
#include "tui/linking.h"

#include <stdlib.h>

enum {
    SIDEWAYS_COST = 2
};

/* How far a spot is for one who heads that way, or -1 if it does not lie that way. */
static int distance_toward(Spot from, Spot to, Heading heading)
{
    Spot stride = spot_toward((Spot){0}, heading, 1);
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    if (to.level != from.level + stride.level) {
        return -1;
    }
    if (heading_is_stairs(heading)) {
        return abs(dx) + abs(dy);
    }
    int ahead = dx * stride.x + dy * stride.y;
    return ahead > 0 ? ahead + SIDEWAYS_COST * abs(dx * stride.y - dy * stride.x) : -1;
}

static int nearest_toward(const MapView *view, Heading heading)
{
    int nearest = NOWHERE;
    int least = 0;
    for (int room = 0; room < view->graph.room_count; room++) {
        int distance = distance_toward(map_view_spot(view), view->plan.spots[room], heading);
        if (distance >= 0 && (nearest == NOWHERE || distance < least)) {
            nearest = room;
            least = distance;
        }
    }
    return nearest;
}

void map_walk(Ui *ui, MapView *view, Heading heading)
{
    int exit = graph_find_exit(&view->graph, view->selected, heading);
    if (exit != NOWHERE && view->graph.exits[exit].to != view->selected) {
        map_view_go(ui, view, graph_destination_id(&view->graph, &view->graph.exits[exit]));
        return;
    }
    int room = nearest_toward(view, heading);
    map_view_select(view, room);
    if (room == NOWHERE && heading_is_stairs(heading)) {
        ui_say(ui, TONE_NOTICE, "This zone has no level %s this one.",
               heading == HEADING_UP ? "above" : "below");
    }
}

void map_cycle(MapView *view, int step)
{
    int count = view->graph.room_count;
    map_view_select(view, (view->selected + step + count) % count);
}

void map_go_to_party(Ui *ui, MapView *view)
{
    int64_t location = 0;
    if (!ui_check(ui, map_find_party(ui->work, &location))) {
        return;
    }
    if (location) {
        map_view_go(ui, view, location);
    } else {
        ui_say(ui, TONE_NOTICE, "No member of the party has a location.");
    }
}

void map_choose_exit(Ui *ui, MapView *view)
{
    Arena *arena = ui->work->arena;
    const Graph *graph = &view->graph;
    const Room *room = &graph->rooms[view->selected];
    ValueList exits = {0};
    for (int i = room->first_exit; i < room->end_exit; i++) {
        LIST_PUSH(arena, &exits,
                  value_reference(graph_destination_id(graph, &graph->exits[i]),
                                  exit_in_words(arena, graph, &graph->exits[i])));
    }
    Value chosen = value_null();
    if (exits.count == 0) {
        ui_say(ui, TONE_NOTICE, "%s has no exits. Press n to dig one.", room->name);
    } else if (picker_choose(ui, "Go which way?", exits, "", &chosen)) {
        map_view_go(ui, view, chosen.number);
    }
}

int64_t map_ask_location(Ui *ui, const MapView *view, const char *title)
{
    RecordPicker picker = linking_room_picker(ui->work->arena, title, view->graph.zone);
    Picked picked = {0};
    return record_picker_run(ui, &picker, "", 0, &picked) ? picked.record->id : 0;
}

void map_choose_room(Ui *ui, MapView *view)
{
    int64_t location = map_ask_location(ui, view, "Find a room");
    if (location) {
        map_view_go(ui, view, location);
    }
}

static void enter_zone(Ui *ui, MapView *view, int64_t zone)
{
    int64_t first = 0;
    if (ui_check(ui, db_number(ui->work, "SELECT min(id) FROM location WHERE zone_id IS ?1",
                               ARGS(value_reference(zone, NULL)), &first))) {
        view->place = (MapPlace){zone, first};
        map_view_load(ui, view);
    }
}

void map_choose_zone(Ui *ui, MapView *view)
{
    const int64_t new_zone = -1;
    ValueList zones = {0};
    if (!ui_check(ui, graph_list_zones(ui->work, &zones))) {
        return;
    }
    LIST_PUSH(ui->work->arena, &zones, value_reference(new_zone, "(new zone)"));
    Value chosen = value_number(view->place.zone);
    if (!picker_choose(ui, "Which zone?", zones, "", &chosen)) {
        return;
    }
    if (chosen.number != new_zone) {
        enter_zone(ui, view, chosen.number);
        return;
    }
    int64_t added = add_asking_name(ui, KIND_ZONE, "New zone", (Assignments){0});
    if (added) {
        enter_zone(ui, view, added);
    }
}

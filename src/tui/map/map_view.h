/* The zone on the screen, and the room that is selected in it. */
#pragma once

#include "report/map/scale.h"
#include "tui/map/map_screen.h"

typedef struct {
    Arena *arena; /* of the graph and the plan; emptied by each load */
    Graph graph;
    MapPlan plan;
    MapPlace place;
    int selected; /* NOWHERE only in a zone without rooms */
    bool clicked; /* it was selected by the mouse, so must stay under it for a second click */

    /* What the last drawing worked out, kept while it holds. */
    Arena *note_arena;
    Runs note;
    int noted; /* the room that the note is on */
    Scale scale;
    int scaled_level;
    int scaled_width; /* 0 when the scale is out of date */
    Window window;
} MapView;

MapView map_view_new(MapPlace place);
void map_view_free(MapView *view);

/* Reads the zone of `place` afresh, and lays it out. */
void map_view_load(Ui *ui, MapView *view);

/* NOWHERE changes nothing. */
void map_view_select(MapView *view, int room);

/* Selects a location of any zone. */
void map_view_go(Ui *ui, MapView *view, int64_t location);

/* Where most of the party is, or 0 if no member is anywhere. */
bool map_find_party(Work *work, int64_t *location);

static inline Spot map_view_spot(const MapView *view)
{
    return view->plan.spots[view->selected];
}

#include "report/map/corridor.h"

/* A link seen from its northern or western end, as the grid keeps it. */
typedef struct {
    Spot start;
    Heading way_on;
    int length;
    Marks marks;
} Course;

static Course course_of(const MapPlan *plan, const Link *link)
{
    Spot from = plan->spots[link->from];
    Spot to = plan->spots[link->to];
    bool runs_on = heading_runs_on(link->heading);
    return (Course){.start = runs_on ? from : to,
                    .way_on = runs_on ? link->heading : heading_opposite(link->heading),
                    .length = spot_steps(from, to, link->heading),
                    .marks = link->marks};
}

/* Within a cell, only two straight corridors can cross and still be told apart. */
static bool can_pass(const MapPlan *plan, Course course, Spot spot)
{
    if (!grid_find(&plan->grid, spot)) {
        return true;
    }
    Heading across = course.way_on == HEADING_EAST ? HEADING_SOUTH : HEADING_EAST;
    return !heading_is_diagonal(course.way_on) && grid_room(&plan->grid, spot) == NOWHERE &&
           grid_link(&plan->grid, spot, across) != NOWHERE;
}

/* Diagonals may cross between cells, unless there are marks that could belong to either. */
static bool can_leave(const MapPlan *plan, Course course, Spot spot)
{
    if (!heading_is_diagonal(course.way_on)) {
        return true;
    }
    bool eastward = course.way_on == HEADING_SOUTHEAST;
    int other = grid_link(&plan->grid, spot_toward(spot, HEADING_EAST, eastward ? 1 : -1),
                          eastward ? HEADING_SOUTHWEST : HEADING_SOUTHEAST);
    return other == NOWHERE || !(course.marks | plan->links.items[other].marks);
}

static bool is_clear(const MapPlan *plan, Course course)
{
    for (int step = 0; step < course.length; step++) {
        Spot spot = spot_toward(course.start, course.way_on, step);
        if ((step > 0 && !can_pass(plan, course, spot)) || !can_leave(plan, course, spot)) {
            return false;
        }
    }
    return true;
}

void corridor_lay(MapPlan *plan, int link)
{
    const Link *laid = &plan->links.items[link];
    Course course = course_of(plan, laid);
    int spare_cells = plan->grid.capacity - plan->grid.count - plan->graph->room_count;
    if (course.length == 0 || course.length - 1 > max_int(spare_cells, 0) ||
        !is_clear(plan, course)) {
        return;
    }
    for (int step = 0; step < course.length; step++) {
        GridCell *cell = grid_claim(&plan->grid, spot_toward(course.start, course.way_on, step));
        cell->links[course.way_on - HEADING_EAST] = link;
    }
    plan->lines[laid->exit] = link;
    if (laid->back != NOWHERE) {
        plan->lines[laid->back] = link;
    }
}

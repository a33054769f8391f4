#include "report/map/picture.h"

#include "base/unicode.h"

typedef struct {
    const char *across;
    const char *down;
    const char *sides[COMPASS_POINTS]; /* a corner, or a wall where a line meets it */
} Walls;

static const Walls single_walls = {"─", "│", {"┴", "┐", "├", "┘", "┬", "└", "┤", "┌"}};
static const Walls double_walls = {"═", "║", {"╧", "╗", "╟", "╝", "╤", "╚", "╢", "╔"}};
static const char *const arrows[COMPASS_POINTS] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};

typedef struct {
    int x;
    int y;
} Point;

/* The middle of a wall, or a corner. */
static Point side_of(Window box, Heading heading)
{
    Spot stride = spot_toward((Spot){0}, heading, 1);
    return (Point){box.x + (stride.x + 1) * (box.width - 1) / 2,
                   box.y + (stride.y + 1) * (box.height - 1) / 2};
}

static void put(Picture *picture, Point at, const char *text)
{
    canvas_put(&picture->canvas, at.x, at.y, text, TONE_PLAIN);
}

static void put_across(Picture *picture, Point at, const char *character, int width)
{
    canvas_repeat(&picture->canvas, at.x, at.y, character, width, TONE_PLAIN);
}

static void put_down(Picture *picture, Point at, const char *character, int height)
{
    for (int i = 0; i < height; i++) {
        put_across(picture, (Point){at.x, at.y + i}, character, 1);
    }
}

static void put_mark(Picture *picture, Point at, Mark mark, const char *symbol)
{
    canvas_put(&picture->canvas, at.x, at.y, symbol, mark_looks[mark].tone);
    picture->marks |= marks_if(canvas_shows(&picture->canvas, at.x, at.y), mark);
}

/* Returns the point after them. */
static Point put_marks(Picture *picture, Point at, Marks marks)
{
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (marks_have(marks, mark)) {
            put_mark(picture, at, mark, mark_looks[mark].symbol);
            at.x++;
        }
    }
    return at;
}

static Mark mark_of_undrawn(const Exit *exit)
{
    if (heading_is_stairs(exit->heading)) {
        return exit->heading == HEADING_UP ? MARK_UP : MARK_DOWN;
    }
    return exit->outside ? MARK_OTHER_ZONE : MARK_OTHER_EXIT;
}

/* An exit that is no line is marked on its own wall, or at the top if it has no wall. */
static void draw_undrawn_exits(Picture *picture, Window box, const Room *room)
{
    Marks at_top = 0;
    for (int i = room->first_exit; i < room->end_exit; i++) {
        const Exit *exit = &picture->plan->graph->exits[i];
        Mark mark = mark_of_undrawn(exit);
        if (!heading_is_compass(exit->heading)) {
            at_top |= marks_of(mark) | marks_if(exit->outside, MARK_OTHER_ZONE);
        } else if (picture->plan->lines[i] == NOWHERE) {
            put_marks(picture, side_of(box, exit->heading), marks_of(mark));
        }
    }
    put_marks(picture, (Point){box.x + 1, box.y}, at_top);
}

static bool has_line(const Picture *picture, Spot spot, Heading heading)
{
    const Grid *grid = &picture->plan->grid;
    if (heading == HEADING_EAST || heading == HEADING_SOUTH) {
        return grid_link(grid, spot, heading) != NOWHERE;
    }
    return grid_link(grid, spot_toward(spot, heading, 1), heading_opposite(heading)) != NOWHERE;
}

static void draw_room(Picture *picture, Window box, const GridCell *cell)
{
    const Room *room = &picture->plan->graph->rooms[cell->room];
    bool selected = cell->room == picture->selected;
    const Walls *walls = selected ? &double_walls : &single_walls;
    put_across(picture, side_of(box, HEADING_NORTHWEST), walls->across, box.width);
    put_across(picture, side_of(box, HEADING_SOUTHWEST), walls->across, box.width);
    put_down(picture, side_of(box, HEADING_NORTHWEST), walls->down, box.height);
    put_down(picture, side_of(box, HEADING_NORTHEAST), walls->down, box.height);
    for (Heading heading = HEADING_NORTH; heading_is_compass(heading); heading++) {
        if (heading_is_diagonal(heading) || has_line(picture, cell->spot, heading)) {
            put(picture, side_of(box, heading), walls->sides[heading]);
        }
    }
    draw_undrawn_exits(picture, box, room);
    put_marks(picture, (Point){box.x + 1, box.y + box.height - 1}, room->marks);

    Tone tone = selected ? TONE_STRONG : TONE_PLAIN;
    for (int row = 1; row <= picture->scale.name_rows; row++) {
        canvas_repeat(&picture->canvas, box.x + 1, box.y + row, " ", box.width - 2, tone);
    }
    TextList lines = scale_name(picture->canvas.arena, picture->scale, room);
    int top = box.y + (box.height - (int)lines.count) / 2;
    for (int i = 0; i < (int)lines.count; i++) {
        int x = box.x + (box.width - unicode_width(lines.items[i])) / 2;
        canvas_put(&picture->canvas, x, top + i, lines.items[i], tone);
    }
}

/* A slash alone is too steep to join two corners, so it is drawn out at both ends: __╱‾‾ */
static void put_slope(Picture *picture, Point at, int width, bool falling)
{
    int half = width / 2;
    put_across(picture, at, falling ? "‾" : "_", half);
    put(picture, (Point){at.x + half, at.y}, falling ? "╲" : "╱");
    put_across(picture, (Point){at.x + half + 1, at.y}, falling ? "_" : "‾", width - half - 1);
}

static void draw_passing_diagonal(Picture *picture, Window box, bool falling)
{
    for (int i = 0; i < box.height; i++) {
        int start = i * box.width / box.height;
        int end = (i + 1) * box.width / box.height;
        Point at = {box.x + start, falling ? box.y + i : box.y + box.height - 1 - i};
        put_slope(picture, at, end - start, falling);
    }
}

static void draw_passage(Picture *picture, Window box, Spot spot)
{
    const Grid *grid = &picture->plan->grid;
    Point west = side_of(box, HEADING_WEST);
    Point north = side_of(box, HEADING_NORTH);
    bool across = has_line(picture, spot, HEADING_EAST);
    bool down = has_line(picture, spot, HEADING_SOUTH);
    if (across) {
        put_across(picture, west, "─", box.width);
    }
    if (down) {
        put_down(picture, north, "│", box.height);
    }
    if (across && down) {
        put(picture, (Point){north.x - 1, west.y}, " │ "); /* a bridge, not a junction */
    } else if (!across && !down) {
        draw_passing_diagonal(picture, box, grid_link(grid, spot, HEADING_SOUTHEAST) != NOWHERE);
    }
}

static Marks letters_of(Marks marks)
{
    return marks_worth_showing(marks) & ~marks_of(MARK_ONE_WAY);
}

static void put_arrow(Picture *picture, Point at, Marks marks, Heading heading)
{
    if (marks_have(marks, MARK_ONE_WAY)) {
        put_mark(picture, at, MARK_ONE_WAY, arrows[heading]);
    }
}

static void draw_gap_east(Picture *picture, Window box, Marks marks, Heading heading)
{
    Point at = side_of(box, HEADING_EAST);
    at.x++;
    put_across(picture, at, "─", GAP_WIDTH);
    at.x += (GAP_WIDTH - marks_count(marks_worth_showing(marks))) / 2;
    put_arrow(picture, put_marks(picture, at, letters_of(marks)), marks, heading);
}

static void draw_gap_south(Picture *picture, Window box, Marks marks, Heading heading)
{
    Point at = side_of(box, HEADING_SOUTH);
    at.y++;
    put(picture, at, "│");
    put_arrow(picture, at, marks, heading);
    put_marks(picture, (Point){at.x + 1, at.y}, letters_of(marks));
}

static void draw_gap_diagonal(Picture *picture, Spot spot, Heading way_on, Marks marks,
                              Heading heading)
{
    bool falling = way_on == HEADING_SOUTHEAST;
    Spot west = falling ? spot : spot_toward(spot, HEADING_WEST, 1);
    Spot east = spot_toward(west, HEADING_EAST, 1);
    Window box = scale_window(picture->scale, extent_of(west));
    Point at = {box.x + box.width, box.y + box.height};
    Point middle = {at.x + GAP_WIDTH / 2, at.y};
    if (grid_link(&picture->plan->grid, west, HEADING_SOUTHEAST) != NOWHERE &&
        grid_link(&picture->plan->grid, east, HEADING_SOUTHWEST) != NOWHERE) {
        put(picture, middle, "╳");
        return;
    }
    put_slope(picture, at, GAP_WIDTH, falling);
    put_arrow(picture, middle, marks, heading);
    put_marks(picture, (Point){at.x + GAP_WIDTH, at.y}, letters_of(marks));
}

/* A long corridor has its marks once, beside its northern or western room. */
static void draw_gap(Picture *picture, Window box, const GridCell *cell, int way)
{
    const Link *link = &picture->plan->links.items[cell->links[way]];
    Marks marks = cell->room == NOWHERE ? 0 : link->marks;
    Heading way_on = heading_of_way(way);
    if (way_on == HEADING_EAST) {
        draw_gap_east(picture, box, marks, link->heading);
    } else if (way_on == HEADING_SOUTH) {
        draw_gap_south(picture, box, marks, link->heading);
    } else {
        draw_gap_diagonal(picture, cell->spot, way_on, marks, link->heading);
    }
}

static void draw_cell(Picture *picture, const GridCell *cell)
{
    Window box = scale_window(picture->scale, extent_of(cell->spot));
    if (cell->room == NOWHERE) {
        draw_passage(picture, box, cell->spot);
    } else {
        draw_room(picture, box, cell);
    }
    for (int way = 0; way < WAYS_ON; way++) {
        if (cell->links[way] != NOWHERE) {
            draw_gap(picture, box, cell, way);
        }
    }
}

void picture_draw(Picture *picture)
{
    Extent cells = scale_cells(picture->scale, picture->canvas.window);
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            const GridCell *cell = grid_find(&picture->plan->grid, (Spot){picture->level, x, y});
            if (cell) {
                draw_cell(picture, cell);
            }
        }
    }
}

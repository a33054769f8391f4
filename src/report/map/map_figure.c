#include "report/map/map_figure.h"

#include "base/unicode.h"
#include "report/html/markup.h"
#include "report/map/map_output.h"
#include "report/map/sign.h"

/* In the drawing's own units, which are about a pixel. */
enum {
    CELL_WIDTH = 170,
    CELL_HEIGHT = 116,
    BOX_WIDTH = 118,
    BOX_HEIGHT = 64,
    LINE_HEIGHT = 14,
    BASELINE = 5, /* below the middle of a line */
    NUMBER_RADIUS = 11,
};

enum {
    NAME_COLUMNS = 14,
    TAG_COLUMNS = 20,
    BOX_LINES = 3,
    SHEET_COLUMNS = 6, /* with more, the names would print too small */
    SHEET_ROWS = 8,
    DEGREES_A_POINT = 45,
};

typedef struct {
    const MapPlan *plan;
    Document *document;
    Marks marks; /* that were drawn, for the legend */

    /* The sheet in hand. */
    int level;
    Extent cells;
    Buffer svg;
} Artist;

static Point centre_of(const Artist *artist, int room)
{
    Spot spot = artist->plan->spots[room];
    return (Point){(spot.x - artist->cells.left) * CELL_WIDTH + CELL_WIDTH / 2,
                   (spot.y - artist->cells.top) * CELL_HEIGHT + CELL_HEIGHT / 2};
}

static bool touches_sheet(const Artist *artist, int from, int to)
{
    const Spot *spots = artist->plan->spots;
    Extent span = extent_joined(extent_of(spots[from]), extent_of(spots[to]));
    Extent cells = artist->cells;
    return spots[from].level == artist->level && span.right >= cells.left &&
           span.left <= cells.right && span.bottom >= cells.top && span.top <= cells.bottom;
}

/* Whether the sheet draws all that there is to say of the exit. */
static bool shows_exit(const Artist *artist, int exit)
{
    int to = artist->plan->graph->exits[exit].to;
    return plan_shows_exit(artist->plan, exit) && touches_sheet(artist, to, to);
}

/* A row of signs about a point, a step apart. */
static void draw_signs(Artist *artist, Marks marks, Point middle, Point step, int degrees)
{
    int halves = 1 - marks_count(marks);
    artist->marks |= marks;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (marks_have(marks, mark)) {
            Point at = {middle.x + halves * step.x / 2, middle.y + halves * step.y / 2};
            sign_draw(&artist->svg, mark, at, degrees);
            halves += 2;
        }
    }
}

static void draw_corridor(Artist *artist, const Link *link)
{
    Point from = centre_of(artist, link->from);
    Point to = centre_of(artist, link->to);
    buffer_format(&artist->svg, "<path class=\"corridor%s\" d=\"M%d %dL%d %d\"/>",
                  marks_have(link->marks, MARK_HIDDEN) ? " hidden" : "", from.x, from.y, to.x,
                  to.y);
}

/* They stand in the first gap, and a diagonal's keep clear of the spot where another may cross. */
static void draw_corridor_signs(Artist *artist, const Link *link)
{
    enum {
        DIAGONAL_DEGREES = 34, /* of a cell's own diagonal */
        DIAGONAL_PERCENT = 42,
    };
    Point from = centre_of(artist, link->from);
    Spot way = spot_toward((Spot){0}, link->heading, 1);
    int degrees = ((int)link->heading - HEADING_EAST) * DEGREES_A_POINT;
    int percent = 50;
    Point step = {way.x * SIGN_SIZE, way.y * SIGN_SIZE};
    if (heading_is_diagonal(link->heading)) {
        degrees = (way.x > 0 ? 0 : 180) + way.x * way.y * DIAGONAL_DEGREES;
        percent = DIAGONAL_PERCENT;
        step.y = step.y * CELL_HEIGHT / CELL_WIDTH;
    }
    Point middle = {from.x + way.x * CELL_WIDTH * percent / 100,
                    from.y + way.y * CELL_HEIGHT * percent / 100};
    draw_signs(artist, marks_worth_showing(link->marks), middle, step, degrees);
}

static void draw_links(Artist *artist, void (*draw)(Artist *artist, const Link *link))
{
    const MapPlan *plan = artist->plan;
    for (size_t i = 0; i < plan->links.count; i++) {
        const Link *link = &plan->links.items[i];
        if (plan->lines[link->exit] != NOWHERE && touches_sheet(artist, link->from, link->to)) {
            draw(artist, link);
        }
    }
}

static void draw_text(Artist *artist, const char *style, Point middle, const char *text)
{
    buffer_format(&artist->svg, "<text class=\"%s\" x=\"%d\" y=\"%d\">", style, middle.x,
                  middle.y + BASELINE);
    markup_add_text(&artist->svg, text);
    buffer_add(&artist->svg, "</text>");
}

/* "down 12, out »", for the exits that have no corridor to follow. */
static const char *tag_of(Artist *artist, const Room *room)
{
    const Graph *graph = artist->plan->graph;
    Buffer tag = {.arena = artist->svg.arena};
    for (int i = room->first_exit; i < room->end_exit; i++) {
        const Exit *exit = &graph->exits[i];
        if (exit->outside) {
            buffer_separate(&tag, ", ");
            buffer_format(&tag, "%s %s", exit->direction, mark_looks[MARK_OTHER_ZONE].symbol);
            artist->marks |= marks_of(MARK_OTHER_ZONE);
        } else if (artist->plan->lines[i] == NOWHERE ||
                   !touches_sheet(artist, exit->to, exit->to)) {
            buffer_separate(&tag, ", ");
            buffer_format(&tag, "%s to %d", exit->direction, graph->rooms[exit->to].number);
        }
    }
    return unicode_cut(tag.arena, buffer_text(&tag), TAG_COLUMNS);
}

static void draw_room_text(Artist *artist, const Room *room, Point centre)
{
    Arena *arena = artist->svg.arena;
    const char *tag = tag_of(artist, room);
    TextList name = unicode_wrap(arena, unicode_printable(arena, room->name), NAME_COLUMNS);
    int lines = min_int((int)name.count, BOX_LINES - (*tag != '\0'));
    if (lines < (int)name.count) {
        const char *rest = text_format(arena, "%s %s", name.items[lines - 1], name.items[lines]);
        name.items[lines - 1] = unicode_cut(arena, rest, NAME_COLUMNS);
    }
    Point at = {centre.x, centre.y - (lines - !*tag) * LINE_HEIGHT / 2};
    for (int i = 0; i < lines; i++, at.y += LINE_HEIGHT) {
        draw_text(artist, "name", at, name.items[i]);
    }
    if (*tag) {
        draw_text(artist, "tag", at, tag);
    }
}

static void draw_room(Artist *artist, int index)
{
    const Room *room = &artist->plan->graph->rooms[index];
    Point centre = centre_of(artist, index);
    Point corner = {centre.x - BOX_WIDTH / 2, centre.y - BOX_HEIGHT / 2};
    buffer_add(&artist->svg, "\n<g>");
    markup_add_element(&artist->svg, "title", NULL, room->name);
    buffer_format(&artist->svg,
                  "<rect class=\"room\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\"/>"
                  "<circle class=\"badge\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>",
                  corner.x, corner.y, BOX_WIDTH, BOX_HEIGHT, corner.x, corner.y, NUMBER_RADIUS);
    draw_text(artist, "key", (Point){corner.x, corner.y - 1},
              text_format(artist->svg.arena, "%d", room->number));
    draw_room_text(artist, room, centre);
    Point shelf = {corner.x + BOX_WIDTH - marks_count(room->marks) * SIGN_SIZE / 2, corner.y};
    draw_signs(artist, room->marks, shelf, (Point){SIGN_SIZE + 1, 0}, 0);
    buffer_add(&artist->svg, "</g>");
}

static void add_words(const Artist *artist, int index)
{
    Document *document = artist->document;
    const Graph *graph = artist->plan->graph;
    const Room *room = &graph->rooms[index];
    TextList exits = {0};
    for (int i = room->first_exit; i < room->end_exit; i++) {
        if (!shows_exit(artist, i)) {
            LIST_PUSH(document->arena, &exits,
                      exit_in_words(document->arena, graph, &graph->exits[i]));
        }
    }
    map_add_exit_words(document, room, exits);
}

typedef LIST(int) RoomList;

static RoomList rooms_within(const Artist *artist, Extent cells)
{
    RoomList rooms = {0};
    for (int y = cells.top; y <= cells.bottom; y++) {
        for (int x = cells.left; x <= cells.right; x++) {
            int room = grid_room(&artist->plan->grid, (Spot){artist->level, x, y});
            if (room != NOWHERE) {
                LIST_PUSH(artist->document->arena, &rooms, room);
            }
        }
    }
    return rooms;
}

static void add_sheet(Artist *artist, RoomList rooms, const char *caption)
{
    Document *document = artist->document;
    int width = extent_width(artist->cells) * CELL_WIDTH;
    artist->svg = (Buffer){.arena = document->arena};
    buffer_format(&artist->svg, "<svg role=\"img\" width=\"%d\" viewBox=\"0 0 %d %d\">", width,
                  width, extent_height(artist->cells) * CELL_HEIGHT);
    draw_links(artist, draw_corridor);
    for (size_t i = 0; i < rooms.count; i++) {
        draw_room(artist, rooms.items[i]);
    }
    draw_links(artist, draw_corridor_signs);
    buffer_add(&artist->svg, "</svg>");

    document_open(document, "map");
    document_add(document, BLOCK_SUBHEADING, text_or(caption, NULL));
    document_add(document, BLOCK_FIGURE, buffer_text(&artist->svg));
    for (size_t i = 0; i < rooms.count; i++) {
        add_words(artist, rooms.items[i]);
    }
    document_close(document);
}

static const char *caption_of(const Artist *artist, int row, int column)
{
    const MapPlan *plan = artist->plan;
    Extent all = plan_extent(plan, artist->level);
    Buffer caption = {.arena = artist->document->arena};
    if (plan->lowest < plan->highest) {
        buffer_add(&caption, level_name(caption.arena, artist->level));
    }
    if (extent_width(all) > SHEET_COLUMNS || extent_height(all) > SHEET_ROWS) {
        buffer_separate(&caption, ", ");
        buffer_format(&caption, "sheet %d from the north and %d from the west", row + 1,
                      column + 1);
    }
    return text_capitalize(caption.arena, buffer_text(&caption));
}

static void add_level(Artist *artist)
{
    Extent all = plan_extent(artist->plan, artist->level);
    int columns = even_share(extent_width(all), SHEET_COLUMNS);
    int rows = even_share(extent_height(all), SHEET_ROWS);
    for (int row = 0; row * rows < extent_height(all); row++) {
        for (int column = 0; column * columns < extent_width(all); column++) {
            int left = all.left + column * columns;
            int top = all.top + row * rows;
            artist->cells = (Extent){left, top, min_int(left + columns - 1, all.right),
                                     min_int(top + rows - 1, all.bottom)};
            RoomList rooms = rooms_within(artist, artist->cells);
            if (rooms.count > 0) {
                add_sheet(artist, rooms, caption_of(artist, row, column));
            }
        }
    }
}

void map_to_figures(const MapPlan *plan, Document *document)
{
    Artist artist = {.plan = plan, .document = document};
    if (plan->graph->room_count == 0) {
        document_add(document, BLOCK_LINE, "No location is in this zone.");
        return;
    }
    for (artist.level = plan->highest; artist.level >= plan->lowest; artist.level--) {
        add_level(&artist);
    }
    document_add(document, BLOCK_FIGURE, signs_legend(document->arena, artist.marks));
}

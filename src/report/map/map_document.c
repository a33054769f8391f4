#include "report/map/map_output.h"

#include "report/map/picture.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MOST_NAME_ROWS = 3,
    STRIP_BOX_WIDTH = 15, /* when a level is too wide even for the narrowest boxes */
    STRIP_MARGIN = 2,     /* in which corridors are seen to run on */
    MOST_EMPTY_ROWS = 8,  /* a longer run of bare corridor starts a new sheet */
};

/* A room, and the strip of its level that it is printed in. */
typedef struct {
    int room;
    Spot spot;
    int strip;
} Entry;

typedef struct {
    const MapPlan *plan;
    Document *document;
    int width;
    int *sheet_of; /* each room */
    Marks marks;
} Printer;

typedef struct {
    int level;
    Extent cells;
    const int *rooms;
    int room_count;
} MapSheet;

static bool is_split(const Printer *printer, int level)
{
    int columns = extent_width(plan_extent(printer->plan, level));
    return scale_widest_box(columns, printer->width) < NARROWEST_BOX;
}

/* The strips are as few as will fit, and of about one width. */
static int strip_columns(const Printer *printer, int level)
{
    int columns = extent_width(plan_extent(printer->plan, level));
    int room = printer->width - 2 * STRIP_MARGIN + GAP_WIDTH;
    int most =
        is_split(printer, level) ? max_int(room / (STRIP_BOX_WIDTH + GAP_WIDTH), 1) : columns;
    return even_share(columns, most);
}

/* From the top level down, strips from the west, and within a strip as one reads. */
static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    if (a->spot.level != b->spot.level) {
        return b->spot.level - a->spot.level;
    }
    if (a->strip != b->strip) {
        return a->strip - b->strip;
    }
    return a->spot.y != b->spot.y ? a->spot.y - b->spot.y : a->spot.x - b->spot.x;
}

static Entry *sorted_entries(const Printer *printer)
{
    const MapPlan *plan = printer->plan;
    size_t count = (size_t)plan->graph->room_count;
    Entry *entries = ARENA_ARRAY(printer->document->arena, Entry, count);
    for (size_t i = 0; i < count; i++) {
        Spot spot = plan->spots[i];
        int column = spot.x - plan_extent(plan, spot.level).left;
        entries[i] = (Entry){(int)i, spot, column / strip_columns(printer, spot.level)};
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    return entries;
}

static bool share_a_sheet(Entry a, Entry b)
{
    return a.spot.level == b.spot.level && a.strip == b.strip &&
           b.spot.y - a.spot.y <= MOST_EMPTY_ROWS + 1;
}

static void add_picture(Printer *printer, const MapSheet *sheet, Scale scale)
{
    Document *document = printer->document;
    int margin = is_split(printer, sheet->level) ? STRIP_MARGIN : 0;
    Window window = scale_window(scale, sheet->cells);
    window.x -= margin;
    window.width += 2 * margin;
    Arena *scratch = arena_new();
    Picture picture = {.plan = printer->plan,
                       .level = sheet->level,
                       .scale = scale,
                       .selected = NOWHERE,
                       .canvas = canvas_new(scratch, window)};
    picture_draw(&picture);
    Block *block = document_add(document, BLOCK_PICTURE, NULL);
    for (int row = 0; row < window.height; row++) {
        LIST_PUSH(document->arena, &block->rows,
                  (TableRow){.cells = canvas_row(document->arena, &picture.canvas, row)});
    }
    printer->marks |= picture.marks;
    arena_free(scratch);
}

void map_add_exit_words(Document *document, const Room *room, TextList exits)
{
    Arena *arena = document->arena;
    if (exits.count > 0) {
        Block *line = document_add(document, BLOCK_LINE, NULL);
        block_add(document, line, text_format(arena, "%s: ", room_label(arena, room)), TONE_STRONG);
        block_add(document, line, text_join(arena, exits, "; "), TONE_PLAIN);
    }
}

static void add_words(const Printer *printer, int index, Scale scale)
{
    Document *document = printer->document;
    Arena *arena = document->arena;
    const Graph *graph = printer->plan->graph;
    const Room *room = &graph->rooms[index];
    TextList exits = {0};
    for (int i = room->first_exit; i < room->end_exit; i++) {
        if (!plan_shows_exit(printer->plan, i) ||
            printer->sheet_of[graph->exits[i].to] != printer->sheet_of[index]) {
            LIST_PUSH(arena, &exits, exit_in_words(arena, graph, &graph->exits[i]));
        }
    }
    if (scale_cuts_name(arena, scale, room)) {
        document_add(document, BLOCK_LINE,
                     text_format(arena, "#%" PRId64 " is %s", room->id, room->name));
    }
    map_add_exit_words(document, room, exits);
}

static void add_range(Buffer *title, const char *noun, int skipped, int count, int total)
{
    if (count == 1) {
        buffer_format(title, ", %s %d of %d", noun, skipped + 1, total);
    } else {
        buffer_format(title, ", %ss %d to %d of %d", noun, skipped + 1, skipped + count, total);
    }
}

static const char *title_of(const Printer *printer, const MapSheet *sheet)
{
    const MapPlan *plan = printer->plan;
    Buffer title = {.arena = printer->document->arena};
    buffer_add(&title, zone_title(plan->graph->name));
    if (plan->lowest < plan->highest) {
        buffer_format(&title, ", %s", level_name(title.arena, sheet->level));
    }
    Extent all = plan_extent(plan, sheet->level);
    if (is_split(printer, sheet->level)) {
        add_range(&title, "column", sheet->cells.left - all.left, extent_width(sheet->cells),
                  extent_width(all));
    }
    if (extent_height(sheet->cells) < extent_height(all)) {
        add_range(&title, "row", sheet->cells.top - all.top, extent_height(sheet->cells),
                  extent_height(all));
    }
    return buffer_text(&title);
}

static void add_sheet(Printer *printer, const MapSheet *sheet)
{
    int width = printer->width - (is_split(printer, sheet->level) ? 2 * STRIP_MARGIN : 0);
    Scale most = {scale_widest_box(extent_width(sheet->cells), width), MOST_NAME_ROWS};
    Scale scale = scale_for(printer->document->arena, printer->plan->graph, sheet->rooms,
                            sheet->room_count, most);
    document_add(printer->document, BLOCK_TITLE, title_of(printer, sheet));
    add_picture(printer, sheet, scale);
    for (int i = 0; i < sheet->room_count; i++) {
        add_words(printer, sheet->rooms[i], scale);
    }
}

static void add_sheets(Printer *printer)
{
    Arena *arena = printer->document->arena;
    int count = printer->plan->graph->room_count;
    const Entry *entries = sorted_entries(printer);
    int *rooms = ARENA_ARRAY(arena, int, (size_t)count);
    LIST(MapSheet) sheets = {0};
    for (int i = 0; i < count; i++) {
        Extent cell = extent_of(entries[i].spot);
        if (sheets.count == 0 || !share_a_sheet(entries[i - 1], entries[i])) {
            LIST_PUSH(arena, &sheets, (MapSheet){entries[i].spot.level, cell, &rooms[i], 0});
        }
        MapSheet *sheet = &sheets.items[sheets.count - 1];
        sheet->cells = extent_joined(sheet->cells, cell);
        sheet->room_count++;
        rooms[i] = entries[i].room;
        printer->sheet_of[rooms[i]] = (int)sheets.count;
    }
    for (size_t i = 0; i < sheets.count; i++) {
        add_sheet(printer, &sheets.items[i]);
    }
}

void map_to_document(const MapPlan *plan, int width, Document *document)
{
    if (plan->graph->room_count == 0) {
        document_add(document, BLOCK_TITLE, zone_title(plan->graph->name));
        document_add(document, BLOCK_LINE, "No location is in this zone.");
        return;
    }
    Printer printer = {.plan = plan,
                       .document = document,
                       .width = width,
                       .sheet_of =
                           ARENA_ARRAY(document->arena, int, (size_t)plan->graph->room_count)};
    add_sheets(&printer);
    Lines legend = marks_legend(document->arena, printer.marks, width);
    for (size_t i = 0; i < legend.count; i++) {
        document_add(document, BLOCK_LINE, NULL)->runs = legend.items[i];
    }
}

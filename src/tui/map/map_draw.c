#include "tui/map/map_draw.h"

#include "base/unicode.h"
#include "report/map/picture.h"
#include "report/map/room_note.h"
#include "tui/draw.h"

enum {
    USUAL_BOX_WIDTH = 20, /* on a level that must scroll anyway */
    SNUG_BOX_WIDTH = 15,  /* the least that is worth it to avoid scrolling */
    MOST_NAME_ROWS = 2,
    PANEL_WIDTH = 42,
    WIDTH_FOR_PANEL = 120,
    HEIGHT_FOR_TWO_EXIT_ROWS = 12,
};

static Runs note_of(Ui *ui, MapView *view)
{
    if (view->noted != view->selected) {
        arena_reset(view->note_arena);
        Work work = {.db = ui->work->db, .arena = view->note_arena, .error = ui->work->error};
        view->note = (Runs){0};
        view->noted = view->selected;
        ui_check(ui, room_note(&work, view->place.room, &view->note));
    }
    return view->note;
}

/* Those that the picture cannot show come first, in case the list is cut short. */
static TextList exits_of(Arena *arena, const MapView *view)
{
    const Room *room = &view->graph.rooms[view->selected];
    TextList exits = {0};
    for (int shown = 0; shown <= 1; shown++) {
        for (int i = room->first_exit; i < room->end_exit; i++) {
            if (plan_shows_exit(&view->plan, i) == shown) {
                LIST_PUSH(arena, &exits, exit_in_words(arena, &view->graph, &view->graph.exits[i]));
            }
        }
    }
    return exits;
}

static void add_details(Ui *ui, MapView *view, Document *document)
{
    document_add(document, BLOCK_TITLE, view->graph.rooms[view->selected].name);
    Runs note = note_of(ui, view);
    for (size_t i = 0; i < note.count; i++) {
        block_add(document, document_add(document, BLOCK_LINE, NULL), note.items[i].text,
                  note.items[i].tone);
    }
    TextList exits = exits_of(document->arena, view);
    document_add(document, BLOCK_HEADING, exits.count > 0 ? "Exits" : "No exits");
    for (size_t i = 0; i < exits.count; i++) {
        document_add(document, BLOCK_LINE, exits.items[i]);
    }
}

void map_describe_room(Ui *ui, MapView *view, Document *document)
{
    add_details(ui, view, document);
    document_add(document, BLOCK_HEADING, "Marks on the map");
    Lines legend = marks_legend(document->arena, marks_of(MARK_COUNT) - 1, PANEL_WIDTH);
    for (size_t i = 0; i < legend.count; i++) {
        document_add(document, BLOCK_LINE, NULL)->runs = legend.items[i];
    }
}

static void choose_scale(Ui *ui, MapView *view, Area area)
{
    int level = map_view_spot(view).level;
    if (view->scaled_area.width == area.width && view->scaled_level == level) {
        return;
    }
    LIST(int) rooms = {0};
    for (int i = 0; i < view->graph.room_count; i++) {
        if (view->plan.spots[i].level == level) {
            LIST_PUSH(ui->work->arena, &rooms, i);
        }
    }
    int fitting = scale_widest_box(extent_width(plan_extent(&view->plan, level)), area.width);
    Scale most = {fitting >= SNUG_BOX_WIDTH ? fitting : USUAL_BOX_WIDTH, MOST_NAME_ROWS};
    view->scale = scale_for(ui->work->arena, &view->graph, rooms.items, (int)rooms.count, most);
    view->scaled_area = area;
    view->scaled_level = level;
}

/* Along one axis. */
typedef struct {
    int start;
    int length;
} Span;

/* A level that fits is centred. Otherwise the view moves only as far as it must, and shows the
 * selected room's neighbours if it can. */
static int scrolled(Span view, Span level, Span box, int neighbour)
{
    if (level.length <= view.length) {
        return level.start - (view.length - level.length) / 2;
    }
    int margin = clamp_int((view.length - box.length) / 2, 0, neighbour);
    int start =
        clamp_int(view.start, box.start + box.length + margin - view.length, box.start - margin);
    return clamp_int(start, level.start, level.start + level.length - view.length);
}

static Window window_on_selected(const MapView *view, Area area)
{
    Spot spot = map_view_spot(view);
    Window level = scale_window(view->scale, plan_extent(&view->plan, spot.level));
    Window box = scale_window(view->scale, extent_of(spot));
    int x = scrolled((Span){view->window.x, area.width}, (Span){level.x, level.width},
                     (Span){box.x, box.width}, box.width + GAP_WIDTH);
    int y = scrolled((Span){view->window.y, area.height}, (Span){level.y, level.height},
                     (Span){box.y, box.height}, box.height + GAP_HEIGHT);
    return (Window){x, y, area.width, area.height};
}

static void add_hotspots(Ui *ui, const MapView *view, Area area)
{
    Window window = view->window;
    Extent cells = scale_cells(view->scale, window);
    for (Spot spot = {map_view_spot(view).level, 0, cells.top}; spot.y <= cells.bottom; spot.y++) {
        for (spot.x = cells.left; spot.x <= cells.right; spot.x++) {
            int room = grid_room(&view->plan.grid, spot);
            Window box = scale_window(view->scale, extent_of(spot));
            int left = max_int(box.x - window.x, 0);
            int top = max_int(box.y - window.y, 0);
            int right = min_int(box.x + box.width - window.x, area.width);
            int bottom = min_int(box.y + box.height - window.y, area.height);
            if (room != NOWHERE) {
                ui_hotspot(ui, (Area){area.x + left, area.y + top, right - left, bottom - top},
                           ACTION_POINT, room);
            }
        }
    }
}

static Area draw_runs(Ui *ui, Area row, Runs runs, Style if_strong)
{
    for (size_t i = 0; i < runs.count; i++) {
        Tone tone = runs.items[i].tone;
        row = draw_run(ui, row, runs.items[i].text, tone | (tone == TONE_STRONG ? if_strong : 0));
    }
    return row;
}

/* On the edge of the frame, where there is more of the level beyond the window. */
static const char *hidden_sides(Arena *arena, const MapView *view)
{
    Window level = scale_window(view->scale, plan_extent(&view->plan, map_view_spot(view).level));
    Window window = view->window;
    const char *sides =
        text_format(arena, "%s%s%s%s", level.x < window.x ? "←" : "", level.y < window.y ? "↑" : "",
                    level.y + level.height > window.y + window.height ? "↓" : "",
                    level.x + level.width > window.x + window.width ? "→" : "");
    return *sides ? text_format(arena, " more %s ", sides) : "";
}

/* The legend lies along the bottom of the frame, which leaves the map another row. */
static void draw_legend(Ui *ui, Marks marks)
{
    Area all = terminal_area();
    Area row = area_span(area_row(all, all.height - 2), 1, all.width - 2);
    Lines legend = marks_legend(ui->work->arena, marks, row.width - 4);
    if (legend.count > 0) {
        row = draw_runs(ui, draw_run(ui, row, " ", TONE_PLAIN), legend.items[0], 0);
        draw_run(ui, row, legend.count > 1 ? " … " : " ", TONE_DIM);
    }
}

static void draw_picture(Ui *ui, MapView *view, Area area)
{
    Arena *arena = ui->work->arena;
    choose_scale(ui, view, area);
    view->window = window_on_selected(view, area);
    Picture picture = {.plan = &view->plan,
                       .level = map_view_spot(view).level,
                       .scale = view->scale,
                       .selected = view->selected,
                       .canvas = canvas_new(arena, view->window)};
    picture_draw(&picture);
    for (int row = 0; row < area.height; row++) {
        draw_runs(ui, area_row(area, row), canvas_row(arena, &picture.canvas, row), STYLE_REVERSE);
    }
    add_hotspots(ui, view, area);
    draw_legend(ui, picture.marks);

    const char *more = hidden_sides(arena, view);
    int width = unicode_width(more);
    draw_run(ui, (Area){area.x + area.width - width, area.y - 1, width, 1}, more, TONE_DIM);
}

static void draw_panel(Ui *ui, MapView *view, Area area)
{
    Document document = {.arena = ui->work->arena};
    add_details(ui, view, &document);
    Lines lines = layout_document(document.arena, &document, area.width - 2);
    for (int row = 0; row < area.height; row++) {
        Area rest = draw_run(ui, area_row(area, row), "│ ", TONE_DIM);
        draw_runs(ui, rest, row < (int)lines.count ? lines.items[row] : (Runs){0}, 0);
    }
}

static void draw_exits(Ui *ui, const MapView *view, Area area)
{
    Arena *arena = ui->work->arena;
    TextList exits = exits_of(arena, view);
    const char *text = text_format(
        arena, "%s: %s", room_label(arena, &view->graph.rooms[view->selected]),
        exits.count > 0 ? text_join(arena, exits, "; ") : "no exits. Press n to dig one.");
    draw_wrapped(ui, area, text, TONE_PLAIN);
}

static const char *title_of(Arena *arena, const MapView *view)
{
    const Plan *plan = &view->plan;
    Buffer title = {.arena = arena};
    buffer_format(&title, "Map · %s", zone_title(view->graph.name));
    if (plan->lowest < plan->highest) {
        buffer_format(&title, " · %s (%d of %d)", level_name(arena, map_view_spot(view).level),
                      map_view_spot(view).level - plan->lowest + 1,
                      plan->highest - plan->lowest + 1);
    }
    return buffer_text(&title);
}

static void draw_empty(Ui *ui, const MapView *view)
{
    bool in_zone = view->graph.name != NULL;
    Area inside = draw_frame(ui, (Frame){.title = in_zone ? title_of(ui->work->arena, view) : "Map",
                                         .tone = tone_of_kind(KIND_LOCATION)});
    draw_wrapped(ui, inside,
                 text_format(ui->work->arena,
                             "%s Press n to make the first room, and n again to dig from it.",
                             in_zone ? "This zone has no locations yet." : "No locations yet."),
                 TONE_DIM);
}

static const char *joined(Arena *arena, Runs sentences)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < sentences.count; i++) {
        buffer_separate(&text, " ");
        buffer_add(&text, sentences.items[i].text);
    }
    return buffer_text(&text);
}

void map_draw(Ui *ui, MapView *view)
{
    if (view->selected == NOWHERE) {
        draw_empty(ui, view);
        return;
    }
    Arena *arena = ui->work->arena;
    bool has_panel = terminal_area().width >= WIDTH_FOR_PANEL;
    Area area = draw_frame(ui, (Frame){.title = title_of(arena, view),
                                       .tone = tone_of_kind(KIND_LOCATION),
                                       .note = has_panel ? NULL : joined(arena, note_of(ui, view)),
                                       .note_tone = TONE_CALM});
    if (has_panel) {
        draw_panel(ui, view, area_span(area, area.width - PANEL_WIDTH, PANEL_WIDTH));
        area.width -= PANEL_WIDTH + 1;
    } else {
        int rows = area.height >= HEIGHT_FOR_TWO_EXIT_ROWS ? 2 : 1;
        area.height -= rows;
        draw_exits(ui, view, (Area){area.x, area.y + area.height, area.width, rows});
    }
    draw_picture(ui, view, area);
}

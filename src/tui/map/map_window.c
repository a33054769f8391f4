#include "tui/map/map_window.h"

#include "base/unicode.h"
#include "report/map/picture.h"
#include "tui/draw.h"

enum {
    USUAL_BOX_WIDTH = 20, /* on a level that must scroll anyway */
    SNUG_BOX_WIDTH = 15,  /* the least that is worth it to avoid scrolling */
    MOST_NAME_ROWS = 2,
};

static void choose_scale(Ui *ui, MapView *view, Area area)
{
    int level = map_view_spot(view).level;
    if (view->scaled_width == area.width && view->scaled_level == level) {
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
    view->scaled_width = area.width;
    view->scaled_level = level;
}

/* Along one axis. */
typedef struct {
    int start;
    int length;
} Stretch;

/* A level that fits is centred. Otherwise the view moves only as far as it must, and shows the
 * selected room's neighbours if it can. */
static int scrolled(Stretch view, Stretch level, Stretch box, int gap, bool clicked)
{
    if (level.length <= view.length) {
        return level.start - (view.length - level.length) / 2;
    }
    int margin =
        clicked ? 1 - box.length : clamp_int((view.length - box.length) / 2, 0, box.length + gap);
    int start =
        clamp_int(view.start, box.start + box.length + margin - view.length, box.start - margin);
    return clamp_int(start, level.start, level.start + level.length - view.length);
}

static Window window_on_selected(const MapView *view, Area area)
{
    Spot spot = map_view_spot(view);
    Window level = scale_window(view->scale, plan_extent(&view->plan, spot.level));
    Window box = scale_window(view->scale, extent_of(spot));
    int x = scrolled((Stretch){view->window.x, area.width}, (Stretch){level.x, level.width},
                     (Stretch){box.x, box.width}, GAP_WIDTH, view->clicked);
    int y = scrolled((Stretch){view->window.y, area.height}, (Stretch){level.y, level.height},
                     (Stretch){box.y, box.height}, GAP_HEIGHT, view->clicked);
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

/* The only strong text of a picture is the selected room's. */
static void draw_picture_row(Ui *ui, Area row, Runs runs)
{
    for (size_t i = 0; i < runs.count; i++) {
        Tone tone = runs.items[i].tone;
        row =
            draw_run(ui, row, runs.items[i].text, tone | (tone == TONE_STRONG ? STYLE_REVERSE : 0));
    }
}

/* " more ←↓ ", for where the level goes on beyond the window. */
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
    const char *ending = " ";
    Lines legend = marks_legend(ui->work->arena, marks, row.width - 2);
    if (legend.count > 1) {
        ending = "  i more… ";
        legend = marks_legend(ui->work->arena, marks, row.width - 1 - unicode_width(ending));
    }
    if (legend.count > 0) {
        row = draw_runs(ui, draw_run(ui, row, " ", TONE_PLAIN), legend.items[0], 0);
        draw_run(ui, row, ending, TONE_PLAIN);
    }
}

void map_draw_window(Ui *ui, MapView *view, Area area)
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
        draw_picture_row(ui, area_row(area, row), canvas_row(arena, &picture.canvas, row));
    }
    add_hotspots(ui, view, area);
    draw_legend(ui, picture.marks);

    const char *more = hidden_sides(arena, view);
    int width = unicode_width(more);
    draw_run(ui, (Area){area.x + area.width - width, area.y - 1, width, 1}, more, TONE_DIM);
}

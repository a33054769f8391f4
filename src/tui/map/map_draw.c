#include "tui/map/map_draw.h"

#include "report/map/room_note.h"
#include "tui/frame.h"
#include "tui/map/map_window.h"

enum {
    PANEL_WIDTH = 42,
    WIDTH_FOR_PANEL = 120,
    HEIGHT_FOR_TWO_EXIT_ROWS = 12,
};

static Runs note_of(Ui *ui, MapView *view)
{
    if (view->noted != view->selected) {
        arena_reset(view->note_arena);
        Work work = ui_work_in(ui, view->note_arena);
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
        document_add_toned(document, BLOCK_LINE, note.items[i].text, note.items[i].tone);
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
    const MapPlan *plan = &view->plan;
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
    map_draw_window(ui, view, area);
}

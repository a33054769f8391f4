#include "tui/map/map_build.h"

#include "tui/adding.h"
#include "tui/linking.h"
#include "tui/map/map_walk.h"
#include "tui/widget/dialog.h"

/* A whole name or abbreviation comes first even if it is taken: "n" must never dig northeast. */
static bool find_directions(Work *work, const void *context, const char *search, ValueList *found)
{
    const Room *room = context;
    return db_values(work,
                     "SELECT id FROM direction"
                     " WHERE instr(lower(name), lower(?2)) OR lower(abbreviation) = lower(?2)"
                     " ORDER BY lower(?2) IN (lower(name), lower(abbreviation)) IS NOT TRUE,"
                     " id IN (SELECT direction_id FROM map WHERE location_id = ?1),"
                     " instr(lower(name), lower(?2)) > 1, sort_order IS NULL, sort_order, id",
                     ARGS(value_number(room->id), value_text(search)), found);
}

typedef struct {
    const char *name;
    const char *abbreviation;
    const char *leads_to; /* NULL if the room has no exit that way */
} Way;

static bool load_way(Work *work, const Room *room, Value direction, Way *way)
{
    Query query = query_begin(work,
                              "SELECT d.name, d.abbreviation, l.name FROM direction d"
                              " LEFT JOIN map m ON m.direction_id = d.id AND m.location_id = ?1"
                              " LEFT JOIN location l ON l.id = m.destination_id WHERE d.id = ?2",
                              ARGS(value_number(room->id), direction));
    bool found = query_next(&query);
    if (found) {
        *way = (Way){query_text(&query, 0), query_text(&query, 1), query_text(&query, 2)};
    }
    return query_end(&query) && (found || FAIL(work->error, "that direction has been deleted"));
}

static bool describe_direction(Work *work, const void *context, Value value, PickerRow *row)
{
    Way way = {0};
    if (!load_way(work, context, value, &way)) {
        return false;
    }
    row->cells[0] = text_format(work->arena, "%-3s %-10s %s%s", text_or(way.abbreviation, ""),
                                way.name, way.leads_to ? "taken: " : "", text_or(way.leads_to, ""));
    return true;
}

/* Fills in where the link starts and which way it goes, and words that: "north from the Hall". */
static bool ask_direction(Ui *ui, const MapView *view, const char *verb, Command *link,
                          const char **words)
{
    static const Column column = {0};
    Work *work = ui->work;
    const Room *room = &view->graph.rooms[view->selected];
    PickerSource source = {.title =
                               text_format(work->arena, "%s which way from %s?", verb, room->name),
                           .columns = &column,
                           .column_count = 1,
                           .find = find_directions,
                           .describe = describe_direction,
                           .context = room,
                           .width = 44,
                           .height = 12};
    Value chosen = value_null();
    Way way = {0};
    if (!picker_run(ui, &source, "", &chosen) ||
        !ui_check(ui, load_way(work, room, chosen, &way))) {
        return false;
    }
    if (way.leads_to) {
        ui_say(ui, TONE_NOTICE, "The exit %s is taken: it leads to %s. Press e to change it.",
               way.name, way.leads_to);
        return false;
    }
    *link = (Command){.type = COMMAND_LINK, .id = room->id, .direction = chosen.number};
    *words = text_format(work->arena, "%s from %s", way.name, room->name);
    return true;
}

void map_dig(Ui *ui, MapView *view)
{
    if (view->selected == NOWHERE) {
        view->place.room = add_location(ui, "First room", view->place.zone);
        return;
    }
    Command link;
    const char *way = NULL;
    if (ask_direction(ui, view, "Dig", &link, &way) &&
        dialog_ask(ui, text_format(ui->work->arena, "New room, %s", way), "What is its name?",
                   &link.dig) &&
        linking_run(ui, &link)) {
        view->place.room = ui->game->events.items[0].id;
        ui_say(ui, TONE_GOOD, "Dug %s. Press e for doors and locks, or z to undo.", way);
    }
}

void map_link(Ui *ui, const MapView *view)
{
    Command link;
    const char *way = NULL;
    if (!ask_direction(ui, view, "Link", &link, &way)) {
        return;
    }
    const char *title = text_format(ui->work->arena, "Link %s to which room?", way);
    link.destination = map_ask_location(ui, view, title);
    if (link.destination && linking_run(ui, &link)) {
        ui_say(ui, TONE_GOOD, "Linked %s. z undoes it.", way);
    }
}

#include "tui/map/map_build.h"

#include "tui/map/map_walk.h"
#include "tui/widget/dialog.h"
#include "tui/widget/picker.h"

#include <inttypes.h>

static bool add_named(Ui *ui, Command *add, const char *title, int64_t *id)
{
    const char *name = NULL;
    if (!dialog_ask(ui, title, "What is its name?", &name)) {
        return false;
    }
    assignments_set(ui->work->arena, &add->assignments, F_NAME, name);
    if (!ui_command(ui, add)) {
        return false;
    }
    *id = ui->game->events.items[0].id;
    return true;
}

bool map_add_zone(Ui *ui, int64_t *zone)
{
    return add_named(ui, &(Command){.type = COMMAND_ADD, .kind = KIND_ZONE}, "New zone", zone);
}

static void add_first_room(Ui *ui, MapView *view)
{
    Command add = {.type = COMMAND_ADD, .kind = KIND_LOCATION};
    if (view->place.zone) {
        assignments_set(ui->work->arena, &add.assignments, F_ZONE,
                        text_format(ui->work->arena, "@%" PRId64, view->place.zone));
    }
    add_named(ui, &add, "First room", &view->place.room);
}

/* Each is shown with its abbreviation first, so that typing "ne" or "d" finds it. */
static bool list_free_directions(Work *work, int64_t location, ValueList *directions)
{
    Query query =
        query_begin(work,
                    "SELECT id, printf('%-3s %s', ifnull(abbreviation, ''), name) FROM direction"
                    " WHERE id NOT IN (SELECT direction_id FROM map WHERE location_id = ?1)"
                    " ORDER BY sort_order IS NULL, sort_order, id",
                    ARG_ID(location));
    while (query_next(&query)) {
        LIST_PUSH(work->arena, directions,
                  value_reference(query_number(&query, 0), query_text(&query, 1)));
    }
    return query_end(&query);
}

/* Fills in where the link starts and which way it goes, and words that: "north of the Hall". */
static bool ask_direction(Ui *ui, const MapView *view, const char *verb, Command *link,
                          const char **way)
{
    Work *work = ui->work;
    const Room *room = &view->graph.rooms[view->selected];
    ValueList directions = {0};
    if (!ui_check(ui, list_free_directions(work, room->id, &directions))) {
        return false;
    }
    if (directions.count == 0) {
        ui_say(ui, TONE_NOTICE, "%s has an exit in every direction.", room->name);
        return false;
    }
    Value chosen = value_null();
    const char *title = text_format(work->arena, "%s which way from %s?", verb, room->name);
    if (!picker_choose(ui, title, directions, "", &chosen)) {
        return false;
    }
    Query query = query_begin(work, "SELECT name, opposite_id IS NULL FROM direction WHERE id = ?1",
                              ARG_ID(chosen.number));
    bool found = query_next(&query);
    *link = (Command){.type = COMMAND_LINK,
                      .id = room->id,
                      .direction = chosen.number,
                      .one_way = found && query_int(&query, 1)};
    *way = text_format(work->arena, "%s from %s", found ? query_text(&query, 0) : "", room->name);
    return ui_check(ui, query_end(&query));
}

void map_dig(Ui *ui, MapView *view)
{
    if (view->selected == NOWHERE) {
        add_first_room(ui, view);
        return;
    }
    Command link;
    const char *way = NULL;
    if (ask_direction(ui, view, "Dig", &link, &way) &&
        dialog_ask(ui, text_format(ui->work->arena, "New room, %s", way), "What is its name?",
                   &link.dig) &&
        ui_command(ui, &link)) {
        view->place.room = ui->game->events.items[0].id;
        ui_say(ui, TONE_GOOD, "Dug %s. n digs on, e adds doors and locks, and z undoes it.", way);
    }
}

void map_link(Ui *ui, const MapView *view)
{
    Command link;
    const char *way = NULL;
    if (!ask_direction(ui, view, "Link", &link, &way)) {
        return;
    }
    link.destination =
        map_ask_location(ui, view, text_format(ui->work->arena, "Link %s to which room?", way));
    if (link.destination && ui_command(ui, &link)) {
        ui_say(ui, TONE_GOOD, "Linked %s. z undoes it.", way);
    }
}

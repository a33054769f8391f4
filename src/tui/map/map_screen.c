#include "tui/map/map_screen.h"

#include "tui/form/form.h"
#include "tui/map/map_build.h"
#include "tui/map/map_draw.h"
#include "tui/map/map_walk.h"
#include "tui/printing.h"
#include "tui/widget/pager.h"

enum {
    ACTION_LINK = ACTION_OWN,
    ACTION_EXITS,
    ACTION_GO,
    ACTION_CLIMB,
    ACTION_DESCEND,
    ACTION_ZONE,
    ACTION_PARTY,
};

static const Binding map_bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open the room's form"},
    {ACTION_NEW, {'n'}, true, "n", "dig", "Dig a new room from this one"},
    {ACTION_LINK, {'l'}, true, "l", "link", "Make an exit to a room that exists"},
    {ACTION_EXITS, {'e'}, true, "e", "exits", "Edit the exits: doors, locks and traps"},
    {ACTION_GO, {'g'}, true, "g", "go", "Go through any exit, such as in or out"},
    {ACTION_CLIMB, {'<'}, false, "<>", "level", "Go up or down a level"},
    {ACTION_DESCEND, {'>'}, false, NULL, NULL, NULL},
    {ACTION_ZONE, {'c'}, false, "c", "zone", "Choose another zone, or add one"},
    {ACTION_SEARCH, {'/'}, false, "/", "find", "Find a room in any zone"},
    {ACTION_PARTY, {'p', '@'}, false, "p", NULL, "Go to the party"},
    {ACTION_VIEW, {'i'}, true, "i", NULL, "Read the room's whole note, and what the marks mean"},
    PRINT_BINDING(NULL, "Write the zone's booklet, with its map, as an HTML file"),
    {ACTION_HOME, {PRESS_HOME}, false, "Home, PgUp", NULL, "Walk northwest or northeast"},
    {ACTION_END, {PRESS_END}, false, "End, PgDn", NULL, "Walk southwest or southeast"},
    UNDO_BINDING(NULL),
    REDO_BINDING(NULL),
    HELP_BINDING("help"),
};

typedef struct {
    MapView view;
    bool is_main;
    Binding bindings[COUNT_OF(map_bindings) + 2]; /* with the way out, and the end */
} MapScreen;

static bool has_exit_without_key(const MapView *view)
{
    return view->selected != NOWHERE &&
           graph_find_exit(&view->graph, view->selected, HEADING_OTHER) != NOWHERE;
}

/* The footer has no room for both g and l, so g stands there only where it is needed. */
static void choose_bindings(MapScreen *screen)
{
    static const Binding quit = QUIT_BINDING("quit");
    static const Binding back = {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Go back"};
    Action left_out = has_exit_without_key(&screen->view) ? ACTION_LINK : ACTION_GO;
    for (size_t i = 0; i < COUNT_OF(map_bindings); i++) {
        screen->bindings[i] = map_bindings[i];
        screen->bindings[i].hint = map_bindings[i].action == left_out ? NULL : map_bindings[i].hint;
    }
    screen->bindings[COUNT_OF(map_bindings)] = screen->is_main ? quit : back;
}

static const Binding *bindings_of(const void *state)
{
    return ((const MapScreen *)state)->bindings;
}

/* The diagonals are where they are on a number pad. */
static Heading heading_of_action(Action action)
{
    static const Action actions[HEADING_OTHER] = {
        ACTION_UP,  ACTION_PAGE_UP, ACTION_RIGHT, ACTION_PAGE_DOWN, ACTION_DOWN,
        ACTION_END, ACTION_LEFT,    ACTION_HOME,  ACTION_CLIMB,     ACTION_DESCEND,
    };
    Heading heading = HEADING_NORTH;
    while (heading < HEADING_OTHER && actions[heading] != action) {
        heading++;
    }
    return heading;
}

static void show_note(Ui *ui, MapView *view)
{
    Document document = {.arena = ui->work->arena};
    map_describe_room(ui, view, &document);
    pager_show(ui, "Room", &document);
}

static void print_booklet(Ui *ui, const MapView *view)
{
    if (view->graph.zone) {
        printing_of_record(ui, (RecordLink){KIND_ZONE, view->graph.zone});
    } else {
        ui_say(ui, TONE_NOTICE, "A booklet is of a zone. Put these rooms in one first.");
    }
}

static void act_in_room(Ui *ui, MapView *view, Input input)
{
    switch (input.action) {
    case ACTION_POINT:
        map_view_select(view, input.index);
        view->clicked = true;
        break;
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        map_cycle(view, input.action == ACTION_NEXT ? 1 : -1);
        break;
    case ACTION_OPEN:
    case ACTION_EXITS:
        form_open(ui, KIND_LOCATION, view->place.room,
                  input.action == ACTION_EXITS ? "exits" : NULL);
        break;
    case ACTION_LINK:
        map_link(ui, view);
        break;
    case ACTION_GO:
        map_choose_exit(ui, view);
        break;
    case ACTION_VIEW:
        show_note(ui, view);
        break;
    default:
        if (heading_of_action(input.action) != HEADING_OTHER) {
            map_walk(ui, view, heading_of_action(input.action));
        }
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    MapScreen *screen = state;
    MapView *view = &screen->view;
    if (input.action == ACTION_BACK && !screen->is_main) {
        ui_close(ui);
    } else if (input.action == ACTION_NEW) {
        map_dig(ui, view);
    } else if (input.action == ACTION_ZONE) {
        map_choose_zone(ui, view);
    } else if (input.action == ACTION_SEARCH) {
        map_choose_room(ui, view);
    } else if (input.action == ACTION_PARTY) {
        map_go_to_party(ui, view);
    } else if (input.action == ACTION_PRINT) {
        print_booklet(ui, view);
    } else if (view->selected != NOWHERE) {
        act_in_room(ui, view, input);
    }
}

static void draw(Ui *ui, void *state)
{
    MapScreen *screen = state;
    choose_bindings(screen);
    map_draw(ui, &screen->view);
}

static void refresh(Ui *ui, void *state)
{
    map_view_load(ui, &((MapScreen *)state)->view);
}

void map_screen_run(Ui *ui, MapPlace *place)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = refresh};
    MapScreen screen = {.view = map_view_new(*place), .is_main = !ui->top};
    choose_bindings(&screen);
    ui_run(ui, &type, &screen);
    *place = screen.view.place;
    map_view_free(&screen.view);
}

void map_screen_open(Ui *ui, int64_t location)
{
    map_screen_run(ui, &(MapPlace){.room = location});
}

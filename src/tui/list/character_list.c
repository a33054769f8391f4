#include "tui/list/character_list.h"

#include "model/field_value.h"
#include "model/listing.h"
#include "model/store.h"
#include "report/record_view.h"
#include "tui/draw.h"
#include "tui/form/form.h"
#include "tui/tools/report_viewer.h"
#include "tui/widget/dialog.h"
#include "tui/widget/list_cursor.h"
#include "tui/widget/pager.h"
#include "tui/widget/search_bar.h"

typedef struct {
    Arena *arena;     /* of the search */
    Arena *ids_arena; /* emptied by each reload */
    ValueList ids;
    int64_t wanted; /* whom the next reload should select, or 0 for the same as now */
    ListCursor cursor;
    SearchBar search;
} List;

static const Column columns[] = {
    {"Name", false, 0}, {"Side", false, 7}, {"Lvl", true, 3}, {"CR", true, 3},
    {"HP", true, 7},    {"AC", true, 2},    {"Grp", true, 3}, {"Location", false, 0},
};

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "open", "Open the character's form"},
        {ACTION_SEARCH,
         {'/'},
         false,
         "/",
         "search",
         "Search as you type; Esc shows everybody again"},
        {ACTION_NEW, {'n'}, false, "n", "new", "Add a character"},
        {ACTION_VIEW, {'s'}, true, "s", "stats", "Read the stat block"},
        {ACTION_DELETE, {PRESS_DELETE}, true, "Del", NULL, "Delete; what it carries stays behind"},
        {ACTION_REPORTS, {'r'}, false, "r", "reports", "Read a report"},
        {ACTION_UNDO, {'z'}, false, "z", "undo", "Undo the campaign's last change"},
        {ACTION_REDO, {'Z'}, false, "Z", NULL, "Redo"},
        {ACTION_HELP, {'?'}, false, "?", "help", NULL},
        {ACTION_QUIT, {'q'}, false, "q", "quit", "Quit"},
        {0},
    };
    return ((const List *)state)->search.active ? search_bindings : bindings;
}

static int64_t selected_id(const List *list)
{
    int selected = list->cursor.selected;
    return selected < (int)list->ids.count ? list->ids.items[selected].number : 0;
}

static void reload(Ui *ui, void *state)
{
    List *list = state;
    int64_t wanted = list->wanted ? list->wanted : selected_id(list);
    const char *search = text_input_text(&list->search.input);
    Listing listing = {.kind = KIND_CHARACTER,
                       .search = search,
                       .sort = *search ? F_NONE : F_PC,
                       .descending = true};
    arena_reset(list->ids_arena);
    Work work = {.db = ui->work->db, .arena = list->ids_arena, .error = ui->work->error};
    list->ids = (ValueList){0};
    list->wanted = 0;
    ui_check(ui, listing_ids(&work, &listing, &list->ids));
    for (size_t i = 0; i < list->ids.count; i++) {
        list->cursor.selected =
            list->ids.items[i].number == wanted ? (int)i : list->cursor.selected;
    }
}

/* NULL if there is none, or it has just been deleted. */
static const Record *load(Ui *ui, int64_t id)
{
    Record *record = NULL;
    return id && store_load(ui->work, KIND_CHARACTER, id, &record) ? record : NULL;
}

static void draw_row(Ui *ui, const Record *record, Area row, Style selection)
{
    Arena *arena = ui->work->arena;
    bool pc = record_flag(record, F_PC);
    const char *state = record_text(record, F_CONDITIONS);
    const char *const cells[COUNT_OF(columns)] = {
        record_name(record),
        text_or(state, record_flag(record, F_ABSENT) ? "absent" : record_text(record, F_SIDE)),
        record_format(arena, record, F_LEVEL),
        pc ? "" : record_format(arena, record, F_CR),
        text_format(arena, "%d/%d", record_int(record, F_HP), record_int(record, F_MAX_HP)),
        record_format(arena, record, F_AC),
        value_plain(arena, record->values[F_GROUP]),
        record_text(record, F_WHEREABOUTS),
    };
    Tone tone = pc ? TONE_STRONG : TONE_PLAIN;
    draw_cells(ui, row, columns, COUNT_OF(columns), cells,
               (state ? tone_of_word(state) : tone) | selection);
}

static const char *note_on(Arena *arena, const Record *record)
{
    return record
               ? text_format(arena, "%s. %s", text_capitalize(arena, view_identity(arena, record)),
                             text_or(record_text(record, F_SHORT_DESC), ""))
               : NULL;
}

static void draw(Ui *ui, void *state)
{
    List *list = state;
    Arena *arena = ui->work->arena;
    const char *title = text_format(arena, "Characters · %zu", list->ids.count);
    Area inside = draw_frame(
        ui, (Frame){title, TONE_CALM, note_on(arena, load(ui, selected_id(list))), TONE_CALM});
    Area rows = {inside.x, inside.y + 1, inside.width, inside.height - 2};
    bool searched = list->search.active || list->search.input.text.length > 0;

    draw_header_row(ui, area_row(inside, 0), columns, COUNT_OF(columns));
    list_cursor_fit(&list->cursor, list->ids.count, rows.height);
    for (int i = list->cursor.top; i < list_cursor_end(&list->cursor, list->ids.count); i++) {
        const Record *record = load(ui, list->ids.items[i].number);
        if (record) {
            draw_row(ui, record, list_cursor_row(ui, &list->cursor, rows, i),
                     i == list->cursor.selected ? STYLE_REVERSE : 0);
        }
    }
    if (list->ids.count == 0) {
        draw_text(ui, area_row(rows, 0),
                  searched ? "Nobody matches." : "Nobody yet. Press n to add a character.",
                  TONE_DIM);
    }
    list_cursor_draw_marks(ui, &list->cursor, rows, list->ids.count);
    if (searched) {
        search_bar_draw(ui, &list->search, area_row(inside, inside.height - 1));
    }
}

static void add_character(Ui *ui, List *list)
{
    const char *name = NULL;
    Command add = {.type = COMMAND_ADD, .kind = KIND_CHARACTER};
    if (!dialog_ask(ui, "New character", "What is its name?", &name)) {
        return;
    }
    assignments_set(ui->work->arena, &add.assignments, F_NAME, name);
    if (ui_command(ui, &add)) {
        list->wanted = ui->game->events.items[0].id;
        text_input_reset(&list->search.input, list->arena, "");
        form_open(ui, KIND_CHARACTER, list->wanted, NULL);
    }
}

static void act_on(Ui *ui, const Record *record, Action action)
{
    Arena *arena = ui->work->arena;
    Document document = {.arena = arena};
    Command removal = {.type = COMMAND_REMOVE, .kind = KIND_CHARACTER, .id = record->id};
    if (action == ACTION_OPEN) {
        form_open(ui, KIND_CHARACTER, record->id, NULL);
    } else if (action == ACTION_VIEW &&
               ui_check(ui, view_record(ui->work, KIND_CHARACTER, record->id, &document))) {
        pager_show(ui, "Stat block", &document);
    } else if (action == ACTION_DELETE &&
               dialog_confirm(ui, "Delete",
                              text_format(arena, "Delete %s?", record_name(record))) &&
               ui_command(ui, &removal)) {
        ui_say(ui, TONE_GOOD, "Deleted %s. z brings it back.", record_name(record));
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    List *list = state;
    if (list_cursor_handle(&list->cursor, input, list->ids.count)) {
        return;
    }
    const Record *selected = load(ui, selected_id(list));
    if (list->search.active || input.action == ACTION_BACK) {
        if (search_bar_handle(&list->search, input) && list->search.active) {
            list->ids.count = 0; /* so that the cursor starts again on the first match */
            list->cursor.selected = 0;
        }
    } else if (input.action == ACTION_SEARCH) {
        search_bar_open(&list->search, list->arena);
    } else if (input.action == ACTION_NEW) {
        add_character(ui, list);
    } else if (input.action == ACTION_REPORTS) {
        report_viewer_run(ui);
    } else if (selected) {
        act_on(ui, selected, input.action);
    }
    reload(ui, list);
}

void character_list_run(Ui *ui, int64_t id)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = reload};
    List list = {.arena = arena_new(), .ids_arena = arena_new(), .wanted = id};
    text_input_reset(&list.search.input, list.arena, "");
    ui_run(ui, &type, &list);
    arena_free(list.ids_arena);
    arena_free(list.arena);
}

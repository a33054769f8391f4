#include "tui/list/record_list.h"

#include "tui/deleting.h"
#include "tui/form/form.h"
#include "tui/form/placing.h"
#include "tui/import/import_tool.h"
#include "tui/list/list.h"
#include "tui/list/record_page.h"
#include "tui/map/map_screen.h"
#include "tui/play/play_start.h"
#include "tui/printing.h"
#include "tui/tools/history.h"
#include "tui/week/encounter_screen.h"
#include "tui/week/npc_screen.h"

struct MainLists {
    Arena *arena;
    List lists[SECTION_BESTIARY + 1];
};

bool list_start(Ui *ui, List *list)
{
    Listing listing = {.kind = list->kind,
                       .filters = list->filters,
                       .search = text_input_text(&list->search.input),
                       .sort = list->by_match ? F_NONE : list->sort,
                       .descending = list->descending};
    return record_cursor_start(ui, &list->records, &listing, 1);
}

/* The cursor stays with its record, or where that was. */
static void refresh(Ui *ui, void *state)
{
    List *list = state;
    RecordCursor before = list->records;
    /* A filter fails once its zone, say, has been deleted. */
    if (!list_start(ui, list) && list->filters.count > 0) {
        list->filters.count = 0;
        ui_say(ui, TONE_NOTICE, "The filters are cleared: %s", ui->work->error->message);
        list_start(ui, list);
    }
    record_cursor_seek(ui, &list->records, before.selected, before.cursor.selected);
}

static void forget_search(List *list)
{
    text_input_reset(&list->search.input, list->arena, "");
    list->search.active = list->by_match = false;
}

static void end_search(Ui *ui, List *list)
{
    forget_search(list);
    refresh(ui, list);
}

static void begin_search(Ui *ui, List *list)
{
    if (list_is_searched(list)) {
        forget_search(list);
        list_start(ui, list);
    }
    search_bar_open(&list->search, list->arena);
}

static void add(Ui *ui, List *list, const Record *selected)
{
    int64_t id = list_add(ui, list, selected);
    if (id) {
        forget_search(list);
        list->records.selected = (ListingRow){list->kind, id};
        ui_say(ui, TONE_GOOD, "Added. To take it back, press Esc and then z.");
        form_open(ui, list->kind, id, NULL);
    }
}

static void copy(Ui *ui, List *list, const Record *record)
{
    if (ui_command(ui, &(Command){.type = COMMAND_COPY, .kind = record->kind, .id = record->id})) {
        list->records.selected.id = ui->game->events.items[0].id;
        ui_say(ui, TONE_GOOD, "Copied %s. The cursor is on the copy.", record_name(record));
    }
}

static void read_record(Ui *ui, const Record *record)
{
    if (record->kind == KIND_MONSTER) {
        record_page_open(ui, record->id);
    } else {
        record_page_read(ui, record->kind, record->id);
    }
}

static void act_on(Ui *ui, List *list, const Record *record, Action action)
{
    if (action == ACTION_VIEW || (action == ACTION_OPEN && record->kind == KIND_MONSTER)) {
        read_record(ui, record);
    } else if (action == ACTION_PRINT) {
        printing_of_record(ui, (RecordLink){record->kind, record->id});
    } else if (action == ACTION_OPEN || action == ACTION_EDIT) {
        form_open(ui, record->kind, record->id, NULL);
    } else if (action == ACTION_PLACE) {
        placing_open(ui, record->kind, record->id);
    } else if (action == ACTION_PLAY) {
        play_open(ui, record);
    } else if (action == ACTION_ENCOUNTER) {
        encounter_screen_around(ui, record->id);
    } else if (action == ACTION_MAP) {
        map_screen_open(ui, record->id);
    } else if (action == ACTION_COPY) {
        copy(ui, list, record);
    } else if (action == ACTION_DELETE) {
        delete_after_asking(ui, record->kind, record->id, record_name(record));
    }
}

static void act(Ui *ui, List *list, Input input)
{
    const Record *selected = record_cursor_load(ui, &list->records, list->records.cursor.selected);
    if (input.action == ACTION_SEARCH) {
        begin_search(ui, list);
    } else if (input.action == ACTION_FILTER) {
        list_choose_filter(ui, list);
    } else if (input.action == ACTION_UNFILTER) {
        list->filters.count = 0;
        refresh(ui, list);
    } else if (input.action == ACTION_SORT) {
        list_choose_sort(ui, list);
    } else if (input.action == ACTION_SORT_BY) {
        list_sort_by(ui, list, (FieldId)input.index);
    } else if (input.action == ACTION_REVERSE) {
        list_sort_by(ui, list, list->sort ? list->sort : F_NAME);
    } else if (input.action == ACTION_NEW) {
        add(ui, list, selected);
    } else if (input.action == ACTION_NPC) {
        npc_screen_open(ui);
    } else if (input.action == ACTION_HISTORY) {
        history_open(ui);
    } else if (input.action == ACTION_IMPORT) {
        import_tool_for(ui, list->kind);
    } else if (selected) {
        act_on(ui, list, selected, input.action);
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    List *list = state;
    if (record_cursor_handle(ui, &list->records, input)) {
        return;
    }
    if (input.action == ACTION_BACK && (list->search.active || list_is_searched(list))) {
        end_search(ui, list);
    } else if (input.action == ACTION_BACK && !ui_is_main(ui, ui->top)) {
        ui_close(ui);
    } else if (!list->search.active || input.action == ACTION_SORT_BY) {
        act(ui, list, input);
    } else if (search_bar_handle(&list->search, input)) {
        list->by_match = list_is_searched(list);
        list_start(ui, list);
    }
}

static const Binding *bindings_of(const void *state)
{
    const List *list = state;
    return list->search.active ? search_bindings : list->bindings;
}

static const ScreenType screen_type = {
    .bindings = bindings_of, .draw = list_draw, .handle = handle, .refresh = refresh};

/* The caller frees its rows. */
static void list_init(List *list, Arena *arena, KindId kind, bool is_main)
{
    *list = (List){.kind = kind, .arena = arena, .shape = list_shape_of(arena, kind)};
    list->bindings = list_bindings(arena, list, is_main);
    list->sort = list->shape.sort;
    list->descending = list->shape.descending;
    list->records.rows = listing_rows_new();
    text_input_reset(&list->search.input, arena, "");
}

void record_list_open(Ui *ui, KindId kind)
{
    List list;
    list_init(&list, ui->work->arena, kind, false);
    ui_run(ui, &screen_type, &list);
    listing_rows_free(list.records.rows);
}

MainLists *main_lists_new(KindId kind, int64_t id)
{
    static const KindId listed[] = {[SECTION_CHARACTERS] = KIND_CHARACTER,
                                    [SECTION_ITEMS] = KIND_ITEM,
                                    [SECTION_LOCATIONS] = KIND_LOCATION,
                                    [SECTION_BESTIARY] = KIND_MONSTER};
    Arena *arena = arena_new();
    MainLists *lists = ARENA_NEW(arena, MainLists);
    lists->arena = arena;
    for (MainSection section = SECTION_CHARACTERS; section <= SECTION_BESTIARY; section++) {
        list_init(&lists->lists[section], arena, listed[section], true);
        lists->lists[section].records.selected =
            (ListingRow){kind, kind == listed[section] ? id : 0};
    }
    return lists;
}

void main_lists_free(MainLists *lists)
{
    for (size_t i = 0; i < COUNT_OF(lists->lists); i++) {
        listing_rows_free(lists->lists[i].records.rows);
    }
    arena_free(lists->arena);
}

void main_lists_run(Ui *ui, MainLists *lists)
{
    ui_run(ui, &screen_type, &lists->lists[ui->section]);
}

#include "tui/tools/report_viewer.h"

#include "game/foresight.h"
#include "model/store.h"
#include "report/forecast_view.h"
#include "report/report.h"
#include "tui/draw.h"
#include "tui/tools/check_page.h"
#include "tui/tools/history.h"
#include "tui/tools/live_page.h"
#include "tui/tools/time_page.h"
#include "tui/widget/menu.h"
#include "tui/widget/record_picker.h"

enum {
    ACTION_CHOOSE_ZONE = ACTION_OWN,
    ACTION_SIMULATE,
};

enum {
    ROWS_SHOWN_MAX = 3000
};

typedef struct {
    Ui *ui;
    const Definition *definition;
    int64_t zone; /* that the report is limited to, or 0 */
    bool simulates;
    Random seed; /* kept, so that the figures move only when the campaign does */
} Viewer;

#define ZONE_BINDING                                                                    \
    {                                                                                   \
        ACTION_CHOOSE_ZONE, {'f'}, false, "f", "one zone", "Limit the report to a zone" \
    }

static const Binding *bindings_of(const void *context)
{
    static const Binding plain[] = {LIVE_PAGE_FIRST_BINDINGS, LIVE_PAGE_LAST_BINDINGS, {0}};
    static const Binding with_zone[] = {
        LIVE_PAGE_FIRST_BINDINGS,
        ZONE_BINDING,
        LIVE_PAGE_LAST_BINDINGS,
        {0},
    };
    static const Binding of_encounters[] = {
        LIVE_PAGE_FIRST_BINDINGS,
        ZONE_BINDING,
        {ACTION_SIMULATE,
         {'s'},
         false,
         "s",
         "simulate",
         "Put the simulated danger beside each CR, or take it away"},
        LIVE_PAGE_LAST_BINDINGS,
        {0},
    };
    const Viewer *viewer = context;
    if (text_equal(viewer->definition->name, "encounters")) {
        return of_encounters;
    }
    return text_list_has(viewer->definition->parameters, kinds[KIND_ZONE].name) ? with_zone : plain;
}

/* After a refusal, or Esc, the report is shown with the forecasts that it has by then. */
static void add_forecasts(Work *work, Viewer *viewer, const json_t *encounters)
{
    Ui *ui = viewer->ui;
    ForecastQuestion question = {.runs = QUICK_RUNS, .seed = viewer->seed};
    size_t count = json_array_size(encounters);
    for (size_t i = 0; viewer->simulates && i < count; i++) {
        json_t *encounter = json_array_get(encounters, i);
        Forecast forecast;
        Scratch scratch = scratch_begin(work);
        draw_busy(
            ui, text_format(work->arena, "Simulating group %zu of %zu… Esc stops.", i + 1, count));
        question.lineup.group = json_integer_value(json_object_get(encounter, "group"));
        viewer->simulates = !keyboard_interrupts(&ui->keyboard) &&
                            ui_check(ui, foresee_fights(work, &question, &forecast));
        if (viewer->simulates) {
            forecast_annotate(work->arena, &forecast, encounter);
        }
        scratch_end(work, scratch);
    }
}

static bool write_report(Work *work, void *context, Document *document)
{
    Viewer *viewer = context;
    const Definition *definition = viewer->definition;
    Record *zone = NULL;
    if (viewer->zone && !store_load(work, KIND_ZONE, viewer->zone, &zone)) {
        viewer->zone = 0; /* it has been deleted */
        zone = NULL;
    }
    Value *arguments = ARENA_ARRAY(work->arena, Value, definition->parameters.count);
    for (size_t i = 0; i < definition->parameters.count; i++) {
        if (text_equal(definition->parameters.items[i], kinds[KIND_ZONE].name)) {
            arguments[i] = value_reference(viewer->zone, NULL);
        }
    }
    Report report = {0};
    bool ok = report_run(work, definition, arguments, ROWS_SHOWN_MAX, &report);
    if (ok) {
        add_forecasts(work, viewer, json_object_get(report.json, "encounters"));
        report_to_document(definition, report.json, document);
    }
    if (ok && zone) {
        block_add(document, document->blocks.items[0],
                  text_format(work->arena, "only %s", record_name(zone)), TONE_STRONG);
    }
    if (ok && report.cut_short) {
        Block *title = document->blocks.items[0];
        const char *warning = text_format(work->arena, "only the first %s rows",
                                          text_thousands(work->arena, ROWS_SHOWN_MAX));
        title->runs.count = 1;
        block_add(document, title, warning, TONE_STRONG);
        document_add(document, BLOCK_PROSE,
                     "The rest is left out. f limits the report to a zone, and `gmkit report` "
                     "prints all of it.");
    }
    json_decref(report.json);
    return ok;
}

static bool choose_zone(Ui *ui, Viewer *viewer)
{
    RecordPicker picker = {.title = "Which zone?",
                           .listings = &(Listing){.kind = KIND_ZONE},
                           .listing_count = 1,
                           .nothing = "(every zone)"};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", viewer->zone, &picked)) {
        return false;
    }
    viewer->zone = picked.record ? picked.record->id : 0;
    return true;
}

static bool handle(Ui *ui, void *context, Action action)
{
    Viewer *viewer = context;
    if (action == ACTION_CHOOSE_ZONE) {
        return choose_zone(ui, viewer);
    }
    viewer->simulates = !viewer->simulates;
    viewer->seed = (Random){random_bits(&ui->game->random)};
    return true;
}

static const struct {
    MenuRow row;
    void (*open)(Ui *ui);
} after_reports[] = {
    {{"Check", "Slips in the preparation, and damage to the file"}, check_page_open},
    {{"History", "Every change, to go back and forward through"}, history_open},
};

static void choose(Ui *ui, void *context, size_t row)
{
    const Definitions *reports = context;
    if (row >= reports->count + TIME_REPORT_COUNT) {
        after_reports[row - reports->count - TIME_REPORT_COUNT].open(ui);
        return;
    }
    if (row >= reports->count) {
        time_page_open(ui, (TimeReport)(row - reports->count));
        return;
    }
    Viewer viewer = {.ui = ui, .definition = &reports->items[row]};
    draw_busy(ui, "Running the report…");
    live_page_run(ui, &(LivePage){"Report", bindings_of, write_report, handle, &viewer});
}

void report_viewer_run(Ui *ui)
{
    Arena *arena = arena_new();
    Definitions reports = definitions_all(arena);
    LIST(MenuRow) rows = {0};
    for (size_t i = 0; i < reports.count; i++) {
        LIST_PUSH(arena, &rows, (MenuRow){reports.items[i].title, reports.items[i].about});
    }
    for (size_t i = 0; i < TIME_REPORT_COUNT; i++) {
        LIST_PUSH(arena, &rows, (MenuRow){time_report_names[i].title, time_report_names[i].about});
    }
    for (size_t i = 0; i < COUNT_OF(after_reports); i++) {
        LIST_PUSH(arena, &rows, after_reports[i].row);
    }
    menu_run(ui, &(Menu){"Reports", rows.items, rows.count, choose, &reports});
    arena_free(arena);
}

#include "tui/tools/report_viewer.h"

#include "game/fight/foresight.h"
#include "report/sql/report.h"
#include "report/view/forecast_annotation.h"
#include "tui/frame.h"
#include "tui/tools/live_page.h"
#include "tui/tools/parameter_dialog.h"
#include "tui/tools/watched_query.h"
#include "tui/week/attendance.h"
#include "tui/week/encounter_screen.h"
#include "tui/week/treasure_screen.h"
#include "tui/widget/path_dialog.h"

enum {
    ACTION_ASK = ACTION_OWN,
    ACTION_SIMULATE,
    ACTION_ATTENDANCE,
    ACTION_GENERATE_TREASURE,
    ACTION_GENERATE_ENCOUNTER,
};

enum {
    ROWS_SHOWN_MAX = 3000
};

typedef struct {
    Ui *ui;
    const Definition *definition;
    Arena *arena;
    const char **answers; /* to its parameters */
    LIST(Binding) bindings;
    size_t most_rows;
    size_t encounter_count;
    bool simulates;
    Random seed; /* kept, so that the figures move only when the campaign does */
} Viewer;

static void bind_keys(Viewer *viewer)
{
    static const Binding first[] = {LIVE_PAGE_FIRST_BINDINGS};
    static const Binding last[] = {LIVE_PAGE_LAST_BINDINGS, {0}};
    // clang-format off
    static const Binding zone =
        {ACTION_ASK, {'f'}, false, "f", "one zone", "Limit the report to a zone"};
    static const Binding ask = {ACTION_ASK, {'f'}, false, "f", "filter", "Say what to report on"};
    static const Binding simulate = {ACTION_SIMULATE, {'s'}, false, "s", "simulate",
                                     "Put the simulated danger beside each CR, or take it away"};
    static const Binding attendance = {ACTION_ATTENDANCE, {'a'}, false, "a", "absent",
                                       "Mark a PC absent, or present again"};
    static const Binding generate = {ACTION_GENERATE_TREASURE, {'g'}, false, "g", "generate",
                                     "Generate the treasure that a zone lacks"};
    static const Binding add_one = {ACTION_GENERATE_ENCOUNTER, {'g'}, false, "g", "generate",
                                    "Generate another encounter"};
    // clang-format on
    Parameters parameters = viewer->definition->parameters;
    for (size_t i = 0; i < COUNT_OF(first); i++) {
        LIST_PUSH(viewer->arena, &viewer->bindings, first[i]);
    }
    if (parameters.count > 0) {
        bool is_zone = parameters.count == 1 && parameter_find(parameters, "zone");
        LIST_PUSH(viewer->arena, &viewer->bindings, is_zone ? zone : ask);
    }
    if (text_equal(viewer->definition->name, "encounters")) {
        LIST_PUSH(viewer->arena, &viewer->bindings, simulate);
        LIST_PUSH(viewer->arena, &viewer->bindings, add_one);
    }
    if (text_equal(viewer->definition->sections.items[0].levels.items[0], "party")) {
        LIST_PUSH(viewer->arena, &viewer->bindings, attendance);
    }
    if (text_equal(viewer->definition->name, "treasure") && !viewer->definition->path) {
        LIST_PUSH(viewer->arena, &viewer->bindings, generate);
    }
    for (size_t i = 0; i < COUNT_OF(last); i++) {
        LIST_PUSH(viewer->arena, &viewer->bindings, last[i]);
    }
}

static const Binding *bindings_of(const void *context)
{
    const Viewer *viewer = context;
    return viewer->bindings.items;
}

static bool foresee(Work *work, void *context, int64_t group, size_t index, Forecast *forecast)
{
    Viewer *viewer = context;
    Ui *ui = viewer->ui;
    ForecastQuestion question = {.lineup.group = group, .runs = QUICK_RUNS, .seed = viewer->seed};
    draw_busy(ui, text_format(work->arena, "Simulating group %zu of %zu… Esc stops.", index + 1,
                              viewer->encounter_count));
    return !keyboard_interrupts(&ui->keyboard) &&
           ui_check(ui, foresee_fights(work, &question, forecast));
}

/* After a refusal, or Esc, the report is shown with the forecasts that it has by then. */
static void add_forecasts(Work *work, Viewer *viewer, const json_t *encounters)
{
    viewer->encounter_count = json_array_size(encounters);
    viewer->simulates =
        viewer->simulates && forecast_annotate_each(work, encounters, foresee, viewer);
}

/* Answers that no longer hold, as when their record has been deleted, are dropped. */
static bool read_arguments(Work *work, Viewer *viewer, Value **arguments)
{
    Parameters parameters = viewer->definition->parameters;
    if (parameters_read(work, parameters, viewer->answers, arguments)) {
        return true;
    }
    viewer->answers = ARENA_ARRAY(viewer->arena, const char *, parameters.count);
    return parameters_read(work, parameters, viewer->answers, arguments);
}

static bool write_report(Work *work, void *context, Document *document)
{
    Viewer *viewer = context;
    const Definition *definition = viewer->definition;
    Value *arguments = NULL;
    if (!read_arguments(work, viewer, &arguments)) {
        return false;
    }
    Report report = {0};
    bool ok = definition->path
                  ? watched_report_run(viewer->ui, work, definition, arguments, viewer->most_rows,
                                       &report)
                  : report_run(work, definition, arguments, viewer->most_rows, &report);
    if (ok) {
        add_forecasts(work, viewer, json_object_get(report.json, "encounters"));
        report_to_document(definition, report.json, document);
    } else if (definition->path) {
        document_add(document, BLOCK_PROSE, text_copy(work->arena, work->error->message));
    }
    const char *asked = parameters_describe(work->arena, definition->parameters, arguments);
    if (ok && *asked) {
        block_add(document, document->blocks.items[0], asked, TONE_STRONG);
    }
    if (ok && report.cut_short) {
        Block *title = document->blocks.items[0];
        const char *warning = text_format(work->arena, "only the first %s rows",
                                          text_thousands(work->arena, ROWS_SHOWN_MAX));
        title->runs.count = 1;
        block_add(document, title, warning, TONE_STRONG);
        document_add(document, BLOCK_PROSE,
                     "The rest is left out. f narrows the report, and `gmkit report` "
                     "prints all of it.");
    }
    json_decref(report.json);
    return ok;
}

/* On paper a report is whole. */
static bool print_report(Work *work, const void *context, bool for_players, Document *document)
{
    Viewer viewer = *(const Viewer *)context;
    Definition version = *viewer.definition;
    version.is_for_players = for_players;
    viewer.definition = &version;
    viewer.most_rows = SIZE_MAX;
    return write_report(work, &viewer, document);
}

static bool handle(Ui *ui, void *context, Action action)
{
    Viewer *viewer = context;
    if (action == ACTION_ATTENDANCE) {
        return attendance_toggle(ui);
    }
    if (action == ACTION_ASK) {
        return parameter_dialog_run(ui, viewer->arena, viewer->definition->parameters,
                                    viewer->answers);
    }
    if (action == ACTION_GENERATE_ENCOUNTER) {
        encounter_screen_open(ui);
        return false;
    }
    if (action == ACTION_GENERATE_TREASURE) {
        Value *zone = NULL; /* the report's one parameter */
        if (ui_check(ui, read_arguments(ui->work, viewer, &zone))) {
            treasure_screen_run(ui, zone->number);
        }
        return false;
    }
    viewer->simulates = !viewer->simulates;
    viewer->seed = ui_new_seed(ui);
    return true;
}

/* A GM's own report first asks for its parameters. */
void report_viewer_run(Ui *ui, const Definition *definition)
{
    Viewer viewer = {
        .ui = ui, .definition = definition, .arena = arena_new(), .most_rows = ROWS_SHOWN_MAX};
    viewer.answers = ARENA_ARRAY(viewer.arena, const char *, definition->parameters.count);
    bind_keys(&viewer);
    if (!definition->path || definition->parameters.count == 0 || handle(ui, &viewer, ACTION_ASK)) {
        draw_busy(ui, "Running the report…");
        PrintJob job = {.name = definition->name,
                        .players =
                            definition->has_players_version ? PLAYERS_FROM_COPY : PLAYERS_HAVE_NONE,
                        .write = print_report,
                        .context = &viewer};
        live_page_run(ui, &(LivePage){"Report", bindings_of, write_report, handle, &viewer, &job});
    }
    arena_free(viewer.arena);
}

static bool view_file(Ui *ui, const void *context, const char *path)
{
    (void)context;
    Arena *arena = arena_new();
    Definition definition;
    bool ok = (!text_equal(path, "-") || FAIL(ui->work->error, "Give the name of a file")) &&
              definition_load(arena, path, &definition, ui->work->error);
    if (ok) {
        report_viewer_run(ui, &definition);
    }
    arena_free(arena);
    return ok;
}

void report_viewer_ask_for_file(Ui *ui)
{
    path_dialog_run(ui, "Your own report", "Which .sql file?", "", view_file, NULL);
}

#include "cli/subcommands.h"

#include "cli/time_argument.h"
#include "game/fight/foresight.h"
#include "model/reference.h"
#include "report/sql/report.h"
#include "report/view/forecast_annotation.h"
#include "report/view/recap_view.h"
#include "report/view/time_report.h"

#include <string.h>

static void list_reports(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Definitions all = definitions_all(arena);
    Table table = {.names = text_split(arena, "name title about", " ")};
    for (size_t i = 0; i < all.count; i++) {
        table_add_texts(
            arena, &table,
            (const char *[]){all.items[i].name, all.items[i].title, all.items[i].about});
    }
    for (TimeReport i = 0; i < TIME_REPORT_COUNT; i++) {
        const TimeReportName *it = &time_report_names[i];
        table_add_texts(arena, &table, (const char *[]){it->name, it->title, it->about});
    }
    table_add_texts(arena, &table, (const char *[]){RECAP_NAME, RECAP_TITLE, RECAP_ABOUT});
    cli_show_table(cli, &table);
}

/* A parameter called "file" or "seed" is not answered by the option that every command has. */
static bool is_own_option(const char *name)
{
    const Option *option = cmd_report.options;
    while (option->name && !text_equal(option->name, name)) {
        option++;
    }
    return option->name != NULL;
}

/* NAME=VALUE, or the option of that name where there is one. */
static bool read_arguments(Cli *cli, Parameters parameters, TextList taken, Value **arguments)
{
    Arena *arena = cli->work.arena;
    const char **answers = ARENA_ARRAY(arena, const char *, parameters.count);
    TextList names = {0};
    for (size_t i = 0; i < parameters.count; i++) {
        const char *name = parameters.items[i].name;
        LIST_PUSH(arena, &names, name);
        LIST_PUSH(arena, &taken, name);
        answers[i] = is_own_option(name) ? cli_option(cli, name) : NULL;
    }
    for (size_t i = 1; i < cli->words.count; i++) {
        const char *word = cli->words.items[i];
        const char *equals = strchr(word, '=');
        const Parameter *parameter =
            equals ? parameter_find(parameters, text_slice(arena, word, equals)) : NULL;
        if (!parameter) {
            return FAIL_AS(ERROR_USAGE, cli->work.error,
                           "\"%s\" is not NAME=VALUE for a parameter of %s, which has %s", word,
                           cli->words.items[0], text_or(text_join(arena, names, ", "), "none"));
        }
        answers[parameter - parameters.items] = equals + 1;
    }
    return cli_check_options(cli, taken) &&
           parameters_read(&cli->work, parameters, answers, arguments);
}

static bool refuse_players(Cli *cli)
{
    return FAIL_AS(ERROR_USAGE, cli->work.error,
                   "`gmkit report %s` has no version for players, so it takes no --players",
                   cli->words.items[0]);
}

static bool choose_version(Cli *cli, Definition *definition)
{
    definition->is_for_players = cli->players;
    if (cli->players && !definition->has_players_version) {
        return refuse_players(cli);
    }
    return cli_prepare_for_players(cli);
}

static bool read_record(Cli *cli, KindId kind, Value *record)
{
    const char *given = cli_option(cli, kinds[kind].name);
    return !given || reference_find(&cli->work, kind, given, record);
}

static bool run_time_report(Cli *cli, TimeReport report)
{
    Arena *arena = cli->work.arena;
    const char *taken =
        report == REPORT_WHEREABOUTS ? "character location at" : "character location at from until";
    if (cli_option(cli, "at") && (cli_option(cli, "from") || cli_option(cli, "until"))) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "--at asks about one moment, and goes with neither --from nor --until");
    }
    if (cli->players) {
        return refuse_players(cli);
    }
    if (cli->words.count > 1) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "`gmkit report %s` takes options, and not \"%s\"", cli->words.items[0],
                       cli->words.items[1]);
    }
    TimeQuestion question = {0};
    bool is_data = cli_wants_data(cli);
    cli->row_keys = text_split(arena,
                               report == REPORT_MEETINGS ? "characters location from until"
                                                         : "character location arrived departed",
                               " ");
    return cli_check_options(cli, text_split(arena, taken, " ")) &&
           read_record(cli, KIND_CHARACTER, &question.character) &&
           read_record(cli, KIND_LOCATION, &question.location) &&
           cli_time_option(cli, "at", &question.at) &&
           cli_time_option(cli, "from", &question.from) &&
           cli_time_option(cli, "until", &question.until) &&
           time_report_run(&cli->work, report, &question, is_data ? &cli->json : NULL,
                           is_data ? NULL : &cli->document);
}

/* The same seed for each group, so that `simulate` with it tells the rest. */
static bool foresee(Work *work, void *context, int64_t group, size_t index, Forecast *forecast)
{
    (void)index;
    ForecastQuestion *question = context;
    question->lineup.group = group;
    return foresee_fights(work, question, forecast);
}

static bool add_forecasts(Cli *cli, const json_t *encounters)
{
    ForecastQuestion question = {.runs = QUICK_RUNS, .seed = cli->game.random};
    return cli_bounded_option(cli, "runs", 1, RUNS_MAX, &question.runs) &&
           forecast_annotate_each(&cli->work, encounters, foresee, &question);
}

static bool run_defined_report(Cli *cli, const Definition *definition)
{
    Work *work = &cli->work;
    bool simulates = cli_flag(cli, "simulate") && text_equal(definition->name, "encounters");
    TextList taken = text_split(work->arena, simulates ? "simulate runs" : "", " ");
    Value *arguments = NULL;
    Report report = {0};
    bool ok = read_arguments(cli, definition->parameters, taken, &arguments) &&
              report_run(work, definition, arguments, SIZE_MAX, &report);
    cli->json = report.json;
    const json_t *encounters = json_object_get(report.json, "encounters");
    ok = ok && (!simulates || add_forecasts(cli, encounters));
    if (ok && cli->format == FORMAT_CSV) {
        cli->rows = table_to_json(work->arena, &report.rows);
        cli->row_keys = report.rows.names;
        forecast_annotate_rows(encounters, cli->rows);
    } else if (ok && !cli_wants_data(cli)) {
        report_to_document(definition, report.json, &cli->document);
    }
    return ok;
}

static bool run_recap(Cli *cli)
{
    Arena *arena = cli->work.arena;
    Parameters parameters = {0};
    Value *times = NULL;
    Recap recap;
    LIST_PUSH(arena, &parameters, (Parameter){.name = "from", .type = PARAMETER_TIME});
    LIST_PUSH(arena, &parameters, (Parameter){.name = "until", .type = PARAMETER_TIME});
    if (!read_arguments(cli, parameters, (TextList){0}, &times) ||
        !recap_load(&cli->work, (RecapQuestion){times[0], times[1], cli->players}, &recap)) {
        return false;
    }
    Table rows = recap_rows(arena, &recap);
    cli->json = json_of_recap(arena, &recap);
    cli->rows = table_to_json(arena, &rows);
    cli->row_keys = rows.names;
    view_recap(&recap, &cli->document);
    return true;
}

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    if (cli->words.count == 0) {
        list_reports(cli);
        return cli_check_options(cli, (TextList){0});
    }
    if (text_equal_nocase(cli->words.items[0], RECAP_NAME)) {
        return run_recap(cli);
    }
    TextList coded_names = {0};
    LIST_PUSH(work->arena, &coded_names, RECAP_NAME);
    for (TimeReport report = 0; report < TIME_REPORT_COUNT; report++) {
        if (text_equal_nocase(cli->words.items[0], time_report_names[report].name)) {
            return run_time_report(cli, report);
        }
        LIST_PUSH(work->arena, &coded_names, time_report_names[report].name);
    }
    const char *name = cli->words.items[0];
    Definition definition;
    bool is_path = strpbrk(name, "./") || text_equal(name, "-");
    return (is_path ? definition_load(work->arena, name, &definition, work->error)
                    : definition_find(work->arena, name, coded_names, &definition, work->error)) &&
           choose_version(cli, &definition) && run_defined_report(cli, &definition);
}

static TextList choices(Arena *arena)
{
    TextList names = {0};
    Definitions all = definitions_all(arena);
    for (size_t i = 0; i < all.count; i++) {
        LIST_PUSH(arena, &names, all.items[i].name);
    }
    for (TimeReport i = 0; i < TIME_REPORT_COUNT; i++) {
        LIST_PUSH(arena, &names, time_report_names[i].name);
    }
    LIST_PUSH(arena, &names, RECAP_NAME);
    return names;
}

const Subcommand cmd_report = {
    .name = "report",
    .usage = "[NAME | FILE.sql] [PARAMETER=VALUE...] [--zone ZONE] ...",
    .summary = "Run a report that is built in, or your own",
    .details = "Without a name it lists the reports.",
    .example = "gmkit report encounters --zone Crookwood",
    .options =
        (const Option[]){
            {"zone", "ZONE", "Only this zone"},
            {"simulate", NULL, "Encounters: put the simulated danger beside each CR"},
            {"runs", "N", "For --simulate; default 2,000 for each encounter"},
            {"character", "CHARACTER", "Only this character"},
            {"location", "LOCATION", "Only this location"},
            {"at", "TIME", "Only this moment"},
            {"from", "TIME", "Only from then on"},
            {"until", "TIME", "Only up to then"},
            {0},
        },
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .takes_players = true,
    .choices = choices,
    .run = run,
};

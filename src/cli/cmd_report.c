#include "cli/subcommands.h"

#include "cli/fight_argument.h"
#include "cli/time_argument.h"
#include "game/foresight.h"
#include "model/reference.h"
#include "report/forecast_view.h"
#include "report/report.h"
#include "report/time_report.h"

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
    cli_show_table(cli, &table);
}

static bool read_arguments(Cli *cli, const Definition *definition, Value *arguments)
{
    Work *work = &cli->work;
    bool ok = true;
    for (size_t i = 0; ok && i < definition->parameters.count; i++) {
        const char *given = cli_option(cli, definition->parameters.items[i]);
        KindId kind = KIND_ZONE;
        ok = !given ||
             (kind_find(work->arena, definition->parameters.items[i], &kind, work->error) &&
              reference_find(work, kind, given, &arguments[i]));
    }
    return ok;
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
static bool add_forecasts(Cli *cli, const json_t *encounters)
{
    Work *work = &cli->work;
    ForecastQuestion question = {.runs = QUICK_RUNS, .seed = cli->game.random};
    bool ok = cli_bounded_option(cli, "runs", 1, RUNS_MAX, &question.runs);
    for (size_t i = 0; ok && i < json_array_size(encounters); i++) {
        json_t *encounter = json_array_get(encounters, i);
        Forecast forecast;
        Scratch scratch = scratch_begin(work);
        question.lineup.group = json_integer_value(json_object_get(encounter, "group"));
        ok = foresee_fights(work, &question, &forecast);
        if (ok) {
            forecast_annotate(work->arena, &forecast, encounter);
        }
        scratch_end(work, scratch);
    }
    return ok;
}

static bool run_defined_report(Cli *cli, const Definition *definition)
{
    Work *work = &cli->work;
    bool simulates = cli_option(cli, "simulate") && text_equal(definition->name, "encounters");
    const char *taken = text_format(work->arena, "%s %s", simulates ? "simulate runs" : "",
                                    text_join(work->arena, definition->parameters, " "));
    Value *arguments = ARENA_ARRAY(work->arena, Value, definition->parameters.count);
    Report report = {0};
    bool ok = cli_check_options(cli, text_split(work->arena, taken, " ")) &&
              read_arguments(cli, definition, arguments) &&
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

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    if (cli->words.count == 0) {
        list_reports(cli);
        return true;
    }
    TextList time_names = {0};
    for (TimeReport report = 0; report < TIME_REPORT_COUNT; report++) {
        if (text_equal_nocase(cli->words.items[0], time_report_names[report].name)) {
            return run_time_report(cli, report);
        }
        LIST_PUSH(work->arena, &time_names, time_report_names[report].name);
    }
    Definition definition;
    return definition_find(work->arena, cli->words.items[0], time_names, &definition,
                           work->error) &&
           run_defined_report(cli, &definition);
}

const Subcommand cmd_report = {
    .name = "report",
    .usage = "[NAME] [--zone ZONE] [--character C] [--location L] [--at TIME]",
    .summary = "Encounters, treasure, and who was where when",
    .details = "Without a name it lists the reports.",
    .example = "gmkit report encounters --zone Crookwood",
    .options =
        (const Option[]){
            {"zone", "ZONE", "Encounters and treasure: only this zone"},
            {"simulate", NULL, "Encounters: put the simulated danger beside each CR"},
            {"runs", "N", "For --simulate; 2,000 of each unless you say"},
            {"character", "CHARACTER", "The others: only this character"},
            {"location", "LOCATION", "Only this location"},
            {"at", "TIME", "Only this moment"},
            {"from", "TIME", "Only from then on"},
            {"until", "TIME", "Only up to then"},
            {0},
        },
    .most_words = 1,
    .access = ACCESS_READ,
    .run = run,
};

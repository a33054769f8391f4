#include "cli/subcommands.h"

#include "cli/import_json.h"
#include "cli/import_shape.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "import/calendar.h"
#include "import/rejects.h"
#include "import/summary.h"
#include "model/export_row.h"
#include "rules/time/calendar.h"

enum {
    GROUPS_SHOWN = 15
};

typedef struct {
    Source source;
    ImportOptions options;
    int leap_every;
    ImportResult result;
    const char *dates; /* what a new calendar did to them */
    bool is_shape;
    Assignments shape;
} Importing;

static bool read_options(Cli *cli, SourceRequest *request, ImportOptions *options)
{
    Error *error = cli->work.error;
    if (!source_kind_find(cli->words.items[0], request)) {
        return FAIL_AS(ERROR_USAGE, error,
                       "import takes bestiary, statblock, gear, zones, locations, exits, "
                       "characters, items, stays, calendar or shape, not \"%s\"",
                       cli->words.items[0]);
    }
    request->header = cli_flag(cli, "no-header") ? HEADER_ABSENT : HEADER_SOUGHT;
    request->mappings = cli_option_values(cli, "map");
    int unit = -1;
    if (!cli_choice_option(cli, "cost-unit", cost_units, &unit)) {
        return false;
    }
    options->cost_unit = unit >= 0 ? cost_units[unit] : NULL;
    options->strict = cli_flag(cli, "strict");
    return cli_assignments(cli, request->kind, 2, &options->defaults);
}

static bool read_leap_rule(Cli *cli, KindId kind, int *every)
{
    if (kind != KIND_MONTH && cli_option(cli, "leap-every")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--leap-every is only for a calendar");
    }
    if (kind == KIND_MONTH && cli->words.count > 2) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "a calendar takes no FIELD=VALUE");
    }
    return cli_bounded_option(cli, "leap-every", 0, YEAR_MAX, every);
}

static bool prepare(Cli *cli)
{
    Importing *importing = cli->state = ARENA_NEW(cli->work.arena, Importing);
    importing->is_shape = text_equal(cli->words.items[0], kinds[KIND_SHAPE].name);
    if (importing->is_shape) {
        return import_shape_prepare(cli, &importing->shape);
    }
    SourceRequest request = {0};
    const char *rejects = cli_option(cli, "rejects");
    return read_options(cli, &request, &importing->options) &&
           read_leap_rule(cli, request.kind, &importing->leap_every) &&
           source_open(&cli->work, cli->words.items[1], &request, &importing->source) &&
           (!rejects || rejects_check_path(&cli->work, &importing->source, rejects));
}

static bool show_progress(double done, void *bar)
{
    progress_bar_show(bar, done);
    return true;
}

static void describe(Cli *cli, const Importing *importing)
{
    const ImportResult *result = &importing->result;
    cli_say(cli, "%s",
            summary_headline(cli->work.arena, &importing->source, result, cli->game.dry_run));
    if (importing->dates) {
        cli_say(cli, "%s", importing->dates);
    }
    summary_add_columns(&cli->document, &importing->source);
    summary_add_notes(&cli->document, result, GROUPS_SHOWN);
}

static bool run(Cli *cli)
{
    Importing *importing = cli->state;
    if (importing->is_shape) {
        return import_shape_run(cli, importing->shape);
    }
    const Source *source = &importing->source;
    ImportResult *result = &importing->result;
    ProgressBar bar = progress_bar_new("Importing");
    ImportOptions options = importing->options;
    options.progress = show_progress;
    options.context = &bar;
    bool ok =
        source->kind == KIND_MONTH
            ? calendar_import(&cli->game, source, importing->leap_every, result, &importing->dates)
            : import_run(&cli->game, source, &options, result);
    progress_bar_clear(&bar);

    /* They are wanted most when they have stopped the import. */
    const char *rejects = cli_option(cli, "rejects");
    if (rejects && result->read_whole && !rejects_write(&cli->work, source, result, rejects)) {
        return false;
    }
    cli->status = result->rejected.count > 0 ? STATUS_PARTIAL : STATUS_DONE;
    cli->undo_label = import_label(cli->work.arena, source, result);
    if (cli->format == FORMAT_CSV) {
        cli->json = import_json_counts(result);
    } else if (cli->format != FORMAT_JSON) {
        describe(cli, importing);
    }
    return ok;
}

static void finish(Cli *cli, bool succeeded)
{
    Importing *importing = cli->state;
    if (importing->is_shape) {
        return;
    }
    if (succeeded && cli->format == FORMAT_JSON &&
        !import_json_print(cli, &importing->source, &importing->result)) {
        output_message(cli, "%s", cli->work.error->message);
    }
    import_result_close(&importing->result);
    source_close(&importing->source);
}

static TextList choices(Arena *arena)
{
    TextList words = text_list_of(arena, export_kind_words);
    LIST_PUSH(arena, &words, "calendar");
    LIST_PUSH(arena, &words, "statblock");
    LIST_PUSH(arena, &words, kinds[KIND_SHAPE].name);
    return words;
}

const Subcommand cmd_import = {
    .name = "import",
    .usage = "WHAT FILE [--map COLUMN=FIELD]... [FIELD=VALUE...]",
    .summary = "Read a CSV file, stat blocks or a shape",
    .details =
        "WHAT is bestiary, gear, zones, locations, exits, characters, items, stays or calendar; "
        "statblock, for stat blocks as plain text; or shape, with name=NAME. FILE may be -. "
        "FIELD=VALUE gives a default for every row. A cell that cannot be read is left unknown, "
        "with a warning. "
        "The exit status is 3 if some rows were rejected. Importing a file again brings in "
        "its changes, and keeps yours.",
    .example = "gmkit import bestiary monsters.csv --map 2=cr source=Homebrew",
    .options =
        (const Option[]){
            {"map", "COLUMN=FIELD", "Say what a column holds, by its header or its number from 1"},
            {"no-header", NULL, "The first row is data"},
            {"cost-unit", "UNIT", "What bare prices mean: pp, gp, sp or cp; default gp"},
            {"leap-every", "N", "Of a calendar: the years that N divides are leap years"},
            {"rejects", "FILE", "Write the rejected rows there, to mend and import"},
            {"strict", NULL, "Import nothing if any row is rejected"},
            {0},
        },
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .choices = choices,
    .run = run,
    .finish = finish,
};

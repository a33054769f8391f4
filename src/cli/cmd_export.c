#include "cli/subcommands.h"

#include "cli/listing_argument.h"
#include "cli/output.h"
#include "db/campaign_file.h"
#include "model/export_row.h"
#include "report/export.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool read_kind(Cli *cli, KindId *kind)
{
    Work *work = &cli->work;
    const char *word = cli->words.items[0];
    if (export_kind_find(word, kind) ||
        (kind_find(work->arena, word, kind, work->error) && export_kind_word(*kind))) {
        return true;
    }
    return FAIL_AS(ERROR_USAGE, work->error, "\"%s\" cannot be exported; choose %s", word,
                   cli_alternatives(work->arena, text_list_of(work->arena, export_kind_words)));
}

static bool print_line(Work *work, void *cli, const char *line)
{
    output_text(cli, line);
    return !ferror(stdout) ||
           FAIL_AS(ERROR_FILE, work->error, "the export could not be printed: %s", strerror(errno));
}

static bool drop_line(Work *work, void *context, const char *line)
{
    (void)work;
    (void)context;
    (void)line;
    return true;
}

static bool save(Cli *cli, const Listing *listing, const char *path)
{
    Work *work = &cli->work;
    int64_t count = 0;
    if (cli->game.dry_run) {
        if (!db_spare_databases(work, path) ||
            !export_lines(work, listing, drop_line, NULL, &count)) {
            return false;
        }
        output_message(cli, "this was a dry run: %s was not written", path);
    } else if (!export_to_file(work, listing, path, &count)) {
        return false;
    }
    cli_say(cli, "%s", export_summary(work->arena, listing->kind, count, path));
    cli->json =
        json_pack("{sIso}", "exported", (json_int_t)count, "file", json_of_text(work->arena, path));
    return true;
}

static bool run(Cli *cli)
{
    KindId kind = 0;
    Listing listing;
    if (!read_kind(cli, &kind) || !listing_argument_read(cli, kind, &listing)) {
        return false;
    }
    const char *path = cli_option(cli, "output");
    if (path && !*path) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "--output takes a file's name");
    }
    if (path && !text_equal(path, "-")) {
        return save(cli, &listing, path);
    }
    if (cli->format != FORMAT_TEXT && cli->format != FORMAT_CSV) {
        return FAIL_AS(
            ERROR_USAGE, cli->work.error,
            "an export is CSV; `gmkit list` takes the same filters, and has the other formats");
    }
    int64_t count = 0;
    return export_lines(&cli->work, &listing, print_line, cli, &count);
}

static TextList choices(Arena *arena)
{
    return text_list_of(arena, export_kind_words);
}

const Subcommand cmd_export = {
    .name = "export",
    .usage = "WHAT [FIELD=VALUE...] [--output FILE]",
    .summary = "Write records as CSV that imports again",
    .details =
        "WHAT is bestiary, gear, zones, locations, characters, items, exits or stays; import them "
        "in that order to rebuild a campaign. Records are chosen as by `gmkit list`. The "
        "CSV goes to standard output, unless --output names a file.",
    .example = "gmkit export bestiary type=undead --output undead.csv",
    .options =
        (const Option[]){
            {"output", "FILE", "Write to this file, in place of any that has its name"},
            LISTING_OPTIONS,
            {0},
        },
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .choices = choices,
    .run = run,
};

#include "cli/subcommands.h"

#include "cli/output.h"
#include "model/reference.h"
#include "report/booklet/booklet.h"

static bool leave_result(Cli *cli, const Booklet *booklet)
{
    if (!cli_wants_data(cli)) {
        int map_width = cli->format == FORMAT_HTML ? MAP_AS_FIGURES : output_page_width();
        return booklet_to_document(&cli->work, booklet, map_width, &cli->document);
    }
    bool ok = booklet_to_json(&cli->work, booklet, &cli->json);
    cli->rows = json_incref(json_object_get(cli->json, "rooms"));
    return ok;
}

static bool run(Cli *cli)
{
    Value zone;
    if (!reference_find(&cli->work, KIND_ZONE, cli->words.items[0], &zone)) {
        return false;
    }
    Booklet booklet;
    bool ok = booklet_load(&cli->work, zone.number, cli->players, &booklet) &&
              leave_result(cli, &booklet);
    booklet_release(&booklet);
    return ok;
}

const Subcommand cmd_booklet = {
    .name = "booklet",
    .usage = "ZONE",
    .summary = "Print a zone's map, room key, stat blocks and treasure",
    .details = "With --format html it is one page, ready to print. With --players it is the map "
               "and the descriptions, without secrets, creatures or treasure.",
    .example = "gmkit booklet Crookwood --format html",
    .least_words = 1,
    .most_words = 1,
    .access = ACCESS_READ,
    .takes_players = true,
    .prepare = cli_prepare_for_players,
    .run = run,
};

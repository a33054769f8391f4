#include "cli/subcommands.h"

#include "cli/listing_argument.h"
#include "cli/output.h"
#include "model/players_copy.h"
#include "model/rulebook/rulebook_load.h"
#include "report/view/record_view.h"

static bool stream_records(Cli *cli, KindId kind, ValueList ids)
{
    bool ok = rulebook_load(&cli->work);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(&cli->work);
        json_t *record = NULL;
        ok = json_of_record(&cli->work, kind, ids.items[i].number, &record);
        if (ok) {
            output_element(cli, record, i, ids.count);
        }
        json_decref(record);
        scratch_end(&cli->work, scratch);
    }
    return ok;
}

static bool run(Cli *cli)
{
    KindId kind = 0;
    Listing listing;
    ValueList ids;
    if (!kind_find(cli->work.arena, cli->words.items[0], &kind, cli->work.error) ||
        (cli->players && !players_may_read(&cli->work, kind)) ||
        !listing_argument_read(cli, kind, &listing) || !listing_ids(&cli->work, &listing, &ids)) {
        return false;
    }
    if (ids.count == 0) {
        cli_say(cli, "No %s matches.", kinds[listing.kind].name);
        cli->json = json_array();
        return true;
    }
    return cli_wants_data(cli) ? stream_records(cli, listing.kind, ids)
                               : view_list(&cli->work, listing.kind, ids, &cli->document);
}

const Subcommand cmd_list = {
    .name = "list",
    .usage = "KIND [FIELD=VALUE...] [--search TEXT]",
    .summary = "List records",
    .details = "Numbers and CRs take ranges, such as 1/2..3 or 10.. ; name and source must match "
               "whole, and other text in part. An empty VALUE asks for records that have none. "
               "Characters and items take zone too, by where they are.",
    .example = "gmkit list monster cr=1/2..3 type=undead",
    .options = (const Option[]){LISTING_OPTIONS, {0}},
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .takes_players = true,
    .prepare = cli_prepare_for_players,
    .run = run,
};

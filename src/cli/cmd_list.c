#include "cli/subcommands.h"

#include "cli/output.h"
#include "model/listing.h"
#include "model/rulebook_load.h"
#include "report/record_view.h"

static bool read_filters(Cli *cli, Listing *listing)
{
    for (size_t i = 1; i < cli->words.count; i++) {
        const char *word = cli->words.items[i];
        bool by_place = listing_zone_is_by_place(listing->kind) &&
                        (text_starts_with(word, "zone=") || text_starts_with(word, "zone_id="));
        Assignment filter;
        if (!assignment_parse(&cli->work, by_place ? KIND_LOCATION : listing->kind, word,
                              &filter)) {
            return false;
        }
        assignments_set(cli->work.arena, &listing->filters, filter.field, filter.text);
    }
    return true;
}

static bool read_listing(Cli *cli, Listing *listing)
{
    Work *work = &cli->work;
    if (!kind_find(work->arena, cli->words.items[0], &listing->kind, work->error) ||
        !read_filters(cli, listing) || !cli_number_option(cli, "limit", &listing->limit)) {
        return false;
    }
    if (cli_option(cli, "limit") && listing->limit < 1) {
        return FAIL_AS(ERROR_USAGE, work->error, "--limit takes 1 or more");
    }
    listing->search = cli_option(cli, "search");
    listing->descending = cli_option(cli, "reverse") != NULL;
    const char *sort = text_or(cli_option(cli, "sort"), listing->descending ? "name" : NULL);
    return !sort || assignment_find_field(work, listing->kind, sort, &listing->sort);
}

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
    Listing listing = {0};
    ValueList ids;
    if (!read_listing(cli, &listing) || !listing_ids(&cli->work, &listing, &ids)) {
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
    .options =
        (const Option[]){
            {"search", "TEXT", "Only records with all these words"},
            {"sort", "FIELD", "Order by this field"},
            {"reverse", NULL, "Highest first"},
            {"limit", "N", "At most this many"},
            {0},
        },
    .least_words = 1,
    .most_words = ANY_NUMBER,
    .access = ACCESS_READ,
    .run = run,
};

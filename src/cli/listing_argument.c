#include "cli/listing_argument.h"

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

bool listing_argument_read(Cli *cli, KindId kind, Listing *listing)
{
    Work *work = &cli->work;
    *listing = (Listing){.kind = kind};
    int limit = 0;
    if (!read_filters(cli, listing) || !cli_bounded_option(cli, "limit", 1, INT32_MAX, &limit)) {
        return false;
    }
    listing->limit = limit;
    listing->search = cli_option(cli, "search");
    if (listing->search && !kind_has(kind, F_NAME)) {
        return FAIL_AS(ERROR_USAGE, work->error,
                       "%ss have no names to search; choose them with FIELD=VALUE",
                       kinds[kind].name);
    }
    listing->descending = cli_flag(cli, "reverse");
    const char *usual_sort = fields[kind == KIND_EXIT ? F_FROM : F_NAME].key;
    const char *sort = text_or(cli_option(cli, "sort"), listing->descending ? usual_sort : NULL);
    return !sort || assignment_find_field(work, listing->kind, sort, &listing->sort);
}

#include "cli/subcommands.h"

#include "model/players_copy.h"
#include "report/view/handout.h"
#include "report/view/record_view.h"

static bool prepare(Cli *cli)
{
    KindId kind = KIND_CHARACTER;
    return kind_find(cli->work.arena, cli->words.items[0], &kind, cli->work.error) &&
           cli_read_players_copy(cli, is_handout_kind(kind));
}

static bool run(Cli *cli)
{
    Subject subject;
    if (!cli_subject(cli, false, &subject)) {
        return false;
    }
    if (subject.next_word < cli->words.count) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "the campaign takes no name: `gmkit show campaign`");
    }
    if (cli->format == FORMAT_HTML) {
        RecordLink record = {subject.kind, subject.record.number};
        return handout_of_record(&cli->work, record, cli->players, &cli->document);
    }
    return cli_wants_data(cli)
               ? json_of_record(&cli->work, subject.kind, subject.record.number, &cli->json)
               : view_record(&cli->work, subject.kind, subject.record.number, &cli->document);
}

const Subcommand cmd_show = {
    .name = "show",
    .usage = "KIND REF",
    .summary = "Print a stat block or a record",
    .details = "NAME@SOURCE picks among monsters or gear of one name. In HTML a PC is a character "
               "sheet, and a zone its booklet.",
    .example = "gmkit show monster gargoyle",
    .least_words = 1,
    .most_words = 2,
    .access = ACCESS_READ,
    .takes_players = true,
    .prepare = prepare,
    .run = run,
};

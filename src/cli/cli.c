#include "cli/cli.h"

#include "base/scan.h"
#include "db/campaign_file.h"
#include "model/players_copy.h"
#include "model/reference.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "report/view/record_view.h"

const char *cli_option(const Cli *cli, const char *name)
{
    for (size_t i = cli->options.count; i > 0; i--) {
        if (text_equal(cli->options.items[i - 1].name, name)) {
            return cli->options.items[i - 1].value;
        }
    }
    return NULL;
}

bool cli_number_option(Cli *cli, const char *name, int64_t *number)
{
    const char *text = cli_option(cli, name);
    const char *at = text;
    return !text || (scan_integer(&at, number) && scan_end(&at)) ||
           FAIL_AS(ERROR_USAGE, cli->work.error,
                   "--%s takes a whole number of up to 15 digits, not \"%s\"", name, text);
}

bool cli_check_options(Cli *cli, TextList taken)
{
    for (const Option *option = cli->command->options; option->name; option++) {
        if (cli_option(cli, option->name) && !text_list_has(taken, option->name)) {
            return FAIL_AS(ERROR_USAGE, cli->work.error, "%s %s takes no --%s", cli->command->name,
                           cli->words.count ? cli->words.items[0] : "alone", option->name);
        }
    }
    return true;
}

bool cli_assignments(Cli *cli, KindId kind, size_t first, Assignments *assignments)
{
    for (size_t i = first; i < cli->words.count; i++) {
        Assignment assignment;
        if (!assignment_parse(&cli->work, kind, cli->words.items[i], &assignment)) {
            return false;
        }
        assignments_set(cli->work.arena, assignments, assignment.field, assignment.text);
    }
    return true;
}

bool cli_subject(Cli *cli, bool whole_name, Subject *subject)
{
    Work *work = &cli->work;
    if (!kind_find(work->arena, cli->words.items[0], &subject->kind, work->error)) {
        return false;
    }
    if (cli->players && !players_may_read(work, subject->kind)) {
        return false;
    }
    if (subject->kind == KIND_CAMPAIGN) {
        subject->record = value_reference(CAMPAIGN_ID, "campaign");
        subject->next_word = 1;
        return true;
    }
    if (cli->words.count < 2) {
        return FAIL_AS(ERROR_USAGE, work->error, "say which %s, by its name or id",
                       kinds[subject->kind].name);
    }
    subject->next_word = 2;
    return reference_search(work, subject->kind, cli->words.items[1],
                            (Search){.whole_name = whole_name}, &subject->record);
}

bool cli_read_players_copy(Cli *cli, bool for_handout)
{
    if (!cli->players) {
        return true;
    }
    Work campaign = cli->work;
    cli->work = (Work){.arena = campaign.arena, .error = campaign.error};
    bool ok = players_copy_open(&campaign, for_handout, &cli->work);
    db_close(campaign.db);
    return ok;
}

bool cli_prepare_for_players(Cli *cli)
{
    return cli_read_players_copy(cli, false);
}

bool cli_wants_data(const Cli *cli)
{
    return cli->format == FORMAT_JSON || cli->format == FORMAT_CSV;
}

void cli_say(Cli *cli, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    document_add(&cli->document, BLOCK_LINE, text_vformat(cli->work.arena, format, values));
    va_end(values);
}

void cli_show_table(Cli *cli, const Table *table)
{
    cli->json = table_to_json(cli->work.arena, table);
    cli->row_keys = table->names;
    table_to_document(table, &cli->document);
}

void cli_say_events(Cli *cli)
{
    TextList texts = {0};
    for (size_t i = 0; i < cli->game.events.count; i++) {
        LIST_PUSH(cli->work.arena, &texts, cli->game.events.items[i].text);
        cli_say(cli, "Done: %s", texts.items[i]);
    }
    cli->json = json_pack("{so}", "events", json_of_texts(cli->work.arena, texts));
}

bool cli_show_added(Cli *cli, KindId kind)
{
    ValueList ids = {0};
    for (size_t i = 0; i < cli->game.events.count; i++) {
        LIST_PUSH(cli->work.arena, &ids, value_number(cli->game.events.items[i].id));
    }
    if (!cli_wants_data(cli)) {
        return view_list(&cli->work, kind, ids, &cli->document);
    }
    cli->json = json_array();
    bool ok = rulebook_load(&cli->work);
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(&cli->work);
        json_t *copy = NULL;
        ok = json_of_record(&cli->work, kind, ids.items[i].number, &copy);
        json_array_append_new(cli->json, copy);
        scratch_end(&cli->work, scratch);
    }
    return ok;
}

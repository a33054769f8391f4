#include "cli/cli.h"

#include "db/campaign_file.h"
#include "model/players_copy.h"
#include "model/reference.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "model/world/exit.h"
#include "report/view/record_view.h"

bool cli_count_fits(size_t words, int least, int most)
{
    return words >= (size_t)least && (most == ANY_NUMBER || words <= (size_t)most);
}

const char *cli_quoting_advice(size_t words, int most)
{
    return most > 0 && words > (size_t)most ? "\na name with spaces needs quotes" : "";
}

const char *cli_phrase(const Cli *cli, size_t first)
{
    TextList words = {0};
    for (size_t i = first; i < cli->words.count; i++) {
        LIST_PUSH(cli->work.arena, &words, cli->words.items[i]);
    }
    return text_join(cli->work.arena, words, " ");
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

bool cli_exit(Cli *cli, size_t first, int64_t *id)
{
    Work *work = &cli->work;
    int64_t from = 0;
    int64_t direction = 0;
    Record *exit = NULL;
    if (cli->words.count < first + 2) {
        return FAIL_AS(ERROR_USAGE, work->error, "say which exit, by its location and direction");
    }
    if (!reference_find_id(work, KIND_LOCATION, cli->words.items[first], &from) ||
        !reference_find_id(work, KIND_DIRECTION, cli->words.items[first + 1], &direction) ||
        !exit_load(work, from, direction, &exit)) {
        return false;
    }
    *id = exit->id;
    return true;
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

/* Gives them back, to be said. */
static TextList add_events_to_json(Cli *cli)
{
    TextList texts = {0};
    for (size_t i = 0; i < cli->game.events.count; i++) {
        LIST_PUSH(cli->work.arena, &texts, cli->game.events.items[i].text);
    }
    cli->json = cli->json ? cli->json : json_object();
    json_object_set_new(cli->json, "events", json_of_texts(cli->work.arena, texts));
    return texts;
}

void cli_say_events(Cli *cli)
{
    TextList texts = add_events_to_json(cli);
    for (size_t i = 0; i < texts.count; i++) {
        cli_say(cli, "%s%s", texts.items[i], text_ends_with(texts.items[i], ".") ? "" : ".");
    }
}

void cli_say_done(Cli *cli)
{
    TextList labels = add_events_to_json(cli);
    for (size_t i = 0; i < labels.count; i++) {
        cli_say(cli, "Done: %s", labels.items[i]);
    }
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

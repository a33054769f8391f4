#include "cli/subcommands.h"

#include "model/reference.h"
#include "report/report.h"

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

static bool run(Cli *cli)
{
    Work *work = &cli->work;
    if (cli->words.count == 0) {
        list_reports(cli);
        return true;
    }
    Definition definition;
    if (!definition_find(work->arena, cli->words.items[0], &definition, work->error)) {
        return false;
    }
    Value *arguments = ARENA_ARRAY(work->arena, Value, definition.parameters.count);
    Report report = {0};
    bool ok = read_arguments(cli, &definition, arguments) &&
              report_run(work, &definition, arguments, SIZE_MAX, &report);
    cli->json = report.json;
    if (ok && cli->format == FORMAT_CSV) {
        cli->rows = table_to_json(work->arena, &report.rows);
        cli->row_keys = report.rows.names;
    } else if (ok && !cli_wants_data(cli)) {
        report_to_document(&definition, report.json, &cli->document);
    }
    return ok;
}

const Subcommand cmd_report = {
    .name = "report",
    .usage = "[encounters | treasure] [--zone ZONE]",
    .summary = "Rate the encounters, or audit the treasure",
    .details = "Without a name it lists the reports.",
    .example = "gmkit report encounters --zone Crookwood",
    .options =
        (const Option[]){
            {"zone", "ZONE", "Only this zone"},
            {0},
        },
    .most_words = 1,
    .access = ACCESS_READ,
    .run = run,
};

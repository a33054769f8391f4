#include "cli/subcommands.h"

static const char *note(KindId kind, FieldId field)
{
    if (field_is(field, FIELD_READ_ONLY)) {
        return "read-only";
    }
    return kind == KIND_CHARACTER && field_is(field, FIELD_DERIVED) ? "derived" : NULL;
}

static Table list_fields(Arena *arena, KindId kind)
{
    Table table = {.names = text_split(arena, "field label takes note", " ")};
    for (const FieldId *id = kinds[kind].fields; *id; id++) {
        const Field *field = &fields[*id];
        table_add_texts(
            arena, &table,
            (const char *[]){field->key, field->label, field_takes(arena, *id), note(kind, *id)});
    }
    return table;
}

static Table list_kinds(Arena *arena)
{
    Table table = {.names = text_split(arena, "kind table", " ")};
    for (KindId kind = 0; kind <= KIND_EXIT; kind++) {
        table_add_texts(arena, &table, (const char *[]){kinds[kind].name, kinds[kind].table});
    }
    return table;
}

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    KindId kind = KIND_EXIT;
    const char *name = cli->words.count > 0 ? cli->words.items[0] : NULL;
    if (name && !text_equal(name, kinds[KIND_EXIT].name) &&
        !kind_find(arena, name, &kind, cli->work.error)) {
        return false;
    }
    Table table = name ? list_fields(arena, kind) : list_kinds(arena);
    cli_show_table(cli, &table);
    return true;
}

const Subcommand cmd_fields = {
    .name = "fields",
    .usage = "[KIND]",
    .summary = "List the kinds of record, or the fields of one",
    .example = "gmkit fields character",
    .most_words = 1,
    .run = run,
};

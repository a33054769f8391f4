#include "cli/subcommands.h"

static const char *takes(Arena *arena, const Field *field)
{
    static const char *const by_grammar[] = {
        [GRAMMAR_DICE] = "dice: 1d8",
        [GRAMMAR_HIT_DICE] = "dice: 4d8+12",
        [GRAMMAR_CRITICAL] = "19-20/x2",
        [GRAMMAR_ATTACK_BONUSES] = "+4/+4/-1",
        [GRAMMAR_BONUSES] = "+1 resistance saves; +4 enhancement str",
        [GRAMMAR_SLOTS] = "main_hand; off_hand",
        [GRAMMAR_OPENING] = "inches: 30x80",
        [GRAMMAR_CLASS_LEVELS] = "fighter 2/ranger 2",
        [GRAMMAR_CLASS_POINTS] = "totals: fighter 14/ranger 9",
        [GRAMMAR_CLASS_NAMES] = "one of its classes",
    };
    static const char *const by_type[] = {
        [TYPE_TEXT] = "text",
        [TYPE_PROSE] = "lines of text",
        [TYPE_LIST] = "one; another",
        [TYPE_ARRAY] = "names",
        [TYPE_NUMBER] = "a whole number",
        [TYPE_SCORE] = "a score; - for none, ? for unknown",
        [TYPE_BOOL] = "yes or no",
        [TYPE_MONEY] = "15 gp",
        [TYPE_WEIGHT] = "pounds",
        [TYPE_FEET] = "feet",
        [TYPE_RATING] = "a CR: 1/3, 4",
    };
    if (field->choices) {
        return text_join(arena, text_list_of(arena, field->choices), ", ");
    }
    if (field->type == TYPE_REFERENCE) {
        return text_format(arena, "REF of %s", kinds[field->target].name);
    }
    return field->grammar ? by_grammar[field->grammar] : by_type[field->type];
}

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
        if (!field_is(*id, FIELD_HIDDEN)) {
            table_add_texts(
                arena, &table,
                (const char *[]){field->key, field->label, takes(arena, field), note(kind, *id)});
        }
    }
    return table;
}

static Table list_kinds(Arena *arena)
{
    Table table = {.names = text_split(arena, "kind table", " ")};
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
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

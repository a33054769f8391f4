#include "cli/subcommands.h"

#include "base/unicode.h"
#include "model/field_value.h"
#include "model/store.h"

enum {
    VALUE_WIDTH = 40
};

static void say_values(Cli *cli, const Record *record, Assignments assignments)
{
    Arena *arena = cli->work.arena;
    Buffer values = {.arena = arena};
    for (size_t i = 0; i < assignments.count; i++) {
        FieldId field = assignments.items[i].field;
        buffer_separate(&values, ", ");
        buffer_format(
            &values, "%s is %s", fields[field].key,
            unicode_cut(arena, text_or(record_format(arena, record, field), "empty"), VALUE_WIDTH));
    }
    cli_say(cli, "%s: %s", record_title(arena, record), buffer_text(&values));
}

/* A typed number moves with the game, which a GM would otherwise not notice. */
static void say_what_followed(Cli *cli, const Record *before, const Record *after,
                              Assignments assignments)
{
    Arena *arena = cli->work.arena;
    Buffer changes = {.arena = arena};
    for (const FieldId *field = kinds[KIND_CHARACTER].fields; *field; field++) {
        const char *old = record_format(arena, before, *field);
        const char *new = record_format(arena, after, *field);
        if (field_is(*field, FIELD_ALIVE) && *old && *new && !text_equal(old, new) &&
            !assignments_get(assignments, *field)) {
            buffer_separate(&changes, ", ");
            buffer_format(&changes, "%s %s → %s", fields[*field].key, old, new);
        }
    }
    if (changes.length > 0) {
        cli_say(cli, "With that: %s", buffer_text(&changes));
    }
}

static bool read_subject(Cli *cli, Subject *subject)
{
    if (!text_equal_nocase(cli->words.items[0], kinds[KIND_EXIT].name)) {
        return cli_subject(cli, false, subject);
    }
    *subject = (Subject){.kind = KIND_EXIT, .record = value_number(0), .next_word = 3};
    return cli_exit(cli, 1, &subject->record.number);
}

static bool run(Cli *cli)
{
    Subject subject;
    if (!read_subject(cli, &subject)) {
        return false;
    }
    if (subject.next_word == cli->words.count) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "give at least one FIELD=VALUE");
    }
    Command set = {.type = COMMAND_SET, .kind = subject.kind, .id = subject.record.number};
    Record *before = NULL;
    Record *record = NULL;
    if (!cli_assignments(cli, set.kind, subject.next_word, &set.assignments) ||
        !store_load(&cli->work, set.kind, set.id, &before) || !game_apply(&cli->game, &set) ||
        !store_load(&cli->work, set.kind, set.id, &record)) {
        return false;
    }
    say_values(cli, record, set.assignments);
    if (set.kind == KIND_CHARACTER) {
        say_what_followed(cli, before, record, set.assignments);
    }
    return json_of_record(&cli->work, set.kind, set.id, &cli->json);
}

const Subcommand cmd_set = {
    .name = "set",
    .usage = "KIND REF FIELD=VALUE...",
    .summary = "Change a record",
    .details = "An empty VALUE clears the field. A number typed over a derived field wins, and "
               "goes on moving with the game; FIELD=auto returns to the computed one. The kind "
               "campaign takes no REF, and an exit's is FROM DIRECTION.",
    .example = "gmkit set character Aria xp=12000 ac=18",
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .run = run,
};

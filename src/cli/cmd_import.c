#include "cli/subcommands.h"

#include "base/file.h"
#include "base/unicode.h"
#include "import/import.h"

enum {
    NOTES_SHOWN = 10
};

static json_t *json_of_notes(Arena *arena, ImportNotes notes, bool with_cells)
{
    json_t *array = json_array();
    for (size_t i = 0; i < notes.count; i++) {
        const ImportNote *note = &notes.items[i];
        json_t *entry = json_pack("{si}", "line", note->line);
        if (with_cells) {
            json_object_set_new(entry, "column", json_of_text(arena, note->column));
            json_object_set_new(entry, "value", json_of_text(arena, note->value));
        }
        json_object_set_new(entry, "reason", json_of_text(arena, note->reason));
        json_array_append_new(array, entry);
    }
    return array;
}

static json_t *json_of_result(Arena *arena, const ImportResult *result)
{
    json_t *columns = json_object();
    for (size_t i = 0; i < result->columns.count; i++) {
        const ImportColumn *column = &result->columns.items[i];
        if (*column->header && !json_object_get(columns, column->header)) {
            json_object_set_new(columns, column->header,
                                json_of_text(arena, fields[column->field].key));
        }
    }
    /* An import adds rows or leaves them; it updates none. */
    return json_pack("{si si si so so so}", "imported", result->imported, "updated", 0, "unchanged",
                     result->unchanged, "columns", columns, "rejected",
                     json_of_notes(arena, result->rejected, false), "warnings",
                     json_of_notes(arena, result->warnings, true));
}

static void say_notes(Cli *cli, const char *heading, ImportNotes notes)
{
    if (notes.count > 0) {
        document_add(&cli->document, BLOCK_HEADING,
                     text_format(cli->work.arena, "%s: %zu", heading, notes.count));
    }
    for (size_t i = 0; i < notes.count && i < NOTES_SHOWN; i++) {
        cli_say(cli, "line %d: %s", notes.items[i].line, notes.items[i].reason);
    }
    if (notes.count > NOTES_SHOWN) {
        cli_say(cli, "and %zu more; --format json lists them all", notes.count - NOTES_SHOWN);
    }
}

static void say_result(Cli *cli, const char *name, const ImportResult *result)
{
    Arena *arena = cli->work.arena;
    cli_say(cli, "Imported %s monster%s from %s.", text_thousands(arena, result->imported),
            result->imported == 1 ? "" : "s", name);
    if (result->unchanged > 0) {
        cli_say(cli, "Already there, and left alone: %s.",
                text_thousands(arena, result->unchanged));
    }
    TextList unread = {0};
    for (size_t i = 0; i < result->columns.count; i++) {
        if (!result->columns.items[i].field && *result->columns.items[i].header) {
            LIST_PUSH(arena, &unread, result->columns.items[i].header);
        }
    }
    if (unread.count > 0) {
        document_add(&cli->document, BLOCK_HEADING,
                     "Columns kept only in each monster's `original`");
        cli_say(cli, "%s", text_join(arena, unread, ", "));
    }
    say_notes(cli, "Rejected rows", result->rejected);
    say_notes(cli, "Warnings", result->warnings);
}

static bool check_outcome(Cli *cli, const ImportResult *result)
{
    Error *error = cli->work.error;
    bool none_taken = result->imported + result->unchanged == 0;
    if (result->rejected.count == 0) {
        return !none_taken || FAIL(error, "there are no rows under the header");
    }
    const ImportNote *first = &result->rejected.items[0];
    cli->status = STATUS_PARTIAL;
    return (!none_taken && !cli_option(cli, "strict")) ||
           FAIL(error, "line %d: %s. Rows rejected: %zu; nothing was imported", first->line,
                first->reason, result->rejected.count);
}

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    const char *path = cli->words.items[1];
    const char *name =
        text_equal(path, "-") ? "standard input" : unicode_printable(arena, file_name(path));
    ImportRequest request = {
        .kind = KIND_MONSTER, .bytes = buffer_text(&cli->input), .length = cli->input.length};
    assignments_set(arena, &request.defaults, F_SOURCE, name);
    ImportResult result;
    if (!cli_assignments(cli, request.kind, 2, &request.defaults)) {
        return false;
    }
    if (!import_csv(&cli->game, &request, &result) || !check_outcome(cli, &result)) {
        return cli->work.error->kind == ERROR_REFUSED && FAIL_WITHIN(cli->work.error, "%s", name);
    }
    cli->undo_label = text_format(arena, "import %d monsters from %s", result.imported, name);
    cli->json = json_of_result(arena, &result);
    say_result(cli, name, &result);
    return true;
}

static bool prepare(Cli *cli)
{
    if (!text_equal(cli->words.items[0], "bestiary")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error, "import takes a bestiary, not \"%s\"",
                       cli->words.items[0]);
    }
    return file_read(cli->words.items[1], IMPORT_BYTES_MAX, &cli->input, cli->work.error);
}

const Subcommand cmd_import = {
    .name = "import",
    .usage = "bestiary FILE [--strict] [FIELD=VALUE...]",
    .summary = "Read a CSV file of monsters",
    .details = "FILE may be -. FIELD=VALUE gives a default for every row. A cell that cannot be "
               "read is left unknown, with a warning. The exit status is 3 if some rows were "
               "rejected.",
    .example = "gmkit import bestiary monsters.csv source=Homebrew",
    .options =
        (const Option[]){
            {"strict", NULL, "Import nothing if any row is rejected"},
            {0},
        },
    .least_words = 2,
    .most_words = ANY_NUMBER,
    .access = ACCESS_WRITE,
    .prepare = prepare,
    .run = run,
};

#include "cli/subcommands.h"

#include "base/file.h"
#include "import/bestiary.h"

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

static bool run(Cli *cli)
{
    Arena *arena = cli->work.arena;
    BestiaryImport import = {.path = cli->words.items[1],
                             .content = &cli->input,
                             .strict = cli_option(cli, "strict") != NULL};
    if (!cli_assignments(cli, KIND_MONSTER, 2, &import.defaults) ||
        !bestiary_import(&cli->game, &import)) {
        return false;
    }
    cli->status = import.result.rejected.count > 0 ? STATUS_PARTIAL : STATUS_DONE;
    cli->undo_label = import.undo_label;
    cli->json = json_of_result(arena, &import.result);
    Summary summary = bestiary_summary(arena, &import, NOTES_SHOWN);
    for (size_t i = 0; i < summary.count; i++) {
        document_add(&cli->document, summary.items[i].is_heading ? BLOCK_HEADING : BLOCK_LINE,
                     summary.items[i].text);
    }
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

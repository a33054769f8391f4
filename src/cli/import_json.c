#include "cli/import_json.h"

#include "base/unicode.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    bool with_cells;
    bool is_first;
} Printing;

static void print_json(Arena *arena, json_t *json)
{
    const char *text = json_to_text(arena, json, false);
    fputs(isatty(STDOUT_FILENO) ? unicode_printable(arena, text) : text, stdout);
}

static bool print_note(Arena *arena, const Note *note, void *context)
{
    Printing *printing = context;
    json_t *entry = json_pack("{si}", "line", note->line);
    if (printing->with_cells) {
        json_object_set_new(entry, "column", json_of_text(arena, note->column));
        json_object_set_new(entry, "value", json_of_text(arena, note->value));
    }
    json_object_set_new(entry, "reason", json_of_text(arena, note->reason));
    fputs(printing->is_first ? "\n    " : ",\n    ", stdout);
    print_json(arena, entry);
    printing->is_first = false;
    json_decref(entry);
    return true;
}

static bool print_notes(Cli *cli, const char *key, const NoteLog *log, bool with_cells)
{
    Printing printing = {with_cells, true};
    printf(",\n  \"%s\": [", key);
    bool ok = note_log_visit(log, print_note, &printing, cli->work.error);
    fputs(log->count > 0 ? "\n  ]" : "]", stdout);
    return ok;
}

/* A column goes by its header, or by its number where that is missing or taken. */
static json_t *json_of_columns(Arena *arena, FileColumns columns)
{
    json_t *object = json_object();
    for (size_t i = 0; i < columns.count; i++) {
        const FileColumn *column = &columns.items[i];
        const char *name = column->header;
        if (!*name || json_object_get(object, name)) {
            name = text_format(arena, "%zu", i + 1);
        }
        if ((*column->header || meaning_is_set(column->meaning)) &&
            !json_object_get(object, name)) {
            json_object_set_new(object, name, json_of_text(arena, meaning_key(column->meaning)));
        }
    }
    return object;
}

bool import_json_print(Cli *cli, const Source *source, const ImportResult *result)
{
    Arena *arena = cli->work.arena;
    const int64_t *counts = result->counts;
    json_t *columns = json_of_columns(arena, source->sheet.columns);
    printf("{\n  \"imported\": %" PRId64 ",\n  \"updated\": %" PRId64 ",\n  \"unchanged\": %" PRId64
           ",\n  \"columns\": ",
           counts[OUTCOME_IMPORTED], counts[OUTCOME_UPDATED], counts[OUTCOME_UNCHANGED]);
    print_json(arena, columns);
    json_decref(columns);
    bool ok = print_notes(cli, "rejected", &result->rejected, false) &&
              print_notes(cli, "warnings", &result->warnings, true);
    fputs("\n}\n", stdout);
    return ok;
}

json_t *import_json_counts(const ImportResult *result)
{
    const int64_t *counts = result->counts;
    return json_pack("{sI sI sI sI sI}", "imported", (json_int_t)counts[OUTCOME_IMPORTED],
                     "updated", (json_int_t)counts[OUTCOME_UPDATED], "unchanged",
                     (json_int_t)counts[OUTCOME_UNCHANGED], "rejected",
                     (json_int_t)result->rejected.count, "warnings",
                     (json_int_t)result->warnings.count);
}

#include "import/importer.h"

static Note note_of(const Importer *importer, const Row *row, Remark remark)
{
    const FileRow *file = &row->file;
    Note note = {.line = file->line, .reason = remark.reason};
    if (remark.column == WHOLE_ROW) {
        return note;
    }
    size_t column = (size_t)remark.column;
    const char *header = importer->recipe.columns.items[column].header;
    note.column = *header ? header : text_format(importer->work->arena, "%zu", column + 1);
    note.value = column < file->cells.count ? file->cells.items[column] : "";
    return note;
}

bool importer_pass_on_remarks(Importer *importer, Row *row)
{
    Work *work = importer->work;
    bool ok = true;
    for (size_t i = 0; ok && i < row->reading->remarks.count; i++) {
        Note note = note_of(importer, row, row->reading->remarks.items[i]);
        ok = note_log_add(&importer->result->warnings, work->arena, &note, work->error);
    }
    row->reading->remarks.count = 0;
    return ok;
}

bool importer_conclude(Importer *importer, Row *row, ImportOutcome outcome, int64_t id)
{
    ImportResult *result = importer->result;
    if (result->counts[outcome]++ < RECORDS_LISTED && outcome != OUTCOME_UNCHANGED) {
        LIST_PUSH(importer->kept, &result->first_records[outcome], value_number(id));
    }
    return importer_pass_on_remarks(importer, row);
}

bool importer_reject(Importer *importer, const FileRow *row, const char *reason)
{
    Work *work = importer->work;
    Note note = {.line = row->line, .reason = reason, .start = row->start, .end = row->end};
    return note_log_add(&importer->result->rejected, work->arena, &note, work->error);
}

bool importer_reject_for_error(Importer *importer, const Row *row)
{
    const Error *error = importer->work->error;
    return error->kind == ERROR_REFUSED && importer_reject(importer, &row->file, error->message);
}

bool importer_apply(Importer *importer, const Command *command)
{
    game_forget_events(importer->game, importer->work->arena);
    return game_try(importer->game, command);
}

bool importer_try(Importer *importer, Row *row, Command *command)
{
    Work *work = importer->work;
    const Record *draft = command->draft;
    for (;;) {
        /* A try that fails leaves its draft half changed. */
        if (draft) {
            command->draft = ARENA_NEW(work->arena, Record);
            *command->draft = *draft;
        }
        if (importer_apply(importer, command)) {
            return true;
        }
        const Error *error = work->error;
        FieldId field = error->kind == ERROR_REFUSED && error->field
                            ? kind_field(importer->kind, error->field)
                            : F_NONE;
        if (!field || field == F_NAME || !assignments_get(command->assignments, field)) {
            return false;
        }
        reading_refuse(work->arena, row->reading, field, error->message);
        command->assignments = assignments_without(work->arena, command->assignments, field);
    }
}

bool importer_advance(Importer *importer, double progress)
{
    static const double least_step = 0.005;
    const ImportOptions *options = importer->options;
    if (!options->progress || progress < importer->progress + least_step) {
        return true;
    }
    importer->progress = progress;
    return options->progress(progress, options->context) ||
           FAIL_AS(ERROR_FILE, importer->work->error,
                   "the import was stopped; nothing was changed");
}

#include "import/rejects.h"

#include "base/draft_file.h"
#include "base/file.h"
#include "db/campaign_file.h"

bool rejects_check_path(Work *work, const Source *source, const char *path)
{
    if (source->path && file_is_same(source->path, path)) {
        return FAIL(work->error, "the rejected rows cannot go to %s: it is being imported", path);
    }
    return db_spare_databases(work, path) ||
           FAIL_WITHIN(work->error, "the rejected rows cannot go to %s", path);
}

typedef struct {
    const TextFile *from;
    FILE *to;
    Error *error;
} Copying;

static bool copy_row(Arena *arena, const Note *note, void *context)
{
    const Copying *copying = context;
    const char *row = NULL;
    if (!text_file_slice(arena, copying->from, note->start, note->end, &row, copying->error)) {
        return false;
    }
    bool is_ended = !*row || text_ends_with(row, "\n") || text_ends_with(row, "\r");
    fprintf(copying->to, "%s%s", row, is_ended ? "" : "\n");
    return true;
}

bool rejects_write(Work *work, const Source *source, const ImportResult *result, const char *path)
{
    DraftFile file;
    if (!draft_file_begin(work->arena, path, &file, work->error)) {
        return false;
    }
    Copying copying = {source->file, file.stream, work->error};
    Note header = {.start = source->sheet.header.start, .end = source->sheet.header.end};
    if (!copy_row(work->arena, &header, &copying) ||
        !note_log_visit(&result->rejected, copy_row, &copying, work->error)) {
        draft_file_abandon(&file);
        return false;
    }
    return draft_file_finish(&file, work->error);
}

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
    size_t length = (size_t)(note->end - note->start);
    char *bytes = arena_alloc(arena, length + 1);
    if (!text_file_read(copying->from, note->start, bytes, &length, copying->error)) {
        return false;
    }
    if (length > 0 && bytes[length - 1] != '\n' && bytes[length - 1] != '\r') {
        bytes[length++] = '\n';
    }
    fwrite(bytes, 1, length, copying->to);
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

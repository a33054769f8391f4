#include "import/rejects.h"

#include "db/campaign_file.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a && stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool rejects_check_path(Work *work, const Source *source, const char *path)
{
    if (is_same_file(source->path, path)) {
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

static bool fail_to_write(const char *path, Error *error)
{
    return FAIL_AS(ERROR_FILE, error, "the rejected rows could not be written to %s: %s", path,
                   strerror(errno));
}

bool rejects_write(const Source *source, const ImportResult *result, const char *path, Error *error)
{
    Copying copying = {source->file, fopen(path, "w"), error};
    if (!copying.to) {
        return fail_to_write(path, error);
    }
    Arena *arena = arena_new();
    Note header = {.start = source->sheet.header.start, .end = source->sheet.header.end};
    bool ok = copy_row(arena, &header, &copying) &&
              note_log_visit(&result->rejected, copy_row, &copying, error);
    arena_free(arena);
    bool written = !ferror(copying.to);
    written &= fclose(copying.to) == 0;
    return ok && (written || fail_to_write(path, error));
}

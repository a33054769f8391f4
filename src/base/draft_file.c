#include "base/draft_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const DraftFile *file, Error *error)
{
    return FAIL_AS(ERROR_FILE, error, "%s: %s", file->path, strerror(errno));
}

static const char *behind_links(Arena *arena, const char *path)
{
    char *real = realpath(path, NULL);
    const char *target = text_copy(arena, text_or(real, path));
    free(real);
    return target;
}

const char *draft_path(Arena *arena, const char *target)
{
    return text_format(arena, "%s" DRAFT_MARK "%ld", target, (long)getpid());
}

bool draft_file_begin(Arena *arena, const char *path, DraftFile *file, Error *error)
{
    *file = (DraftFile){.path = path, .target = behind_links(arena, path)};
    file->draft = draft_path(arena, file->target);
    struct stat old;
    bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) {
        return FAIL(error, "%s is %s", path,
                    S_ISDIR(old.st_mode) ? "a folder" : "not a plain file");
    }
    if (replaces && (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0)) {
        return FAIL(error, "%s is read-only", path);
    }
    file->stream = fopen(file->draft, "wbx");
    if (!file->stream) {
        return fail(file, error);
    }
    if (replaces) {
        /* Some file systems have no permissions, which is no reason to stop. */
        (void)fchmod(fileno(file->stream), old.st_mode & ACCESSPERMS);
    }
    return true;
}

bool draft_file_finish(DraftFile *file, Error *error)
{
    bool ok = (fflush(file->stream) == 0 && !ferror(file->stream) &&
               fsync(fileno(file->stream)) == 0 && rename(file->draft, file->target) == 0) ||
              fail(file, error);
    draft_file_abandon(file);
    return ok;
}

void draft_file_abandon(DraftFile *file)
{
    fclose(file->stream);
    remove(file->draft);
}

bool draft_file_write(Arena *arena, const char *path, const char *text, Error *error)
{
    DraftFile file;
    if (!draft_file_begin(arena, path, &file, error)) {
        return false;
    }
    fputs(text, file.stream); /* a failure shows in the stream's state */
    return draft_file_finish(&file, error);
}

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_plain(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_same(const char *one, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool read_stream(FILE *stream, size_t limit, Buffer *content, Error *error)
{
    char block[BUFSIZ];
    size_t length = 0;
    while ((length = fread(block, 1, sizeof block, stream)) > 0) {
        if (content->length + length > limit) {
            return FAIL(error, "larger than the limit of %zu MiB", limit >> 20U);
        }
        buffer_add_bytes(content, block, length);
    }
    return !ferror(stream) || FAIL_AS(ERROR_FILE, error, "%s", strerror(errno));
}

bool file_read(const char *path, size_t limit, Buffer *content, Error *error)
{
    if (text_equal(path, "-")) {
        return read_stream(stdin, limit, content, error) || FAIL_WITHIN(error, "standard input");
    }
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return FAIL_AS(ERROR_FILE, error, "%s: %s", path, strerror(errno));
    }
    bool ok = read_stream(stream, limit, content, error);
    fclose(stream);
    return ok || FAIL_WITHIN(error, "%s", path);
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_folder(Arena *arena, const char *path)
{
    return text_or(text_slice(arena, path, file_name(path)), ".");
}

const char *file_beside(Arena *arena, const char *path, const char *name)
{
    return text_format(arena, "%s%s", text_slice(arena, path, file_name(path)), name);
}

static int by_bytes(const struct dirent **one, const struct dirent **other)
{
    return strcmp((*one)->d_name, (*other)->d_name);
}

TextList file_names_in(Arena *arena, const char *folder)
{
    TextList names = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, by_bytes);
    for (int i = 0; i < count; i++) {
        LIST_PUSH(arena, &names, text_copy(arena, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return names;
}

void file_sync_name(Arena *arena, const char *path)
{
    int folder = open(file_folder(arena, path), O_RDONLY | O_DIRECTORY);
    if (folder >= 0) {
        (void)fsync(folder);
        close(folder);
    }
}

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool file_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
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

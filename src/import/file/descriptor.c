#include "import/file/descriptor.h"

#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool descriptor_read(int descriptor, int64_t offset, char *bytes, size_t *length, Error *error)
{
    size_t done = 0;
    while (done < *length) {
        size_t wanted = *length - done;
        ssize_t count = offset == FROM_CURRENT_PLACE
                            ? read(descriptor, bytes + done, wanted)
                            : pread(descriptor, bytes + done, wanted, offset + (int64_t)done);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            return FAIL_AS(ERROR_FILE, error, "%s", strerror(errno));
        }
    }
    *length = done;
    return true;
}

static const char *temporary_folder(void)
{
    return text_or(getenv("TMPDIR"), "/tmp");
}

static bool fail_temporary(Error *error)
{
    return FAIL_AS(ERROR_FILE, error,
                   "cannot keep a temporary file in %s: %s; TMPDIR names another folder",
                   temporary_folder(), strerror(errno));
}

bool temporary_open(int *descriptor, Error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/gmkit-XXXXXX", temporary_folder());
    *descriptor = mkstemp(path);
    if (*descriptor < 0) {
        return fail_temporary(error);
    }
    unlink(path);
    return true;
}

bool temporary_write(int descriptor, const char *bytes, size_t length, Error *error)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = write(descriptor, bytes + done, length - done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            return fail_temporary(error);
        }
    }
    return true;
}

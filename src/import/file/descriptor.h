/* Reading and writing a file descriptor in full, and temporary files. */
#pragma once

#include "base/error.h"

enum {
    FROM_CURRENT_PLACE = -1 /* an offset, for a pipe */
};

/* Reads up to `*length` bytes, and says how many there were. Fewer means that the file ended. */
bool descriptor_read(int descriptor, int64_t offset, char *bytes, size_t *length, Error *error);

/* An empty file in TMPDIR, which is gone once it is closed. */
bool temporary_open(int *descriptor, Error *error);
bool temporary_write(int descriptor, const char *bytes, size_t length, Error *error);

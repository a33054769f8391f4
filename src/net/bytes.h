/* Bytes that grow at the end and are used up from the start, for as long as a connection lasts.
 * An arena could not give the used ones back. */
#pragma once

#include "base/common.h"

/* All zeroes is empty. */
typedef struct {
    char *start; /* a NUL follows the last byte */
    size_t length;
    size_t capacity;
} Bytes;

Bytes bytes_of(const char *text);
void bytes_add(Bytes *bytes, const char *more, size_t length);
void bytes_drop_first(Bytes *bytes, size_t length);
void bytes_keep_first(Bytes *bytes, size_t length);

/* Never NULL. */
const char *bytes_text(const Bytes *bytes);

/* Hands the bytes over, and leaves none behind. */
Bytes bytes_take(Bytes *bytes);
void bytes_free(Bytes *bytes);

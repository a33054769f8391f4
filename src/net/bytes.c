#include "net/bytes.h"

#include "base/heap.h"

#include <stdlib.h>
#include <string.h>

Bytes bytes_of(const char *text)
{
    Bytes bytes = {0};
    bytes_add(&bytes, text, strlen(text));
    return bytes;
}

void bytes_add(Bytes *bytes, const char *more, size_t length)
{
    size_t needed = bytes->length + length + 1;
    if (!bytes->start || needed > bytes->capacity) {
        bytes->capacity = needed + needed / 2;
        bytes->start = heap_resize(bytes->start, bytes->capacity);
    }
    memcpy(bytes->start + bytes->length, more, length);
    bytes->length += length;
    bytes->start[bytes->length] = '\0';
}

void bytes_drop_first(Bytes *bytes, size_t length)
{
    if (length >= bytes->length) {
        bytes_free(bytes);
        return;
    }
    bytes->length -= length;
    memmove(bytes->start, bytes->start + length, bytes->length + 1);
}

void bytes_keep_first(Bytes *bytes, size_t length)
{
    if (length < bytes->length) {
        bytes->length = length;
        bytes->start[length] = '\0';
    }
}

const char *bytes_text(const Bytes *bytes)
{
    return bytes->start ? bytes->start : "";
}

Bytes bytes_take(Bytes *bytes)
{
    Bytes taken = *bytes;
    *bytes = (Bytes){0};
    return taken;
}

void bytes_free(Bytes *bytes)
{
    free(bytes_take(bytes).start);
}

/* A text file's bytes as UTF-8. */
#pragma once

#include "base/error.h"
#include "base/text.h"

/* Takes UTF-8, UTF-16 and Windows-1252, drops a byte order mark, and refuses binary files. */
bool encoding_decode(Arena *arena, const char *bytes, size_t length, const char **text,
                     Error *error);

/* Any text file as UTF-8 that can be read from any place, however large it is. */
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef struct TextFile TextFile;

/* Takes UTF-8, UTF-16 and Windows-1252, and "-" for standard input. A pipe is read to its end here,
 * so that nothing waits for it later. A binary file is refused, and named for what it is. Messages
 * leave the file's name to the caller. */
bool text_file_open(const char *path, TextFile **file, Error *error);

/* Text that is in memory and known to be UTF-8. It is copied. */
TextFile *text_file_of(const char *text);

/* Takes NULL. */
void text_file_close(TextFile *file);

/* Such as "UTF-16". */
const char *text_file_encoding(const TextFile *file);

/* What the GM should know about how it was decoded, or NULL. */
const char *text_file_doubt(const TextFile *file);

/* Sizes and offsets count bytes of UTF-8, without a byte order mark. None of them is zero. */
int64_t text_file_size(const TextFile *file);

/* The text from `start` to just before `end`, in the arena. */
bool text_file_slice(Arena *arena, const TextFile *file, int64_t start, int64_t end,
                     const char **text, Error *error);

/* Reads up to `*length` bytes, and says how many there were. Threads may share a file. */
bool text_file_read(const TextFile *file, int64_t offset, char *bytes, size_t *length,
                    Error *error);

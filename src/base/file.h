/* Whole files, in and out. */
#pragma once

#include "base/error.h"
#include "base/text.h"

bool file_exists(const char *path);

/* Reads all of `path`, or of standard input for "-". More than `limit` bytes is an error. */
bool file_read(const char *path, size_t limit, Buffer *content, Error *error);

/* Replaces the file in one step, so that a crash leaves the old content or the new. */
bool file_replace(Arena *arena, const char *path, const char *text, Error *error);

/* The part of a path after its last slash. */
const char *file_name(const char *path);

/* Whole files, in and out. */
#pragma once

#include "base/error.h"
#include "base/text.h"

bool file_exists(const char *path);

/* Reads all of `path`, or of standard input for "-". More than `limit` bytes is an error. */
bool file_read(const char *path, size_t limit, Buffer *content, Error *error);

/* The part of a path after its last slash. */
const char *file_name(const char *path);

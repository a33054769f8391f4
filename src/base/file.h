/* Whole files, in and out. */
#pragma once

#include "base/error.h"
#include "base/text.h"

bool file_exists(const char *path);

/* These two follow links. */
bool file_is_plain(const char *path);
bool file_is_same(const char *one, const char *other);

/* Reads all of `path`, or of standard input for "-". More than `limit` bytes is an error. */
bool file_read(const char *path, size_t limit, Buffer *content, Error *error);

/* The part of a path after its last slash. */
const char *file_name(const char *path);

/* The part before it, or "." if there is none. */
const char *file_folder(Arena *arena, const char *path);

/* The path that `name` has in the same folder. */
const char *file_beside(Arena *arena, const char *path, const char *name);

/* Sorted, with those that start with a dot; none if the folder cannot be read. */
TextList file_names_in(Arena *arena, const char *folder);

/* Makes a new name last through a power cut, on the file systems that can be asked to. */
void file_sync_name(Arena *arena, const char *path);

/* A file that one program keeps up to date, and that others can tell is in use. The hold ends with
 * the program, however that ends. */
#pragma once

#include "base/arena.h"

/* All zeroes holds nothing. */
typedef struct {
    const char *path;
    int descriptor;
    bool held;
} HeldFile;

/* Replaces the content in one step. It does not wait for the disk. */
bool held_file_write(Arena *arena, HeldFile *file, const char *text);

/* Takes hold of a file that exists. False if a running program has it. */
bool held_file_take(HeldFile *file);

void held_file_release(HeldFile *file);
void held_file_delete(HeldFile *file);

/* A shape file into a record. */
#pragma once

#include "game/game.h"

/* Reads and checks the file, which may be "-". Errors name it, and the line. The assignments gain
 * the drawing, and the file's own name unless they have one. */
bool shape_file_read(Work *work, const char *path, Assignments *assignments);

typedef struct {
    int64_t id;
    enum {
        SHAPE_ADDED,
        SHAPE_UPDATED,
        SHAPE_UNCHANGED,
    } outcome;
} ShapeImport;

/* A shape that has the name already is redrawn, for all the items that have it. */
bool shape_import(Game *game, Assignments assignments, ShapeImport *result);

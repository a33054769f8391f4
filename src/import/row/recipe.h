/* All that it takes to read a file's rows. It is kept with them, so that a later import can tell
 * what they said at the time from what the GM has changed since. */
#pragma once

#include "import/cell/cell.h"
#include "import/file/spreadsheet.h"
#include "model/origin.h"

typedef struct {
    CellContext context;
    FileColumns columns;
    Assignments defaults;
    const char *implied_source; /* for a template whose row names none; or NULL */

    /* By column: the next column of the same field, or 0; and whether an earlier one has it. */
    size_t *next_part;
    bool *is_later_part;
} Recipe;

CellStyle recipe_style(const Spreadsheet *sheet, const char *cost_unit);

/* Works out the rest from the context, the columns and the defaults. */
void recipe_complete(Arena *arena, Recipe *recipe, const char *file_name);

OriginSheet recipe_to_sheet(Arena *arena, const Recipe *recipe, const char *file_name);

/* What cannot be understood in it is left out. */
Recipe recipe_of_sheet(Work *work, KindId kind, const Vocabulary *vocabulary,
                       const OriginSheet *sheet);

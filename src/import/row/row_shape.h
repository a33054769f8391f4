/* Whether a row's cells stand under the right headers. A cell that was split or left out moves
 * all the later ones, which would then be read as the wrong things. */
#pragma once

#include "import/file/spreadsheet.h"

typedef enum {
    HOLDS_OTHER,
    HOLDS_NUMBER,
    HOLDS_WORDS,
} CellContent;

/* What the file's rows are like, judged by its first ones. */
typedef struct {
    FileColumns columns;
    CellContent *usual; /* by column */
    size_t width;       /* the columns that a row should fill, at most */
    bool often_short;
    bool has_headings; /* as tables of gear do, between their rows */
    int name_column;   /* or -1 */
} RowShape;

RowShape row_shape_of(Arena *arena, KindId kind, const Spreadsheet *sheet);

typedef struct {
    const char *rejection; /* why the row cannot be trusted, or NULL */
    const char *doubt;     /* why the GM should look at it, or NULL */
} ShapeVerdict;

ShapeVerdict row_shape_judge(Arena *arena, const RowShape *shape, TextList cells);

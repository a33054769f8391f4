/* The cells of one stat block, gathered under their headers. */
#pragma once

#include "import/header/column.h"

typedef struct {
    FileColumn column;
    Buffer text;
} StatCell;

typedef struct {
    Arena *arena;
    LIST(StatCell) list;
} StatCells;

/* Each of these skips empty text, and joins its text to any that the header already has. */
void stat_cells_add(StatCells *cells, FileColumn column, const char *text);

/* Under the field's own label. */
void stat_cells_add_field(StatCells *cells, FieldId field, const char *text);

/* In a column without a meaning. */
void stat_cells_keep(StatCells *cells, const char *header, const char *text);
void stat_cells_keep_stray(StatCells *cells, const char *text);

bool stat_cells_have(const StatCells *cells, const char *header);

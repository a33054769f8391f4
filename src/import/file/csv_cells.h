/* The text of a split row's cells. */
#pragma once

#include "import/file/csv_split.h"

/* `text` is what the row was split from. All of the list is one allocation. */
TextList csv_cells(Arena *arena, const CsvDialect *dialect, const char *text, const SplitRow *row);

/* A table that is built into the program, without its header. Each row has `width` cells. */
FileRows csv_asset_rows(Arena *arena, const char *path, size_t width);

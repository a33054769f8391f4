/* Tells a cell of several lines from rows that lie between two stray quotes. */
#pragma once

#include "import/file/csv_split.h"

/* Whether the lines of a row, which was split from `text`, are more likely rows of their own. */
bool quote_swallowed_rows(const CsvDialect *dialect, const char *text, const SplitRow *row);

/* Whether most lines between `start` and `end` could be rows. */
bool lines_look_like_rows(const CsvDialect *dialect, const char *start, const char *end);

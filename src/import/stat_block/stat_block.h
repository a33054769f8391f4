/* Stat blocks, pasted as plain text, as the rows of a bestiary. */
#pragma once

#include "import/file/file_row.h"
#include "import/file/text_file.h"
#include "import/header/column.h"

/* A row for each creature, and a column for each label that any of them has, with the label as its
 * header. The cells are still as printed. Fails if the text holds no stat block. `doubt` is set to
 * what the GM should know that the columns do not show, or NULL. */
bool stat_blocks_read(Work *work, const TextFile *file, FileColumns *columns, FileRows *rows,
                      const char **doubt);

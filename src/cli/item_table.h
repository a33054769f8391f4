/* A table of items, each row of which starts with its id and its name. */
#pragma once

#include "model/record.h"
#include "report/document.h"

/* The columns are those after the id and the name. */
Block *item_table_add(Document *document, const Column *columns, size_t count);

/* `depth` counts the containers around the item. There is a cell for each of those columns. */
void item_table_add_row(Document *document, Block *table, const Record *item, int depth,
                        const char *const *cells);

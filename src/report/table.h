/* The rows of a read-only query, as a value. */
#pragma once

#include "report/document.h"
#include "report/json.h"

typedef struct {
    TextList names; /* unique */
    LIST(Value *) rows;
} Table;

/* Reads all the rows, and ends the query. */
bool table_read(Query *query, Table *table);

/* The same for the first rows only. `cut_short` says that there were more. */
bool table_read_first(Query *query, size_t most, Table *table, bool *cut_short);

/* Adds a row of as many texts as there are names. */
void table_add_texts(Arena *arena, Table *table, const char *const *texts);

/* Unless it has no rows. */
void table_drop_empty_columns(Table *table);

/* An array with an object for each row. */
json_t *table_to_json(Arena *arena, const Table *table);
void table_to_document(const Table *table, Document *document);

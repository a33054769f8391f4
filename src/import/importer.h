/* What the parts of the importer share. Nothing outside import/ includes this. */
#pragma once

#include "import/import.h"

typedef struct {
    Game *game;
    Work *work;
    const ImportRequest *request;
    ImportResult *result;
    Arena *kept;         /* the result's arena; the work's is emptied after each row */
    const char *headers; /* joined, as `original` needs them */
    int64_t last_old_id; /* the highest id from before the import */
    CsvRow row;
} Importer;

/* Each imports the current row, or fails with the reason to reject it. */
bool import_monster_row(Importer *importer);
bool import_world_row(Importer *importer);

/* The cells of the row that hold a field, joined; "" if they are blank. */
const char *importer_cell(const Importer *importer, FieldId field);

/* F_NONE warns of the whole row. */
void importer_warn(Importer *importer, FieldId field, const char *reason);

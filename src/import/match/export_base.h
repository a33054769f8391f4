/* What a record held when it was exported. The row's stamp is a digest of that, so if each cell
 * has since changed only in the file or only in the campaign, it can be found again. */
#pragma once

#include "import/importer.h"

typedef enum {
    BASE_LOST,
    BASE_UNEDITED, /* the row is as it was exported, from this record or any other */
    BASE_FOUND,    /* which proves that the row is this record's */
} BaseState;

/* `current` is the record's export_row. `cells` are in the file's own order. */
BaseState export_base_find(const Importer *importer, const Row *row, TextList current,
                           TextList *cells);

/* Whether the row is no longer what its stamp says, or lacks cells to tell by. */
bool export_base_is_edited(const Importer *importer, const Row *row);

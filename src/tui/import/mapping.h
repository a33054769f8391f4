/* What the GM settles before an import. Nothing outside tui/import/ includes this. */
#pragma once

#include "import/cell/vocabulary.h"
#include "import/import.h"
#include "tui/widget/list_cursor.h"

typedef struct {
    Arena *arena; /* for as long as the screen is open */
    Source *source;
    ImportOptions options;
    const Vocabulary *vocabulary;
    const Binding *bindings;
    ListCursor cursor;
    bool imported;
} Mapping;

void mapping_draw(Ui *ui, void *state);

/* Shows what the import would do, and does it if the GM says so. */
bool preview_screen_run(Ui *ui, const Source *source, ImportOptions options);

/* The row of a file that a record was imported from. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

#define ORIGIN_TABLE "import_row"

/* What the rows of one imported file share. */
typedef struct {
    const char *file_name;
    const char *headers; /* packed */
    const char *recipe;  /* how its cells were read; see import/row/recipe.h */
    bool is_export;
} OriginSheet;

typedef struct {
    int64_t sheet_id;   /* 0 if the record was not imported */
    int64_t key;        /* of what the row called the record, which survives a renaming */
    const char *cells;  /* packed */
    const char *unread; /* packed: the fields that the cells did not fill; or NULL */
    bool is_export;     /* a record can have an origin of each sort */
} Origin;

/* Whether records of the kind can have one. */
bool origin_applies(KindId kind);

/* The column of `import_row` that points at this kind. */
const char *origin_column(Arena *arena, KindId kind);

/* The columns that keep a record's origin, and the values for them. */
TextList origin_columns(Arena *arena, KindId kind);
#define ORIGIN_VALUES(id, origin)                                                         \
    ARGS(value_number(id), value_number((origin)->sheet_id), value_number((origin)->key), \
         value_text((origin)->cells), value_text((origin)->unread),                       \
         value_number((origin)->is_export))

/* Cells as one text, and back. */
const char *origin_pack(Arena *arena, TextList cells);
TextList origin_unpack(Arena *arena, const char *packed);

/* Finds an equal sheet, or adds it. */
bool origin_save_sheet(Work *work, const OriginSheet *sheet, int64_t *id);
bool origin_load_sheet(Work *work, int64_t id, OriginSheet *sheet);

bool origin_save(Work *work, KindId kind, int64_t id, const Origin *origin);
bool origin_load(Work *work, KindId kind, int64_t id, bool is_export, Origin *origin);

/* A record's `original`: the row's non-empty cells, under headers that are all different. For a
 * row of an export, it is the `original` that the exported record had. */
bool origin_cells(Work *work, KindId kind, int64_t id, TextList *headers, TextList *cells);

/* What the list of each kind shows, and what it can be filtered by. */
#pragma once

#include "model/record.h"
#include "report/document.h"

typedef struct {
    FieldId field;
    int optional; /* where the terminal is narrow, the highest goes first; 0 never does */
    Column column;
    const char *(*text)(Arena *arena, const Record *record); /* NULL shows the field */
} ListColumn;

typedef LIST(ListColumn) ListColumns;

typedef struct {
    const char *title;
    const char *noun; /* for one of them */
    const char *when_empty;
    ListColumns columns;
    int name_width;         /* where the names are all short */
    const FieldId *filters; /* ended by F_NONE; may be NULL */
    FieldId sort;           /* at first */
    bool descending;
    const char *sort_label; /* of that order, where no column gives it */
} ListShape;

ListShape list_shape_of(Arena *arena, KindId kind);

/* The columns that there is room for, each with its width. `kept` is always among them. */
ListColumns list_shape_fit(Arena *arena, const ListShape *shape, int width, FieldId kept);

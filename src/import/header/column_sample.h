/* What the first cells of a column are like. */
#pragma once

#include "import/file/file_row.h"
#include "import/header/alias.h"

typedef struct {
    size_t filled;
    size_t flags;        /* 0, 1, yes or no */
    size_t bare_numbers; /* and nothing else */
    size_t numbers;      /* at their start */
    size_t with_digits;  /* anywhere */
    size_t speeds;       /* 0, 5, 10 and so on, at their start */
    size_t series;       /* of several parts, or starting with a word */
    size_t initials;     /* a letter on its own, at their start */
    size_t objects;      /* of JSON */
} ColumnSample;

ColumnSample column_sample(FileRows rows, size_t column);

/* An empty column has no speeds or initials, but meets the other needs. */
bool column_sample_meets(const ColumnSample *sample, AliasNeed need);

/* Whether most of the cells are a few words that no other cell has. */
bool column_holds_names(Arena *arena, FileRows rows, size_t column);

/* What the first cells of a column are like. */
#pragma once

#include "import/alias.h"
#include "import/file/row.h"

typedef struct {
    size_t filled;
    size_t flags;        /* 0, 1, yes or no */
    size_t bare_numbers; /* and nothing else */
    size_t numbers;      /* at their start */
    size_t with_digits;  /* anywhere */
    size_t objects;      /* of JSON */
} ColumnSample;

ColumnSample column_sample(FileRows rows, size_t column);

/* An empty column meets every need. */
bool column_sample_meets(const ColumnSample *sample, AliasNeed need);

/* Reads the columns of a row one after another. */
#pragma once

#include "base/text.h"
#include "db/db.h"

typedef struct {
    Query *row;
    int column;
} Cursor;

static inline int64_t next_id(Cursor *at)
{
    return query_number(at->row, at->column++);
}

static inline int next_int(Cursor *at)
{
    return query_int(at->row, at->column++);
}

static inline const char *next_text(Cursor *at)
{
    return query_text(at->row, at->column++);
}

static inline unsigned next_choice(Cursor *at, const char *const *choices, unsigned fallback)
{
    int index = text_index(choices, text_or(next_text(at), ""));
    return index < 0 ? fallback : (unsigned)index;
}

/* The last column of an export. It says that gmkit wrote the file, what the record held at the
 * time, and, among records of one name, which one the row is. */
#pragma once

#include "base/text.h"

#define STAMP_HEADER "gmkit"

typedef struct {
    uint32_t digest; /* of the row's other cells */
    int64_t id;      /* in the campaign that it came from; 0 where the name is enough */
} Stamp;

Stamp stamp_of(TextList cells, int64_t id);

/* Such as "k9f3a1c07@12", which no spreadsheet takes for a number or a date. */
const char *stamp_format(Arena *arena, Stamp stamp);
bool stamp_parse(const char *text, Stamp *stamp);

/* A reference to one of several records of one name is written "Corridor @12". */
const char *stamp_reference(Arena *arena, const char *name, int64_t id);

/* False if the text does not end in such an id. */
bool stamp_split_reference(Arena *arena, const char *text, const char **name, int64_t *id);

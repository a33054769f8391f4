/* Knows a row under the header that is itself a header. It is asked about every row. */
#pragma once

#include "import/header/alias.h"

typedef enum {
    LATER_DATA,
    LATER_SAME_HEADER,  /* the table goes on, as where pages were joined or a section starts */
    LATER_OTHER_HEADER, /* a table with other columns starts */
} LaterRow;

typedef struct HeaderWatch HeaderWatch;

/* It lives in the arena. */
const HeaderWatch *header_watch_new(Arena *arena, const AliasTable *aliases, TextList header);

/* Few rows take anything from `scratch`. */
LaterRow header_watch_judge(const HeaderWatch *watch, Arena *scratch, TextList cells);

/* The name of an item that also says how many there are. */
#pragma once

#include "import/cell/cell.h"

typedef struct {
    const char *name;
    int64_t count;
    bool is_coins;
} CountedName;

/* "Dagger x3", "Dagger (x3)", "3 x Torch", or "250 gp", which is named as in the catalogue. */
bool counted_name_parse(Arena *arena, const CellContext *context, const char *text,
                        CountedName *counted);

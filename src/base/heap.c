#include "base/heap.h"

#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        abort();
    }
    return memory;
}

void *heap_alloc(size_t size)
{
    return or_abort(calloc(1, size));
}

void *heap_resize(void *memory, size_t size)
{
    return or_abort(realloc(memory, size));
}

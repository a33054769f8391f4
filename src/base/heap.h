/* Memory that outlives any arena, and is given back with free(). Running out aborts. */
#pragma once

#include <stddef.h>

/* Zeroed. */
void *heap_alloc(size_t size) __attribute__((returns_nonnull));

/* Takes NULL. What it gains is not zeroed. */
void *heap_resize(void *memory, size_t size) __attribute__((returns_nonnull));

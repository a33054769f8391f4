/* Memory that is handed out piece by piece and given back all at once. */
#pragma once

#include "base/common.h"

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Takes back everything that was handed out, and leaves the arena ready for more. */
void arena_reset(Arena *arena);

/* Zeroed memory. Running out is the one failure that aborts: open transactions then roll back. */
void *arena_alloc(Arena *arena, size_t size) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc((arena), sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (count)))

/* A growing array in an arena; all zeroes is the empty list. Growth moves the items. */
#define LIST(Type)       \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

#define LIST_PUSH(arena, list, ...)                                                            \
    ((list)->items = arena_make_room((arena), (list)->items, (list)->count, &(list)->capacity, \
                                     sizeof(__typeof__(*(list)->items))),                      \
     (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)

/* For LIST_PUSH: returns `items`, or a larger copy when one more would not fit. */
void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

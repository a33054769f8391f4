#include "base/arena.h"

#include "base/heap.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* gcc and clang tell of the address sanitizer in different ways. */
#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#endif

/* Under the address sanitizer each piece is a block of its own, so that overruns are caught. */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum {
    BLOCK_SIZE = 0
};
#else
enum {
    BLOCK_SIZE = 64 * 1024
};
#endif

typedef struct Block {
    struct Block *previous;
    size_t size;
    size_t used;
    alignas(max_align_t) unsigned char bytes[];
} Block;

struct Arena {
    Block *newest;
};

Arena *arena_new(void)
{
    Arena *arena = heap_resize(NULL, sizeof *arena);
    arena->newest = NULL;
    return arena;
}

void arena_reset(Arena *arena)
{
    while (arena->newest) {
        Block *block = arena->newest;
        arena->newest = block->previous;
        free(block);
    }
}

void arena_free(Arena *arena)
{
    if (arena) {
        arena_reset(arena);
        free(arena);
    }
}

static Block *add_block(Arena *arena, size_t least_size)
{
    size_t size = least_size > BLOCK_SIZE ? least_size : BLOCK_SIZE;
    Block *block = heap_resize(NULL, sizeof *block + size);
    block->previous = arena->newest;
    block->size = size;
    block->used = 0;
    arena->newest = block;
    return block;
}

void *arena_alloc(Arena *arena, size_t size)
{
    Block *block = arena->newest;
    if (!block || block->used + size > block->size) {
        block = add_block(arena, size);
    }
    void *memory = block->bytes + block->used;
    size_t alignment = alignof(max_align_t);
    block->used += (size + alignment - 1) / alignment * alignment;
    return memset(memory, 0, size);
}

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = count < 4 ? 8 : count * 2;
    void *larger = arena_alloc(arena, *capacity * item_size);
    if (count > 0) {
        memcpy(larger, items, count * item_size);
    }
    return larger;
}

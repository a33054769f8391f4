#include "game/inventory/stock.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Stack *stack;
    const char *key;
    size_t position;
} Entry;

typedef LIST(Entry) Entries;

static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    int by_name = strcmp(a->key, b->key);
    if (by_name != 0) {
        return by_name;
    }
    return a->position < b->position ? -1 : 1;
}

static void add_rows(Arena *arena, const Stock *stock, Entries entries, Handle container, int depth,
                     StockRows *rows)
{
    for (size_t i = 0; i < entries.count; i++) {
        const Stack *stack = entries.items[i].stack;
        if (stack->left_from == container) {
            StockRow row = {stack, depth, !stock_holds(stock, stack)};
            LIST_PUSH(arena, rows, row);
            add_rows(arena, stock, entries, stack->handle, depth + 1, rows);
        }
    }
}

StockRows stock_rows(Arena *arena, const Stock *stock)
{
    Entries entries = {0};
    for (size_t i = 0; i < stock->stacks.count; i++) {
        const Stack *stack = stock->stacks.items[i];
        if (stack->was_held) {
            LIST_PUSH(arena, &entries,
                      (Entry){stack, unicode_fold(arena, record_name(stack->item)), i});
        }
    }
    if (entries.count > 0) {
        qsort(entries.items, entries.count, sizeof(Entry), compare_entries);
    }
    StockRows rows = {0};
    add_rows(arena, stock, entries, stock->owner->kind == KIND_ITEM ? stock->owner->id : 0, 0,
             &rows);
    return rows;
}

#include "cli/item_table.h"

#include "model/world/item.h"

enum {
    LEADING_COLUMNS = 2
};

Block *item_table_add(Document *document, const Column *columns, size_t count)
{
    Arena *arena = document->arena;
    TableShape *shape = ARENA_NEW(arena, TableShape);
    shape_add_column(arena, shape, "Id", true);
    shape_add_column(arena, shape, "Item", false);
    for (size_t i = 0; i < count; i++) {
        shape_add_column(arena, shape, columns[i].header, columns[i].numeric);
    }
    return document_add_table(document, shape);
}

void item_table_add_row(Document *document, Block *table, const Record *item, int depth,
                        const char *const *cells)
{
    Arena *arena = document->arena;
    const char *name = text_format(arena, "%*s%s", 2 * depth, "", item_title(arena, item));
    table_add_row(document, table);
    table_add_cell(document, table, value_plain(arena, value_number(item->id)), TONE_DIM);
    table_add_cell(document, table, name, TONE_PLAIN);
    for (size_t i = LEADING_COLUMNS; i < table->shape->columns.count; i++) {
        table_add_cell(document, table, cells[i - LEADING_COLUMNS], TONE_PLAIN);
    }
}

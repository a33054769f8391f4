#include "report/table.h"

static void read_names(Query *query, Table *table)
{
    Arena *arena = query->work->arena;
    for (int column = 0; column < query_column_count(query); column++) {
        const char *name = query_column_name(query, column);
        if (text_list_has(table->names, name)) {
            name = text_format(arena, "%s:%d", name, column + 1);
        }
        LIST_PUSH(arena, &table->names, name);
    }
}

bool table_read(Query *query, Table *table)
{
    bool cut_short = false;
    return table_read_first(query, SIZE_MAX, table, &cut_short);
}

bool table_read_first(Query *query, size_t most, Table *table, bool *cut_short)
{
    Arena *arena = query->work->arena;
    *table = (Table){0};
    read_names(query, table);
    *cut_short = false;
    while (query_next(query)) {
        if (table->rows.count == most) {
            *cut_short = true;
            break;
        }
        Value *row = ARENA_ARRAY(arena, Value, table->names.count);
        for (size_t column = 0; column < table->names.count; column++) {
            row[column] = query_value(query, (int)column);
        }
        LIST_PUSH(arena, &table->rows, row);
    }
    return query_end(query);
}

void table_add_texts(Arena *arena, Table *table, const char *const *texts)
{
    Value *row = ARENA_ARRAY(arena, Value, table->names.count);
    for (size_t i = 0; i < table->names.count; i++) {
        row[i] = value_text(texts[i]);
    }
    LIST_PUSH(arena, &table->rows, row);
}

static bool holds_nothing(const Table *table, size_t column)
{
    for (size_t i = 0; i < table->rows.count; i++) {
        if (table->rows.items[i][column].type != VALUE_NULL) {
            return false;
        }
    }
    return table->rows.count > 0;
}

void table_drop_empty_columns(Table *table)
{
    size_t kept = 0;
    for (size_t column = 0; column < table->names.count; column++) {
        if (holds_nothing(table, column)) {
            continue;
        }
        for (size_t i = 0; i < table->rows.count; i++) {
            table->rows.items[i][kept] = table->rows.items[i][column];
        }
        table->names.items[kept++] = table->names.items[column];
    }
    table->names.count = kept;
}

json_t *table_to_json(Arena *arena, const Table *table)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < table->rows.count; i++) {
        json_t *row = json_object();
        for (size_t column = 0; column < table->names.count; column++) {
            json_object_set_new(row, table->names.items[column],
                                json_of_value(arena, table->rows.items[i][column]));
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

static bool holds_only_numbers(const Table *table, size_t column)
{
    for (size_t i = 0; i < table->rows.count; i++) {
        if (table->rows.items[i][column].type == VALUE_TEXT) {
            return false;
        }
    }
    return true;
}

void table_to_document(const Table *table, Document *document)
{
    TableShape *shape = ARENA_NEW(document->arena, TableShape);
    for (size_t column = 0; column < table->names.count; column++) {
        shape_add_column(document->arena, shape, table->names.items[column],
                         holds_only_numbers(table, column));
    }
    Block *block = document_add_table(document, shape);
    for (size_t i = 0; i < table->rows.count; i++) {
        table_add_row(document, block);
        for (size_t column = 0; column < table->names.count; column++) {
            table_add_cell(document, block,
                           value_plain(document->arena, table->rows.items[i][column]), TONE_PLAIN);
        }
    }
}

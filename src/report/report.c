/* Folds a query's flat rows into nested groups. A column called "level.key" belongs to that
 * level, and a level starts a new group when any of its columns changes. */
#include "report/report.h"

#include "model/sql_functions.h"

#include <string.h>

/* The key of a column of this level, or NULL for another level's. */
static const char *key_at(const char *column, const char *level)
{
    size_t length = strlen(level);
    return strncmp(column, level, length) == 0 && column[length] == '.' ? column + length + 1
                                                                        : NULL;
}

/* Against no row at all, this says whether the level has any value. */
static bool differs(const Table *table, const Value *row, const Value *other, const char *level)
{
    for (size_t i = 0; i < table->names.count; i++) {
        if (key_at(table->names.items[i], level) &&
            !value_equal(row[i], other ? other[i] : value_null())) {
            return true;
        }
    }
    return false;
}

static json_t *group_of(Arena *arena, const Table *table, const Value *row, const char *level)
{
    json_t *group = json_object();
    for (size_t i = 0; i < table->names.count; i++) {
        const char *key = key_at(table->names.items[i], level);
        if (key && text_ends_with(key, "[]")) {
            json_t *array = json_loads(text_or(row[i].text, "[]"), 0, NULL);
            json_object_set_new(group, text_replace(arena, key, "[]", ""),
                                array ? array : json_array());
        } else if (key) {
            json_object_set_new(group, key, json_of_value(arena, row[i]));
        }
    }
    return group;
}

static void add_row(Arena *arena, const Section *section, const Table *table, size_t index,
                    json_t *groups)
{
    const Value *row = table->rows.items[index];
    const Value *previous = index > 0 ? table->rows.items[index - 1] : NULL;
    for (size_t depth = 0; depth < section->levels.count; depth++) {
        const char *level = section->levels.items[depth];
        const char *inner =
            depth + 1 < section->levels.count ? section->levels.items[depth + 1] : NULL;
        if (!differs(table, row, NULL, level)) {
            return; /* an outer join that found nothing */
        }
        if (!inner || json_array_size(groups) == 0 || differs(table, row, previous, level)) {
            json_t *group = group_of(arena, table, row, level);
            if (inner) {
                json_object_set_new(group, inner, json_array());
            }
            json_array_append_new(groups, group);
        }
        groups = inner ? json_object_get(json_array_get(groups, json_array_size(groups) - 1), inner)
                       : NULL;
    }
}

/* In the flat rows, a "key[]" column is a list in words. */
static void flatten_lists(Arena *arena, Table *table, size_t column)
{
    table->names.items[column] = text_replace(arena, table->names.items[column], "[]", "");
    for (size_t i = 0; i < table->rows.count; i++) {
        Value *cell = &table->rows.items[i][column];
        json_t *array = json_loads(text_or(cell->text, "[]"), 0, NULL);
        *cell = value_text(json_list_to_text(arena, array));
        json_decref(array);
    }
}

static bool run_section(Work *work, const Definition *definition, const Section *section,
                        const Value *arguments, size_t most_rows, Report *report)
{
    Query query = query_begin_read_only(work, section->sql);
    for (size_t i = 0; i < definition->parameters.count; i++) {
        query_bind(&query, definition->parameters.items[i], arguments[i]);
    }
    bool cut_short = false;
    if (!table_read_first(&query, most_rows, &report->rows, &cut_short)) {
        return FAIL_WITHIN(work->error, "report %s", definition->name);
    }
    report->cut_short |= cut_short;
    json_t *groups = json_array();
    for (size_t i = 0; i < report->rows.rows.count; i++) {
        add_row(work->arena, section, &report->rows, i, groups);
    }
    json_t *first = json_array_size(groups) > 0 ? json_array_get(groups, 0) : json_null();
    json_object_set(report->json, section->levels.items[0], section->single ? first : groups);
    json_decref(groups);
    for (size_t i = 0; i < report->rows.names.count; i++) {
        if (text_ends_with(report->rows.names.items[i], "[]")) {
            flatten_lists(work->arena, &report->rows, i);
        }
    }
    return true;
}

bool report_run(Work *work, const Definition *definition, const Value *arguments, size_t most_rows,
                Report *report)
{
    *report = (Report){.json = json_object()};
    bool ok = sql_functions_define_with_rules(work);
    for (size_t i = 0; ok && i < definition->sections.count; i++) {
        ok = run_section(work, definition, &definition->sections.items[i], arguments, most_rows,
                         report);
    }
    return ok;
}

/* Folds a query's flat rows into nested groups. A column called "level.key" belongs to that
 * level and any other to the last level. A level starts a new group when any of its columns
 * changes. */
#include "report/sql/report.h"

#include "base/suggestion.h"
#include "model/sql_functions.h"
#include "report/view/forecast_annotation.h"

#include <string.h>

/* The key of a column of this level, or NULL for another level's. */
static const char *key_at(const Section *section, const char *column, size_t depth)
{
    for (size_t i = 0; i < section->levels.count; i++) {
        size_t length = strlen(section->levels.items[i]);
        if (strncmp(column, section->levels.items[i], length) == 0 && column[length] == '.') {
            return i == depth ? column + length + 1 : NULL;
        }
    }
    return depth + 1 == section->levels.count ? column : NULL;
}

/* For each column, its key at one level or NULL. */
static TextList keys_at(Arena *arena, const Section *section, const Table *table, size_t depth)
{
    TextList keys = {0};
    for (size_t i = 0; i < table->names.count; i++) {
        LIST_PUSH(arena, &keys, key_at(section, table->names.items[i], depth));
    }
    return keys;
}

/* Against no row at all, this says whether the level has any value. */
static bool differs(TextList keys, const Value *row, const Value *other)
{
    for (size_t i = 0; i < keys.count; i++) {
        if (keys.items[i] && !value_equal(row[i], other ? other[i] : value_null())) {
            return true;
        }
    }
    return false;
}

static json_t *group_of(Arena *arena, TextList keys, const Value *row)
{
    json_t *group = json_object();
    for (size_t i = 0; i < keys.count; i++) {
        const char *key = keys.items[i];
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

static void add_row(Arena *arena, const Section *section, const TextList *keys, const Table *table,
                    size_t index, json_t *groups)
{
    const Value *row = table->rows.items[index];
    const Value *previous = index > 0 ? table->rows.items[index - 1] : NULL;
    for (size_t depth = 0; depth < section->levels.count; depth++) {
        const char *inner =
            depth + 1 < section->levels.count ? section->levels.items[depth + 1] : NULL;
        if (section->levels.count > 1 && !differs(keys[depth], row, NULL)) {
            return; /* an outer join that found nothing */
        }
        if (!inner || json_array_size(groups) == 0 || differs(keys[depth], row, previous)) {
            json_t *group = group_of(arena, keys[depth], row);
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

/* The keys that a table's columns or a heading's braces name. */
static TextList keys_shown(Arena *arena, const Display *display)
{
    TextList keys = {0};
    TextList columns = text_split(arena, display->pattern, ",");
    for (size_t i = 0; display->showing == SHOW_TABLE && i < columns.count; i++) {
        const char *key = columns.items[i];
        LIST_PUSH(arena, &keys, text_trim(arena, text_slice(arena, key, key + strcspn(key, "="))));
    }
    for (const char *at = strchr(display->pattern, '{'); at; at = strchr(at + 1, '{')) {
        LIST_PUSH(arena, &keys, text_slice(arena, at + 1, at + strcspn(at, "|}")));
    }
    return keys;
}

/* A mistyped key would read as null, and its line would vanish without a word. */
static bool check_keys(Work *work, const Display *display, TextList keys)
{
    Arena *arena = work->arena;
    TextList shown = keys_shown(arena, display);
    TextList known = {0};
    for (size_t i = 0; i < keys.count; i++) {
        LIST_PUSH(arena, &known, text_replace(arena, text_or(keys.items[i], ""), "[]", ""));
    }
    for (size_t i = 0; i < shown.count; i++) {
        const char *key = shown.items[i];
        if (text_list_has(known, key) || forecast_adds_key(key)) {
            continue;
        }
        Suggestion suggestion = suggestion_begin(arena, key);
        for (size_t j = 0; j < known.count; j++) {
            suggestion_consider(&suggestion, known.items[j]);
        }
        return FAIL(work->error, "the query has no column \"%s.%s\"%s", display->level, key,
                    suggestion_text(&suggestion));
    }
    return true;
}

static bool check_displays(Work *work, const Definition *definition, const Section *section,
                           const TextList *keys)
{
    for (size_t depth = 0; depth < section->levels.count; depth++) {
        for (size_t i = 0; i < section->displays.count; i++) {
            const Display *display = &section->displays.items[i];
            if (text_equal(display->level, section->levels.items[depth]) &&
                !check_keys(work, display, keys[depth])) {
                return definition_fail_at(definition, display->line, work->error);
            }
        }
    }
    return true;
}

/* The line of the first word at or after this offset of the SQL. */
static int line_at(const Section *section, size_t offset)
{
    const char *word = section->sql + offset + strspn(section->sql + offset, " \t\n");
    int line = section->line;
    for (const char *at = section->sql; *word && at < word; at++) {
        line += *at == '\n';
    }
    return line;
}

static bool run_section(Work *work, const Definition *definition, const Section *section,
                        const Value *arguments, size_t most_rows, Report *report)
{
    Query query = query_begin_read_only(work, section->sql);
    for (size_t i = 0; i < definition->parameters.count; i++) {
        query_bind(&query, definition->parameters.items[i].name, arguments[i]);
    }
    query_bind(&query, "players", value_number(definition->is_for_players));
    bool cut_short = false;
    if (!table_read_first(&query, most_rows, &report->rows, &cut_short)) {
        return definition_fail_at(definition, line_at(section, query.fault_at), work->error);
    }
    TextList *keys = ARENA_ARRAY(work->arena, TextList, section->levels.count);
    for (size_t depth = 0; depth < section->levels.count; depth++) {
        keys[depth] = keys_at(work->arena, section, &report->rows, depth);
    }
    if (definition->path && !check_displays(work, definition, section, keys)) {
        return false;
    }
    report->cut_short |= cut_short;
    json_t *groups = json_array();
    for (size_t i = 0; i < report->rows.rows.count; i++) {
        add_row(work->arena, section, keys, &report->rows, i, groups);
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

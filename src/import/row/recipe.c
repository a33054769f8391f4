#include "import/row/recipe.h"

#include <jansson.h>
#include <stdlib.h>

CellStyle recipe_style(const Spreadsheet *sheet, const char *cost_unit)
{
    CellStyle style = {
        .language = sheet->language, .cost_unit = cost_unit, .literal = sheet->is_export};
    style.decimal_comma =
        !sheet->is_export &&
        cells_use_decimal_comma(sheet->columns, sheet->samples, sheet->separator, sheet->language);
    return style;
}

void recipe_complete(Arena *arena, Recipe *recipe, const char *file_name)
{
    FileColumns columns = recipe->columns;
    bool implies_source =
        kind_is(recipe->context.kind, KIND_TEMPLATE) && !recipe->context.style.literal;
    recipe->implied_source = implies_source ? file_name : NULL;
    recipe->next_part = ARENA_ARRAY(arena, size_t, columns.count + 1);
    recipe->is_later_part = ARENA_ARRAY(arena, bool, columns.count + 1);
    for (size_t i = 0; i < columns.count; i++) {
        FieldId field = columns.items[i].meaning.field;
        for (size_t later = i + 1; field && later < columns.count; later++) {
            if (columns.items[later].meaning.field == field) {
                recipe->next_part[i] = later;
                recipe->is_later_part[later] = true;
                break;
            }
        }
    }
}

static json_t *json_of_recipe(const Recipe *recipe)
{
    json_t *columns = json_array();
    for (size_t i = 0; i < recipe->columns.count; i++) {
        const FileColumn *column = &recipe->columns.items[i];
        json_array_append_new(columns,
                              json_pack("{ss* ss* ss*}", "key", meaning_key(column->meaning),
                                        "joint", column->joint, "unit", column->unit));
    }
    json_t *defaults = json_object();
    for (size_t i = 0; i < recipe->defaults.count; i++) {
        Assignment given = recipe->defaults.items[i];
        json_object_set_new(defaults, fields[given.field].key, json_string(given.text));
    }
    const CellStyle *style = &recipe->context.style;
    return json_pack("{so so ss* ss* sb}", "columns", columns, "defaults", defaults, "language",
                     style->language, "cost_unit", style->cost_unit, "decimal_comma",
                     style->decimal_comma);
}

OriginSheet recipe_to_sheet(Arena *arena, const Recipe *recipe, const char *file_name)
{
    TextList headers = {0};
    for (size_t i = 0; i < recipe->columns.count; i++) {
        LIST_PUSH(arena, &headers, recipe->columns.items[i].header);
    }
    json_t *json = json_of_recipe(recipe);
    char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);
    OriginSheet sheet = {file_name, origin_pack(arena, headers),
                         text_copy(arena, text_or(text, "{}")), recipe->context.style.literal};
    free(text);
    json_decref(json);
    return sheet;
}

static const char *text_at(Arena *arena, const json_t *object, const char *key)
{
    return text_copy(arena, json_string_value(json_object_get(object, key)));
}

static FileColumns read_columns(Work *work, KindId kind, const json_t *array, TextList headers)
{
    FileColumns columns = {0};
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *entry = json_array_get(array, i);
        FileColumn column = {.header = i < headers.count ? headers.items[i] : "",
                             .joint = text_at(work->arena, entry, "joint"),
                             .unit = text_at(work->arena, entry, "unit")};
        const char *key = text_at(work->arena, entry, "key");
        if (key && !meaning_find(work, kind, key, &column.meaning)) {
            column.meaning = (Meaning){0};
        }
        LIST_PUSH(work->arena, &columns, column);
    }
    return columns;
}

Recipe recipe_of_sheet(Work *work, KindId kind, const Vocabulary *vocabulary,
                       const OriginSheet *sheet)
{
    Arena *arena = work->arena;
    json_t *json = json_loads(sheet->recipe, 0, NULL);
    CellStyle style = {.language = text_or(text_at(arena, json, "language"), "en"),
                       .cost_unit = text_at(arena, json, "cost_unit"),
                       .decimal_comma = json_is_true(json_object_get(json, "decimal_comma")),
                       .literal = sheet->is_export};
    Recipe recipe = {.context = {kind, style, vocabulary},
                     .columns = read_columns(work, kind, json_object_get(json, "columns"),
                                             origin_unpack(arena, sheet->headers))};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        const char *text = text_at(arena, json_object_get(json, "defaults"), fields[*field].key);
        if (text) {
            assignments_set(arena, &recipe.defaults, *field, text);
        }
    }
    json_decref(json);
    recipe_complete(arena, &recipe, sheet->file_name);
    return recipe;
}

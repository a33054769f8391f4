#include "report/csv_writer.h"

#include "base/formula_guard.h"

#include <csv.h>
#include <string.h>

/* Spreadsheets may split at semicolons and tabs too, and may trim what is not quoted. */
static bool needs_quotes(const char *text)
{
    return strpbrk(text, ",;\t\"\r\n") || *text == ' ' || text_ends_with(text, " ");
}

static void add_text(Buffer *row, const char *text)
{
    text = formula_guard(row->arena, text);
    if (needs_quotes(text)) {
        size_t length = strlen(text);
        size_t most = 2 * length + 2;
        char *quoted = arena_alloc(row->arena, most);
        buffer_add_bytes(row, quoted, csv_write(quoted, most, text, length));
    } else {
        buffer_add(row, text);
    }
}

/* An array of names reads best as a list; anything deeper stays JSON. */
static const char *nested_text(Arena *arena, const json_t *json)
{
    TextList names = {0};
    for (size_t i = 0; json_is_string(json_array_get(json, i)); i++) {
        LIST_PUSH(arena, &names, json_string_value(json_array_get(json, i)));
    }
    bool all_names = json_is_array(json) && names.count == json_array_size(json);
    return all_names ? text_join(arena, names, "; ") : json_to_text(arena, json, false);
}

static void add_cell(Buffer *row, const json_t *json)
{
    if (json_is_string(json)) {
        add_text(row, json_string_value(json));
    } else if (json_is_boolean(json)) {
        buffer_add(row, json_is_true(json) ? "yes" : "no");
    } else if (json_is_number(json)) {
        buffer_add(row, json_to_text(row->arena, json, false));
    } else if (json && !json_is_null(json)) {
        add_text(row, nested_text(row->arena, json));
    }
}

const char *csv_line(Arena *arena, TextList cells)
{
    Buffer row = {.arena = arena};
    for (size_t i = 0; i < cells.count; i++) {
        buffer_add(&row, i > 0 ? "," : "");
        add_text(&row, cells.items[i]);
    }
    buffer_add(&row, "\n");
    return buffer_text(&row);
}

const char *csv_row(Arena *arena, const json_t *object, TextList keys)
{
    Buffer row = {.arena = arena};
    for (size_t i = 0; i < keys.count; i++) {
        buffer_add(&row, i > 0 ? "," : "");
        add_cell(&row, json_object_get(object, keys.items[i]));
    }
    buffer_add(&row, "\n");
    return buffer_text(&row);
}

/* Words a report's groups by the patterns in its header. */
#include "report/report.h"

#include "report/csv_writer.h"
#include "rules/measure.h"

#include <string.h>

typedef struct {
    Document *document;
    const Section *section;
    TableShape *shape;
    TextList table_keys;
} Writer;

/* NULL for null and for an empty list. */
static const char *format_value(Arena *arena, const char *key, const json_t *value)
{
    if (json_is_integer(value)) {
        int64_t number = json_integer_value(value);
        if (text_equal(key, "initiative")) {
            return text_format(arena, "%+lld", (long long)number);
        }
        if (text_equal(key, "id") || text_ends_with(key, "_id") || text_equal(key, "group")) {
            return json_to_text(arena, value, false);
        }
        return text_ends_with(key, "_cp") ? money_format(arena, number)
                                          : text_thousands(arena, number);
    }
    if (json_is_array(value)) {
        return json_list_to_text(arena, value);
    }
    return json_is_real(value) ? json_to_text(arena, value, false)
                               : text_copy(arena, json_string_value(value));
}

static Tone tone_of(const char *key, const char *text, Tone otherwise)
{
    bool judges = text_equal(key, "difficulty") || text_equal(key, "verdict");
    return judges ? tone_of_word(text) : otherwise;
}

/* {key} is a value, {key|words} has words for when it is null, and [a part] is left out if a value
 * in it is null. False if a value outside any brackets is null. */
static bool fill(Arena *arena, const char *pattern, const json_t *group, Tone tone, Runs *runs)
{
    while (*pattern) {
        const char *closer = *pattern == '[' ? "]" : "}";
        if (*pattern != '[' && *pattern != '{') {
            const char *end = pattern + strcspn(pattern, "[{");
            LIST_PUSH(arena, runs, (Run){text_slice(arena, pattern, end), tone});
            pattern = end;
            continue;
        }
        const char *inside = text_slice(arena, pattern + 1, pattern + strcspn(pattern, closer));
        size_t runs_before = runs->count;
        if (*pattern == '[') {
            runs->count = fill(arena, inside, group, tone, runs) ? runs->count : runs_before;
        } else {
            const char *bar = strchr(inside, '|');
            const char *key = bar ? text_slice(arena, inside, bar) : inside;
            const char *text = text_or(format_value(arena, key, json_object_get(group, key)),
                                       bar ? bar + 1 : NULL);
            if (!text) {
                return false;
            }
            LIST_PUSH(arena, runs, (Run){text, tone_of(key, text, tone)});
        }
        pattern += strnlen(pattern, strlen(inside) + 2);
    }
    return true;
}

/* "name=Item, quantity=Qty" */
static void prepare_table(Writer *writer, const char *pattern)
{
    Arena *arena = writer->document->arena;
    TextList columns = text_split(arena, pattern, ",");
    writer->shape = ARENA_NEW(arena, TableShape);
    for (size_t i = 0; i < columns.count; i++) {
        const char *column = columns.items[i];
        const char *equals = strchr(column, '=');
        const char *key = text_trim(arena, equals ? text_slice(arena, column, equals) : column);
        LIST_PUSH(arena, &writer->table_keys, key);
        shape_add_column(arena, writer->shape, equals ? equals + 1 : key, text_equal(key, "cr"));
    }
}

static RecordLink link_of(const Writer *writer, const json_t *group, const char *level)
{
    Arena *arena = writer->document->arena;
    RecordLink link = {0};
    for (size_t i = 0; i < writer->section->displays.count; i++) {
        const Display *display = &writer->section->displays.items[i];
        if (display->showing != SHOW_LINK || !text_equal(display->level, level)) {
            continue;
        }
        TextList words = text_split(arena, display->pattern, " ");
        if (words.count == 2 && kind_find(arena, words.items[0], &link.kind, &(Error){0})) {
            link.id = json_integer_value(json_object_get(group, words.items[1]));
        }
    }
    return link;
}

static void add_table_row(Writer *writer, const json_t *group, RecordLink link, bool first)
{
    Document *document = writer->document;
    Block *last = document->blocks.items[document->blocks.count - 1];
    Block *table =
        first || last->shape != writer->shape ? document_add_table(document, writer->shape) : last;
    table_add_row(document, table);
    table->rows.items[table->rows.count - 1].link = link;
    for (size_t i = 0; i < writer->table_keys.count; i++) {
        const char *key = writer->table_keys.items[i];
        const json_t *value = json_object_get(group, key);
        const char *text = format_value(document->arena, key, value);
        writer->shape->columns.items[i].numeric |= json_is_number(value);
        table_add_cell(document, table, text, tone_of(key, text, TONE_PLAIN));
    }
}

static void show(Writer *writer, const Display *display, const json_t *group, size_t depth)
{
    Document *document = writer->document;
    bool heading = display->showing == SHOW_HEADING;
    Runs runs = {0};
    if (!fill(document->arena, display->pattern, group, heading ? TONE_STRONG : TONE_PLAIN,
              &runs)) {
        return;
    }
    Block *last = document->blocks.items[document->blocks.count - 1];
    if (display->showing == SHOW_DETAIL && last->type == BLOCK_TABLE) {
        Buffer text = {.arena = document->arena};
        for (size_t i = 0; i < runs.count; i++) {
            buffer_add(&text, runs.items[i].text);
        }
        table_add_detail(document, last, buffer_text(&text));
        return;
    }
    BlockType heading_type = depth == 0 ? BLOCK_HEADING : BLOCK_SUBHEADING;
    Block *block = document_add(document, heading ? heading_type : BLOCK_LINE, NULL);
    block->runs = runs;
    block->link = link_of(writer, group, display->level);
}

static bool has_patterns(const Section *section)
{
    for (size_t i = 0; i < section->displays.count; i++) {
        if (section->displays.items[i].showing != SHOW_LINK) {
            return true;
        }
    }
    return false;
}

/* Where a query says nothing of its wording: headings of all their values, over a table. */
static void show_plainly(Writer *writer, const json_t *group, size_t depth, bool first)
{
    Arena *arena = writer->document->arena;
    TextList levels = writer->section->levels;
    TextList keys = json_keys(arena, (json_t *)group);
    RecordLink link = link_of(writer, group, levels.items[depth]);
    if (depth + 1 < levels.count) {
        Buffer text = {.arena = arena};
        for (size_t i = 0; i < keys.count; i++) {
            const char *key = keys.items[i];
            const char *value = format_value(arena, key, json_object_get(group, key));
            if (value && !text_equal(key, levels.items[depth + 1])) {
                buffer_separate(&text, ", ");
                buffer_add(&text, value);
            }
        }
        BlockType type = depth == 0 ? BLOCK_HEADING : BLOCK_SUBHEADING;
        document_add(writer->document, type, buffer_text(&text))->link = link;
        return;
    }
    if (!writer->shape) {
        writer->shape = ARENA_NEW(arena, TableShape);
        writer->table_keys = keys;
        for (size_t i = 0; i < keys.count; i++) {
            shape_add_column(arena, writer->shape, keys.items[i], false);
        }
    }
    add_table_row(writer, group, link, first);
}

static void write_group(Writer *writer, const json_t *group, size_t depth, bool first)
{
    const Section *section = writer->section;
    if (!has_patterns(section)) {
        show_plainly(writer, group, depth, first);
    }
    for (size_t i = 0; i < section->displays.count; i++) {
        const Display *display = &section->displays.items[i];
        if (display->showing == SHOW_LINK ||
            !text_equal(display->level, section->levels.items[depth])) {
            continue;
        }
        if (display->showing != SHOW_TABLE) {
            show(writer, display, group, depth);
            continue;
        }
        if (!writer->shape) {
            prepare_table(writer, display->pattern);
        }
        add_table_row(writer, group, link_of(writer, group, display->level), first);
    }
    const json_t *inner = depth + 1 < section->levels.count
                              ? json_object_get(group, section->levels.items[depth + 1])
                              : NULL;
    for (size_t i = 0; i < json_array_size(inner); i++) {
        write_group(writer, json_array_get(inner, i), depth + 1, i == 0);
    }
}

void report_to_document(const Definition *definition, const json_t *json, Document *document)
{
    document_add(document, BLOCK_TITLE, definition->title);
    for (size_t i = 0; i < definition->sections.count; i++) {
        const Section *section = &definition->sections.items[i];
        const json_t *groups = json_object_get(json, section->levels.items[0]);
        Writer writer = {.document = document, .section = section};
        if (json_is_object(groups)) {
            write_group(&writer, groups, 0, true);
        } else if (json_array_size(groups) == 0 && (section->empty || !has_patterns(section))) {
            document_add(document, BLOCK_PROSE, text_or(section->empty, "There are no rows."));
        }
        for (size_t j = 0; j < json_array_size(groups); j++) {
            write_group(&writer, json_array_get(groups, j), 0, j == 0);
        }
    }
}

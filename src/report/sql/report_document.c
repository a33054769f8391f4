/* Words a report's groups by the patterns in its header. */
#include "report/sql/report.h"

#include "report/sql/pattern.h"
#include "report/sql/report_chart.h"

#include <string.h>

typedef struct {
    Document *document;
    const json_t *report;
    const Section *section;
    TableShape *shape;
    TextList table_keys;
} Writer;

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
            link.id = json_integer_at(group, words.items[1]);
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
    table_link_row(table, link);
    for (size_t i = 0; i < writer->table_keys.count; i++) {
        const char *key = writer->table_keys.items[i];
        const json_t *value = json_object_get(group, key);
        const char *text = pattern_value(document->arena, key, value);
        writer->shape->columns.items[i].numeric |= json_is_number(value);
        table_add_cell(document, table, text, pattern_tone(key, text, TONE_PLAIN));
    }
}

static void show(Writer *writer, const Display *display, const json_t *group, size_t depth)
{
    Document *document = writer->document;
    bool heading = display->showing == SHOW_HEADING;
    Runs runs = {0};
    if (!pattern_fill(document->arena, display->pattern, group, heading ? TONE_STRONG : TONE_PLAIN,
                      &runs)) {
        return;
    }
    Block *last = document->blocks.items[document->blocks.count - 1];
    if (display->showing == SHOW_DETAIL && last->type == BLOCK_TABLE) {
        table_add_detail(document, last, runs_text(document->arena, runs));
        return;
    }
    BlockType heading_type = depth == 0 ? BLOCK_HEADING : BLOCK_SUBHEADING;
    Block *block = document_add(document, heading ? heading_type : BLOCK_LINE, NULL);
    block->runs = runs;
    block->link = link_of(writer, group, display->level);
}

static bool is_wording(const Display *display)
{
    return display->showing != SHOW_LINK && display->showing != SHOW_CHART;
}

static bool has_patterns(const Section *section)
{
    for (size_t i = 0; i < section->displays.count; i++) {
        if (is_wording(&section->displays.items[i])) {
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
            const char *value = pattern_value(arena, key, json_object_get(group, key));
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

static void add_charts(Writer *writer, const json_t *groups, size_t depth)
{
    const Section *section = writer->section;
    for (size_t i = 0; json_array_size(groups) > 0 && i < section->displays.count; i++) {
        const Display *display = &section->displays.items[i];
        if (display->showing == SHOW_CHART &&
            text_equal(display->level, section->levels.items[depth])) {
            report_chart_add(display->pattern, writer->report, groups, writer->document);
        }
    }
}

static void write_group(Writer *writer, const json_t *group, size_t depth, bool first)
{
    const Section *section = writer->section;
    if (!has_patterns(section)) {
        show_plainly(writer, group, depth, first);
    }
    for (size_t i = 0; i < section->displays.count; i++) {
        const Display *display = &section->displays.items[i];
        if (!is_wording(display) || !text_equal(display->level, section->levels.items[depth])) {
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
    add_charts(writer, inner, depth + 1);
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
        Writer writer = {.document = document, .report = json, .section = section};
        if (json_is_object(groups)) {
            write_group(&writer, groups, 0, true);
        } else if (json_array_size(groups) == 0 && (section->empty || !has_patterns(section))) {
            document_add(document, BLOCK_PROSE, text_or(section->empty, "There are no rows."));
        }
        add_charts(&writer, groups, 0);
        for (size_t j = 0; j < json_array_size(groups); j++) {
            write_group(&writer, json_array_get(groups, j), 0, j == 0);
        }
    }
}

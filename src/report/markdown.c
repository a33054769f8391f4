#include "report/markdown.h"

#include "base/unicode.h"

#include <string.h>

/* Some characters are markup anywhere, and some only where a line starts. */
static void add_escaped(Buffer *out, const char *text)
{
    const char *line = unicode_printable(out->arena, text);
    bool at_start = out->length == 0 || out->bytes[out->length - 1] == '\n';
    const char *first = line + strspn(line, " ");
    const char *after_digits = first + strspn(first, "0123456789");
    for (const char *at = at_start ? first : line; *at; at++) {
        bool opens_list = at_start && at == after_digits && strchr(at == first ? "+-=" : ".)", *at);
        if (*at == '<' || *at == '>' || *at == '&') {
            buffer_format(out, "&%s;", *at == '&' ? "amp" : (*at == '<' ? "lt" : "gt"));
            continue;
        }
        buffer_add(out, opens_list || strchr("\\`*_[]|#~", *at) ? "\\" : "");
        buffer_add_bytes(out, at, 1);
    }
}

static void add_runs(Buffer *out, Runs runs, bool emphasis)
{
    for (size_t i = 0; i < runs.count; i++) {
        const Run *run = &runs.items[i];
        if (emphasis && run->tone == TONE_STRONG) {
            buffer_add(out, "**");
            add_escaped(out, text_trim(out->arena, run->text));
            buffer_add(out, text_ends_with(run->text, " ") ? "** " : "**");
        } else {
            add_escaped(out, run->text);
        }
    }
}

static void add_table(Buffer *out, const Block *table)
{
    const TableShape *shape = table->shape;
    bool has_details = false;
    for (size_t i = 0; i < table->rows.count; i++) {
        has_details |= table->rows.items[i].details.count > 0;
    }
    for (size_t i = 0; i < shape->columns.count; i++) {
        buffer_add(out, "| ");
        add_escaped(out, shape->columns.items[i].header);
        buffer_add(out, " ");
    }
    buffer_add(out, has_details ? "| Details |\n" : "|\n");
    for (size_t i = 0; i < shape->columns.count; i++) {
        buffer_add(out, shape->columns.items[i].numeric ? "|--:" : "|---");
    }
    buffer_add(out, has_details ? "|---|" : "|");
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        buffer_add(out, "\n|");
        for (size_t j = 0; j < row->cells.count + has_details; j++) {
            buffer_add(out, " ");
            add_escaped(out, j < row->cells.count ? row->cells.items[j].text
                                                  : text_join(out->arena, row->details, ". "));
            buffer_add(out, " |");
        }
    }
}

/* An indented block of code, which nothing in it can end. */
static void add_picture(Buffer *out, const Block *picture)
{
    for (size_t i = 0; i < picture->rows.count; i++) {
        Runs runs = picture->rows.items[i].cells;
        buffer_add(out, i > 0 ? "\n    " : "    ");
        for (size_t j = 0; j < runs.count; j++) {
            buffer_add(out, runs.items[j].text);
        }
    }
}

static void add_block(Buffer *out, const Block *block)
{
    static const char *const marks[] = {[BLOCK_TITLE] = "# ",
                                        [BLOCK_HEADING] = "## ",
                                        [BLOCK_SUBHEADING] = "### ",
                                        [BLOCK_RULE] = "## "};
    if (block->type == BLOCK_TABLE) {
        add_table(out, block);
    } else if (block->type == BLOCK_PICTURE) {
        add_picture(out, block);
    } else if (block->type == BLOCK_TITLE && block->runs.count > 1) {
        buffer_add(out, marks[BLOCK_TITLE]);
        add_escaped(out, text_format(out->arena, "%s (%s)", block->runs.items[0].text,
                                     block->runs.items[1].text));
    } else {
        buffer_add(out, block->type < BLOCK_LINE ? marks[block->type] : "");
        add_runs(out, block->runs, block->type >= BLOCK_LINE);
    }
    buffer_add(out, "\n");
}

const char *markdown_of(Arena *arena, const Document *document)
{
    Buffer out = {.arena = arena};
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = document->blocks.items[i];
        bool has_content = block->type >= BLOCK_TABLE || block->runs.count > 0;
        if (has_content && block->type < BLOCK_CHART) {
            buffer_separate(&out, "\n");
            add_block(&out, block);
        }
    }
    return buffer_text(&out);
}

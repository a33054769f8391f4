#include "report/html/html.h"

#include "base/asset.h"
#include "report/html/html_chart.h"
#include "report/html/markup.h"

static void add_runs(Buffer *out, Runs runs)
{
    for (size_t i = 0; i < runs.count; i++) {
        const Run *run = &runs.items[i];
        if (run->tone == TONE_PLAIN) {
            markup_add_text(out, run->text);
        } else if (run->tone == TONE_STRONG) {
            markup_add_element(out, "b", NULL, run->text);
        } else {
            markup_add_element(out, "span", markup_tone(run->tone), run->text);
        }
    }
}

/* A heading is strong already, and its words stay in one piece for whoever searches the file. */
static void add_heading(Buffer *out, const char *tag, const char *style, Runs runs)
{
    markup_open(out, tag, style);
    for (size_t i = 0; i < runs.count; i++) {
        Run run = runs.items[i];
        run.tone = run.tone == TONE_STRONG ? TONE_PLAIN : run.tone;
        add_runs(out, (Runs){&run, 1, 1});
    }
    buffer_format(out, "</%s>", tag);
}

static void add_title(Buffer *out, const Block *title, const char *tag)
{
    markup_open(out, "header", title->style);
    markup_add_element(out, tag, NULL, title->runs.items[0].text);
    if (title->runs.count > 1) {
        markup_add_element(out, "span", NULL, title->runs.items[1].text);
    }
    buffer_add(out, "</header>");
}

static int room_for(const Column *column)
{
    enum {
        PADDING = 3,
        WRAPS_FROM = 40,
    };
    return min_int(column->width, WRAPS_FROM) + PADDING;
}

/* As in text, tables that share their columns line up with each other. */
static void add_column_widths(Buffer *out, const TableShape *shape)
{
    int total = 1;
    for (size_t i = 0; i < shape->columns.count; i++) {
        total += room_for(&shape->columns.items[i]);
    }
    buffer_add(out, "<colgroup>");
    for (size_t i = 0; i < shape->columns.count; i++) {
        buffer_format(out, "<col style=\"width:%d%%\">",
                      100 * room_for(&shape->columns.items[i]) / total);
    }
    buffer_add(out, "</colgroup>");
}

static void add_table_head(Buffer *out, const TableShape *shape)
{
    Buffer cells = {.arena = out->arena};
    bool any = false;
    for (size_t i = 0; i < shape->columns.count; i++) {
        const Column *column = &shape->columns.items[i];
        any |= !text_is_empty(column->header);
        markup_add_element(&cells, "th", column->numeric ? "number" : NULL, column->header);
    }
    if (any) {
        buffer_format(out, "<thead><tr>%s</tr></thead>\n", buffer_text(&cells));
    }
}

/* Each row is a body of its own, so that no page break parts it from its details. */
static void add_table_row(Buffer *out, const TableShape *shape, const TableRow *row)
{
    buffer_add(out, "<tbody><tr>");
    for (size_t i = 0; i < row->cells.count; i++) {
        markup_open(out, "td", shape->columns.items[i].numeric ? "number" : NULL);
        add_runs(out, (Runs){&row->cells.items[i], 1, 1});
        buffer_add(out, "</td>");
    }
    size_t margin = shape->columns.count > 1 && shape->columns.items[0].numeric;
    for (size_t i = 0; i < row->details.count; i++) {
        buffer_format(out, "</tr><tr class=\"detail\">%s<td colspan=\"%zu\">",
                      margin ? "<td></td>" : "", shape->columns.count - margin);
        markup_add_text(out, row->details.items[i]);
        buffer_add(out, "</td>");
    }
    buffer_add(out, "</tr></tbody>\n");
}

static void add_table(Buffer *out, const Block *table)
{
    markup_open(out, "table", table->style);
    add_column_widths(out, table->shape);
    add_table_head(out, table->shape);
    for (size_t i = 0; i < table->rows.count; i++) {
        add_table_row(out, table->shape, &table->rows.items[i]);
    }
    buffer_add(out, "</table>");
}

static void add_picture(Buffer *out, const Block *picture)
{
    buffer_add(out, "<pre>");
    for (size_t i = 0; i < picture->rows.count; i++) {
        buffer_add(out, "\n");
        add_runs(out, picture->rows.items[i].cells);
    }
    buffer_add(out, "</pre>");
}

static void add_paragraph(Buffer *out, const Block *block)
{
    const char *usual = block->type == BLOCK_PROSE ? "prose" : NULL;
    markup_open(out, "p", text_or(block->style, usual));
    add_runs(out, block->runs);
    buffer_add(out, "</p>");
}

static void add_block(Buffer *out, const Block *block, bool is_first_title)
{
    switch (block->type) {
    case BLOCK_TITLE:
        add_title(out, block, is_first_title ? "h1" : "h2");
        break;
    case BLOCK_HEADING:
        add_heading(out, "h2", block->style, block->runs);
        break;
    case BLOCK_SUBHEADING:
        add_heading(out, "h3", block->style, block->runs);
        break;
    case BLOCK_RULE:
        add_heading(out, "h4", block->style, block->runs);
        break;
    case BLOCK_LINE:
    case BLOCK_PROSE:
    case BLOCK_TEXT:
        add_paragraph(out, block);
        break;
    case BLOCK_TABLE:
        add_table(out, block);
        break;
    case BLOCK_PICTURE:
        add_picture(out, block);
        break;
    case BLOCK_CHART:
        html_add_chart(out, block->chart);
        break;
    case BLOCK_FIGURE:
        buffer_add(out, block->runs.items[0].text);
        break;
    case BLOCK_OPEN:
        markup_open(out, "section", block->style);
        break;
    case BLOCK_CLOSE:
        buffer_add(out, "</section>");
        break;
    }
    buffer_add(out, "\n");
}

static bool is_shown(const Block *block)
{
    return !block->is_text_only && (block->type >= BLOCK_TABLE || block->runs.count > 0);
}

static const Block *first_title(const Document *document)
{
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = document->blocks.items[i];
        if (block->type == BLOCK_TITLE && is_shown(block)) {
            return block;
        }
    }
    return NULL;
}

const char *html_of(Arena *arena, const Document *document)
{
    Buffer out = {.arena = arena};
    const Block *title = first_title(document);
    buffer_add(&out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    markup_add_element(&out, "title", NULL, title ? title->runs.items[0].text : "gmkit");
    buffer_format(&out, "\n<style>\n%s</style>\n</head>\n<body>\n<main>\n",
                  asset_at("styles/page.css", 0)->text);
    for (size_t i = 0; i < document->blocks.count; i++) {
        const Block *block = document->blocks.items[i];
        if (is_shown(block)) {
            add_block(&out, block, block == title);
        }
    }
    buffer_add(&out, "</main>\n</body>\n</html>\n");
    return buffer_text(&out);
}

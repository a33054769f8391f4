#include "report/document.h"

#include "base/unicode.h"

const char *runs_text(Arena *arena, Runs runs)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < runs.count; i++) {
        buffer_add(&text, runs.items[i].text);
    }
    return buffer_text(&text);
}

Block *document_add(Document *document, BlockType type, const char *text)
{
    Block *block = ARENA_NEW(document->arena, Block);
    block->type = type;
    LIST_PUSH(document->arena, &document->blocks, block);
    if (text) {
        block_add(document, block, text, type < BLOCK_LINE ? TONE_STRONG : TONE_PLAIN);
    }
    return block;
}

void block_add(Document *document, Block *block, const char *text, Tone tone)
{
    LIST_PUSH(document->arena, &block->runs, (Run){text_copy(document->arena, text), tone});
}

Block *document_add_toned(Document *document, BlockType type, const char *text, Tone tone)
{
    Block *block = document_add(document, type, NULL);
    block_add(document, block, text, tone);
    return block;
}

void shape_add_column(Arena *arena, TableShape *shape, const char *header, bool numeric)
{
    LIST_PUSH(arena, &shape->columns, (Column){header, numeric, unicode_width(header)});
}

Block *document_add_table(Document *document, TableShape *shape)
{
    Block *table = document_add(document, BLOCK_TABLE, NULL);
    table->shape = shape;
    return table;
}

void table_add_row(Document *document, Block *table)
{
    LIST_PUSH(document->arena, &table->rows, (TableRow){0});
}

void table_add_cell(Document *document, Block *table, const char *text, Tone tone)
{
    Runs *cells = &table->rows.items[table->rows.count - 1].cells;
    Column *column = &table->shape->columns.items[cells->count];
    text = text_copy(document->arena, text_or(text, ""));
    column->width = max_int(column->width, unicode_width(text));
    LIST_PUSH(document->arena, cells, (Run){text, tone});
}

Block *document_add_columns(Document *document, const Column *columns, size_t count)
{
    TableShape *shape = ARENA_NEW(document->arena, TableShape);
    for (size_t i = 0; i < count; i++) {
        shape_add_column(document->arena, shape, columns[i].header, columns[i].numeric);
    }
    return document_add_table(document, shape);
}

void table_add_cells(Document *document, Block *table, const char *const *texts, Tone tone)
{
    table_add_row(document, table);
    for (size_t i = 0; i < table->shape->columns.count; i++) {
        table_add_cell(document, table, texts[i], tone);
    }
}

void table_link_row(Block *table, RecordLink link)
{
    table->rows.items[table->rows.count - 1].link = link;
}

void picture_add(Document *document, Block *picture, const char *text, Tone tone)
{
    LIST_PUSH(document->arena, &picture->rows.items[picture->rows.count - 1].cells,
              (Run){unicode_printable(document->arena, text), tone});
}

void table_add_detail(Document *document, Block *table, const char *text)
{
    LIST_PUSH(document->arena, &table->rows.items[table->rows.count - 1].details, text);
}

void document_open(Document *document, const char *style)
{
    document_add(document, BLOCK_OPEN, NULL)->style = style;
}

void document_close(Document *document)
{
    document_add(document, BLOCK_CLOSE, NULL);
}

Chart *document_add_chart(Document *document, const char *caption)
{
    Chart *chart = ARENA_NEW(document->arena, Chart);
    chart->caption = text_copy(document->arena, caption);
    document_add(document, BLOCK_CHART, NULL)->chart = chart;
    return chart;
}

void chart_add_bar(Document *document, Chart *chart, Bar bar)
{
    bar.label = text_copy(document->arena, bar.label);
    bar.figure = text_copy(document->arena, bar.figure);
    LIST_PUSH(document->arena, &chart->bars, bar);
}

static Chart *copy_chart(Document *copy, const Chart *chart)
{
    Chart *twin = ARENA_NEW(copy->arena, Chart);
    *twin = (Chart){.caption = text_copy(copy->arena, chart->caption),
                    .upright = chart->upright,
                    .scale = chart->scale};
    for (size_t i = 0; i < chart->bars.count; i++) {
        chart_add_bar(copy, twin, chart->bars.items[i]);
    }
    return twin;
}

static Runs copy_runs(Arena *arena, Runs runs)
{
    Runs copy = {0};
    for (size_t i = 0; i < runs.count; i++) {
        LIST_PUSH(arena, &copy, (Run){text_copy(arena, runs.items[i].text), runs.items[i].tone});
    }
    return copy;
}

static TableShape *copy_shape(Arena *arena, const TableShape *shape)
{
    TableShape *copy = ARENA_NEW(arena, TableShape);
    copy->cut = shape->cut;
    for (size_t i = 0; i < shape->columns.count; i++) {
        Column column = shape->columns.items[i];
        column.header = text_copy(arena, column.header);
        LIST_PUSH(arena, &copy->columns, column);
    }
    return copy;
}

static TableRow copy_row(Arena *arena, const TableRow *row)
{
    TableRow copy = {.cells = copy_runs(arena, row->cells), .link = row->link};
    for (size_t i = 0; i < row->details.count; i++) {
        LIST_PUSH(arena, &copy.details, text_copy(arena, row->details.items[i]));
    }
    return copy;
}

Document document_copy(Arena *arena, const Document *original)
{
    Document copy = {.arena = arena};
    const TableShape *last_shape = NULL;
    TableShape *its_copy = NULL; /* tables in a row that share their columns go on doing so */
    for (size_t i = 0; i < original->blocks.count; i++) {
        const Block *block = original->blocks.items[i];
        if (block->shape && block->shape != last_shape) {
            last_shape = block->shape;
            its_copy = copy_shape(arena, last_shape);
        }
        Block *twin = document_add(&copy, block->type, NULL);
        twin->runs = copy_runs(arena, block->runs);
        twin->link = block->link;
        twin->chart = block->chart ? copy_chart(&copy, block->chart) : NULL;
        twin->style = block->style;
        twin->is_text_only = block->is_text_only;
        twin->shape = block->shape ? its_copy : NULL;
        for (size_t j = 0; j < block->rows.count; j++) {
            LIST_PUSH(arena, &twin->rows, copy_row(arena, &block->rows.items[j]));
        }
    }
    return copy;
}

Tone tone_of_word(const char *word)
{
    static const Run words[] = {
        {"trivial", TONE_COOL},       {"easy", TONE_CALM},    {"average", TONE_GOOD},
        {"challenging", TONE_NOTICE}, {"hard", TONE_BAD},     {"epic", TONE_DIRE},
        {"overwhelming", TONE_DIRE},  {"low", TONE_NOTICE},   {"fair", TONE_GOOD},
        {"high", TONE_BAD},           {"heavy", TONE_NOTICE}, {"overloaded", TONE_BAD},
        {"disabled", TONE_NOTICE},    {"dying", TONE_BAD},    {"dead", TONE_BAD},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equal(words[i].text, word)) {
            return words[i].tone;
        }
    }
    return TONE_PLAIN;
}

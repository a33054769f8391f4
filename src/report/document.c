#include "report/document.h"

#include "base/unicode.h"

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

void picture_add(Document *document, Block *picture, const char *text, Tone tone)
{
    LIST_PUSH(document->arena, &picture->rows.items[picture->rows.count - 1].cells,
              (Run){text, tone});
}

void table_add_detail(Document *document, Block *table, const char *text)
{
    LIST_PUSH(document->arena, &table->rows.items[table->rows.count - 1].details, text);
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

/* What people read: titles, paragraphs and tables, with no format of its own yet. */
#pragma once

#include "base/text.h"
#include "model/kind.h"

typedef enum {
    TONE_PLAIN,
    TONE_STRONG,
    TONE_DIM,
    TONE_GOOD,
    TONE_CALM,
    TONE_COOL,
    TONE_NOTICE,
    TONE_BAD,
    TONE_DIRE,
    TONE_COUNT,
} Tone;

typedef struct {
    const char *text;
    Tone tone;
} Run;

typedef LIST(Run) Runs;

/* Their texts, end to end. */
const char *runs_text(Arena *arena, Runs runs);

typedef struct {
    const char *header;
    bool numeric; /* set to the right, and never squeezed */
    int width;    /* of its widest cell so far */
} Column;

/* Tables that share their columns line up with each other. */
typedef struct {
    LIST(Column) columns;
    bool cut; /* long cells are cut short, instead of wrapped */
} TableShape;

/* The record that a block or a row stands for. Id 0 is none. */
typedef struct {
    KindId kind;
    int64_t id;
} RecordLink;

typedef struct {
    Runs cells;
    RecordLink link;
    TextList details; /* lines under the row */
} TableRow;

typedef struct {
    const char *label;
    double value;
    const char *figure; /* the value in words */
    double target;      /* what it is measured against, or 0 */
    Tone tone;
} Bar;

typedef struct {
    const char *caption;
    bool upright; /* columns side by side, as for a distribution */
    double scale; /* the value of a full bar; 0 fits the longest */
    LIST(Bar) bars;
} Chart;

typedef enum {
    BLOCK_TITLE, /* a second run stands at the right */
    BLOCK_HEADING,
    BLOCK_SUBHEADING,
    BLOCK_RULE, /* a stat block's divider */
    BLOCK_LINE,
    BLOCK_PROSE,
    BLOCK_TEXT, /* prose with no blank line before it */
    BLOCK_TABLE,
    BLOCK_PICTURE, /* each row is a line of printable runs, which is never wrapped */

    /* Only HTML shows these. */
    BLOCK_CHART,
    BLOCK_FIGURE, /* its one run is markup that the program made, and has escaped */
    BLOCK_OPEN,   /* the blocks up to its BLOCK_CLOSE belong together */
    BLOCK_CLOSE,
} BlockType;

typedef struct {
    BlockType type;
    Runs runs;
    RecordLink link;
    TableShape *shape;
    LIST(TableRow) rows;
    Chart *chart;
    const char *style; /* a literal that names classes of styles/page.css, or NULL */
    bool is_text_only; /* HTML has a chart in its place */
} Block;

/* Start one with `Document document = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    LIST(Block *) blocks;
} Document;

/* The text may be NULL, to be added run by run. */
Block *document_add(Document *document, BlockType type, const char *text);
void block_add(Document *document, Block *block, const char *text, Tone tone);

/* A block of one run, in a tone other than its type's own. */
Block *document_add_toned(Document *document, BlockType type, const char *text, Tone tone);

void shape_add_column(Arena *arena, TableShape *shape, const char *header, bool numeric);
Block *document_add_table(Document *document, TableShape *shape);
void table_add_row(Document *document, Block *table);
void table_add_cell(Document *document, Block *table, const char *text, Tone tone);

/* A table that shares its columns with no other, and a row with a text for each of its columns. */
Block *document_add_columns(Document *document, const Column *columns, size_t count);
void table_add_cells(Document *document, Block *table, const char *const *texts, Tone tone);

/* Both are for the latest row. */
void table_link_row(Block *table, RecordLink link);
void table_add_detail(Document *document, Block *table, const char *text);

/* To the line that table_add_row began. */
void picture_add(Document *document, Block *picture, const char *text, Tone tone);

/* Groups nest. */
void document_open(Document *document, const char *style);
void document_close(Document *document);

/* The caption may be NULL. A chart without bars is not shown. */
Chart *document_add_chart(Document *document, const char *caption);
void chart_add_bar(Document *document, Chart *chart, Bar bar);

/* One that shares no memory with the original. */
Document document_copy(Arena *arena, const Document *original);

/* The colour of a difficulty, verdict, load or wound state; TONE_PLAIN for other words. */
Tone tone_of_word(const char *word);

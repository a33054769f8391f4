#include "report/layout.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

enum {
    COLUMN_GAP = 2,
    NARROWEST_COLUMN = 6,
    HANGING_INDENT = 2,
};

typedef struct {
    Arena *arena;
    int width;
    Lines lines;
    PlacedLinks links;
    const TableShape *headed; /* whose header stands above, under the current heading */
} Page;

static void new_line(Page *page)
{
    LIST_PUSH(page->arena, &page->lines, (Runs){0});
}

static void put(Page *page, const char *text, Tone tone)
{
    LIST_PUSH(page->arena, &page->lines.items[page->lines.count - 1], (Run){text, tone});
}

static void put_repeated(Page *page, const char *text, int times, Tone tone)
{
    Buffer repeated = {.arena = page->arena};
    buffer_repeat(&repeated, text, times);
    put(page, buffer_text(&repeated), tone);
}

static void blank_line(Page *page)
{
    if (page->lines.count > 0 && page->lines.items[page->lines.count - 1].count > 0) {
        new_line(page);
    }
}

/* Gives the link all the lines since `first`, but for a blank one before them. */
static void place_link(Page *page, RecordLink link, size_t first)
{
    first += first < page->lines.count && page->lines.items[first].count == 0;
    if (link.id && first < page->lines.count) {
        LIST_PUSH(page->arena, &page->links,
                  (PlacedLink){link, (int)first, (int)page->lines.count});
    }
}

/* The bytes from `start` to `end` of the runs' joined text, each in its own run's tone. */
static void put_range(Page *page, Runs runs, size_t start, size_t end)
{
    size_t offset = 0;
    for (size_t i = 0; i < runs.count; i++) {
        const char *text = runs.items[i].text;
        size_t length = strlen(text);
        size_t from = start > offset ? start - offset : 0;
        size_t to = end > offset ? end - offset : 0;
        to = to < length ? to : length;
        if (from < to) {
            put(page,
                unicode_printable(page->arena, text_slice(page->arena, text + from, text + to)),
                runs.items[i].tone);
        }
        offset += length;
    }
}

static void put_wrapped(Page *page, Runs runs, int indent, int hanging)
{
    const char *text = runs_text(page->arena, runs);
    for (size_t start = 0; text[start];) {
        int margin = indent + (start > 0 ? hanging : 0);
        size_t next = start + unicode_line_length(text + start, page->width - margin);
        size_t end = next;
        while (end > start && is_space(text[end - 1])) {
            end--;
        }
        new_line(page);
        put_repeated(page, " ", margin, TONE_PLAIN);
        put_range(page, runs, start, end);
        start = next;
    }
}

static void put_title(Page *page, Runs runs)
{
    const char *right = runs.count > 1 ? unicode_printable(page->arena, runs.items[1].text) : "";
    int room = page->width - unicode_width(right) - (*right ? COLUMN_GAP : 0);
    TextList lines = unicode_wrap(page->arena, runs.items[0].text, max_int(room, 1));
    for (size_t i = 0; i < lines.count; i++) {
        new_line(page);
        put(page, lines.items[i], TONE_STRONG);
        if (i == 0 && *right) {
            put_repeated(page, " ", room - unicode_width(lines.items[0]) + COLUMN_GAP, TONE_PLAIN);
            put(page, right, TONE_STRONG);
        }
    }
}

/* Narrows the widest text column, again and again, until the table fits. NULL if it cannot. */
static int *fit_columns(const Page *page, const TableShape *shape, int room)
{
    int *widths = ARENA_ARRAY(page->arena, int, shape->columns.count);
    int total = -COLUMN_GAP;
    for (size_t i = 0; i < shape->columns.count; i++) {
        widths[i] = min_int(shape->columns.items[i].width, max_int(room, NARROWEST_COLUMN));
        total += widths[i] + COLUMN_GAP;
    }
    for (; total > room; total--) {
        int *widest = NULL;
        for (size_t i = 0; i < shape->columns.count; i++) {
            if (!shape->columns.items[i].numeric && widths[i] > NARROWEST_COLUMN &&
                (!widest || widths[i] >= *widest)) {
                widest = &widths[i];
            }
        }
        if (!widest) {
            return NULL;
        }
        (*widest)--;
    }
    return widths;
}

/* In a table of many columns, a cell's further lines are set in, so as not to pass for rows. */
static TextList wrap_cell(Arena *arena, const TableShape *shape, const char *text, int width)
{
    if (shape->cut || shape->columns.count <= 2) {
        return unicode_wrap(arena, shape->cut ? unicode_cut(arena, text, width) : text, width);
    }
    const char *rest = text + unicode_line_length(text, width);
    int margin = min_int((int)strspn(text, " ") + 1, width / 2);
    TextList lines = unicode_wrap(arena, text_slice(arena, text, rest), width);
    TextList further = *rest ? unicode_wrap(arena, rest, width - margin) : (TextList){0};
    for (size_t i = 0; i < further.count; i++) {
        LIST_PUSH(arena, &lines, text_format(arena, "%*s%s", margin, "", further.items[i]));
    }
    return lines;
}

static void put_row(Page *page, const TableShape *shape, const int *widths, Runs cells, int indent)
{
    TextList *wrapped = ARENA_ARRAY(page->arena, TextList, cells.count);
    size_t height = 1;
    for (size_t i = 0; i < cells.count; i++) {
        wrapped[i] = wrap_cell(page->arena, shape, cells.items[i].text, widths[i]);
        height = wrapped[i].count > height ? wrapped[i].count : height;
    }
    for (size_t line = 0; line < height; line++) {
        new_line(page);
        int spaces = indent; /* owed, so that no line ends in spaces */
        for (size_t i = 0; i < cells.count; i++) {
            const char *text = line < wrapped[i].count ? wrapped[i].items[line] : "";
            int slack = max_int(0, widths[i] - unicode_width(text));
            bool right = shape->columns.items[i].numeric;
            spaces += right ? slack : 0;
            if (*text) {
                put_repeated(page, " ", spaces, TONE_PLAIN);
                put(page, text, cells.items[i].tone);
                spaces = 0;
            }
            spaces += (right ? 0 : slack) + COLUMN_GAP;
        }
    }
}

static void put_header(Page *page, const TableShape *shape, const int *widths, int indent)
{
    Runs headers = {0};
    bool any = false;
    for (size_t i = 0; i < shape->columns.count; i++) {
        LIST_PUSH(page->arena, &headers, (Run){shape->columns.items[i].header, TONE_DIM});
        any |= !text_is_empty(shape->columns.items[i].header);
    }
    if (any && page->headed != shape) {
        put_row(page, shape, widths, headers, indent);
    }
    page->headed = shape;
}

/* A row of a table that is too wide for the page, with a line for each cell. */
static void put_row_as_lines(Page *page, const TableShape *shape, Runs cells, int indent)
{
    blank_line(page);
    for (size_t i = 0; i < cells.count; i++) {
        const char *header = shape->columns.items[i].header;
        Run runs[] = {{*header ? text_format(page->arena, "%s: ", header) : "", TONE_DIM},
                      cells.items[i]};
        if (*cells.items[i].text) {
            put_wrapped(page, (Runs){runs, COUNT_OF(runs), COUNT_OF(runs)}, indent, HANGING_INDENT);
        }
    }
}

static void put_table(Page *page, const Block *table, int indent)
{
    const TableShape *shape = table->shape;
    const int *widths = fit_columns(page, shape, page->width - indent);
    if (widths) {
        put_header(page, shape, widths, indent);
    }
    for (size_t i = 0; i < table->rows.count; i++) {
        const TableRow *row = &table->rows.items[i];
        size_t first = page->lines.count;
        if (widths) {
            put_row(page, shape, widths, row->cells, indent);
        } else {
            put_row_as_lines(page, shape, row->cells, indent);
        }
        for (size_t j = 0; j < row->details.count; j++) {
            Run detail = {row->details.items[j], TONE_DIM};
            int margin = widths && shape->columns.items[0].numeric ? widths[0] + COLUMN_GAP : 0;
            put_wrapped(page, (Runs){&detail, 1, 1}, indent + margin + HANGING_INDENT,
                        HANGING_INDENT);
        }
        place_link(page, row->link, first);
    }
}

static void put_block(Page *page, const Block *block, int *indent)
{
    switch (block->type) {
    case BLOCK_TITLE:
        blank_line(page);
        put_title(page, block->runs);
        break;
    case BLOCK_HEADING:
        blank_line(page);
        put_wrapped(page, block->runs, 0, HANGING_INDENT);
        page->headed = NULL;
        *indent = HANGING_INDENT;
        break;
    case BLOCK_SUBHEADING:
        put_wrapped(page, block->runs, HANGING_INDENT, HANGING_INDENT);
        *indent = 2 * HANGING_INDENT;
        break;
    case BLOCK_RULE:
        new_line(page);
        put(page, text_format(page->arena, "%s ", block->runs.items[0].text), TONE_CALM);
        put_repeated(page, "─", page->width - unicode_width(block->runs.items[0].text) - 1,
                     TONE_DIM);
        *indent = 0;
        break;
    case BLOCK_LINE:
        put_wrapped(page, block->runs, *indent, HANGING_INDENT);
        break;
    case BLOCK_PROSE:
        blank_line(page);
        put_wrapped(page, block->runs, 0, 0);
        break;
    case BLOCK_TEXT:
        put_wrapped(page, block->runs, 0, 0);
        break;
    case BLOCK_TABLE:
        put_table(page, block, *indent);
        break;
    case BLOCK_PICTURE:
        for (size_t i = 0; i < block->rows.count; i++) {
            LIST_PUSH(page->arena, &page->lines, block->rows.items[i].cells);
        }
        break;
    case BLOCK_CHART:
    case BLOCK_FIGURE:
    case BLOCK_OPEN:
    case BLOCK_CLOSE:
        break;
    }
}

Lines layout_with_links(Arena *arena, const Document *document, int width, PlacedLinks *links)
{
    Page page = {.arena = arena, .width = width};
    int indent = 0;
    for (size_t i = 0; i < document->blocks.count; i++) {
        size_t first = page.lines.count;
        put_block(&page, document->blocks.items[i], &indent);
        place_link(&page, document->blocks.items[i]->link, first);
    }
    *links = page.links;
    return page.lines;
}

Lines layout_document(Arena *arena, const Document *document, int width)
{
    PlacedLinks unused;
    return layout_with_links(arena, document, width, &unused);
}

const char *layout_to_text(Arena *arena, Lines lines, bool colored)
{
    static const char *const codes[TONE_COUNT] = {
        [TONE_STRONG] = "1", [TONE_DIM] = "2",     [TONE_GOOD] = "32", [TONE_CALM] = "36",
        [TONE_COOL] = "34",  [TONE_NOTICE] = "33", [TONE_BAD] = "31",  [TONE_DIRE] = "1;35",
    };
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < lines.count; i++) {
        for (size_t j = 0; j < lines.items[i].count; j++) {
            const Run *run = &lines.items[i].items[j];
            if (colored && codes[run->tone]) {
                buffer_format(&text, "\x1b[%sm%s\x1b[0m", codes[run->tone], run->text);
            } else {
                buffer_add(&text, run->text);
            }
        }
        buffer_add(&text, "\n");
    }
    return buffer_text(&text);
}

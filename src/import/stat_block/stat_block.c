#include "import/stat_block/stat_block.h"

#include "import/stat_block/stat_creature.h"
#include "import/stat_block/stat_label.h"

static size_t column_for(Arena *arena, FileColumns *columns, FileColumn column)
{
    for (size_t i = 0; i < columns->count; i++) {
        if (text_equal(columns->items[i].header, column.header)) {
            return i;
        }
    }
    LIST_PUSH(arena, columns, column);
    return columns->count - 1;
}

static void widen(Arena *arena, FileRow *row, size_t width)
{
    while (row->cells.count < width) {
        LIST_PUSH(arena, &row->cells, "");
    }
}

static void set_cell(Arena *arena, FileRow *row, size_t index, const char *text)
{
    if (index < row->cells.count) {
        row->cells.items[index] = text;
        return;
    }
    widen(arena, row, index);
    LIST_PUSH(arena, &row->cells, text);
}

static void fill_row(StatCells cells, FileColumns *columns, FileRow *row)
{
    for (size_t i = 0; i < cells.list.count; i++) {
        StatCell *cell = &cells.list.items[i];
        size_t index = column_for(cells.arena, columns, cell->column);
        set_cell(cells.arena, row, index, buffer_text(&cell->text));
        if (cell->text.length > CELL_BYTES_MAX) {
            row->problem = text_format(cells.arena, "%s is longer than the limit of 1 MiB",
                                       cell->column.header);
        }
    }
}

/* What gmkit shows of a monster without numbers has its id. */
static bool is_creature(const StatCells *cells)
{
    for (size_t i = 0; i < cells->list.count; i++) {
        if (stat_meaning_is_statistic(cells->list.items[i].column.meaning)) {
            return true;
        }
    }
    return stat_cells_have(cells, "Id");
}

static const char *edition_doubt(const StatCells *cells, int line)
{
    FileColumns own = {0};
    for (size_t i = 0; i < cells->list.count; i++) {
        LIST_PUSH(cells->arena, &own, cells->list.items[i].column);
    }
    const char *edition = columns_other_edition(own);
    return edition ? text_format(cells->arena, "the stat block on line %d seems to be for %s", line,
                                 edition)
                   : NULL;
}

bool stat_blocks_read(Work *work, const TextFile *file, FileColumns *columns, FileRows *rows,
                      const char **doubt)
{
    Arena *arena = work->arena;
    StatLines lines;
    IdentityWords words;
    *columns = (FileColumns){0};
    *rows = (FileRows){0};
    *doubt = NULL;
    if (!stat_lines_read(arena, file, &lines, work->error) || !identity_words_load(work, &words)) {
        return false;
    }
    StatTitles titles = stat_titles_find(arena, &words, lines);
    size_t creatures = 0;
    column_for(arena, columns, (FileColumn){.header = "Name", .meaning = {.field = F_NAME}});
    for (size_t i = 0; i < titles.count; i++) {
        const StatTitle *title = &titles.items[i];
        size_t end = i + 1 < titles.count ? titles.items[i + 1].lead_in : lines.count;
        FileRow row = {.line = lines.items[title->line].number,
                       .start = lines.items[title->lead_in].start,
                       .end = lines.items[end - 1].end};
        StatCells cells = stat_creature_read(arena, &words, stat_lines_part(lines, 0, end), title);
        fill_row(cells, columns, &row);
        if (is_creature(&cells)) {
            creatures++;
            *doubt = *doubt ? *doubt : edition_doubt(&cells, row.line);
        } else {
            row.problem =
                "this title has no statistics of a creature under it, such as AC, hp or attacks";
        }
        LIST_PUSH(arena, rows, row);
    }
    for (size_t i = 0; i < rows->count; i++) {
        widen(arena, &rows->items[i], columns->count);
    }
    /* The columns tell of another edition, unless Pathfinder's own blocks stand beside its. */
    *doubt = columns_other_edition(*columns) ? NULL : *doubt;
    return creatures > 0 ||
           FAIL(work->error, "the text holds no stat block. One starts with a line such as "
                             "\"Bog Imp CR 1/2\", and has lines such as AC and hp below it");
}

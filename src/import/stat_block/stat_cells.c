#include "import/stat_block/stat_cells.h"

static StatCell *find(const StatCells *cells, const char *header)
{
    for (size_t i = 0; i < cells->list.count; i++) {
        if (text_equal(cells->list.items[i].column.header, header)) {
            return &cells->list.items[i];
        }
    }
    return NULL;
}

void stat_cells_add(StatCells *cells, FileColumn column, const char *text)
{
    if (text_is_empty(text)) {
        return;
    }
    StatCell *cell = find(cells, column.header);
    if (!cell) {
        LIST_PUSH(cells->arena, &cells->list, (StatCell){column, {.arena = cells->arena}});
        cell = &cells->list.items[cells->list.count - 1];
    }
    buffer_separate(&cell->text, column.joint);
    buffer_add(&cell->text, text);
}

void stat_cells_add_field(StatCells *cells, FieldId field, const char *text)
{
    FileColumn column = {.header = fields[field].label,
                         .meaning = {.field = field},
                         .joint = fields[field].type == TYPE_PROSE ? "\n\n" : " "};
    stat_cells_add(cells, column, text);
}

void stat_cells_keep(StatCells *cells, const char *header, const char *text)
{
    stat_cells_add(cells, (FileColumn){.header = header, .joint = "\n"}, text);
}

void stat_cells_keep_stray(StatCells *cells, const char *text)
{
    stat_cells_keep(cells, "Other text", text);
}

bool stat_cells_have(const StatCells *cells, const char *header)
{
    return find(cells, header) != NULL;
}

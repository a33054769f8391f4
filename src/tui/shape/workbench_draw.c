/* On a low terminal the parts give way first, and then the pictures scroll with the cursor. */
#include "tui/shape/workbench.h"

#include "tui/draw.h"
#include "tui/shape/shape_draw.h"

enum {
    GAP = 3,
    RULER_WIDTH = 5,
    SLICE_WIDTH = SHAPE_SIDE * 2 + 1,
    PART_WIDTH = 36,
    PART_NAME_WIDTH = 11,
    NUMBERED_PARTS = 9,
};

static bool has_matter(const Shape *block, int depth)
{
    Cell cell = {0};
    do {
        if (cell.along[AXIS_Z] == depth && shape_at(block, cell)) {
            return true;
        }
    } while (cell_next(&cell, block->size));
    return false;
}

/* A row for each slice, with a mark for those that hold something. */
static void draw_ruler(Ui *ui, const Workpiece *piece, Area area)
{
    int shown = piece->cursor.along[AXIS_Z];
    int first = clamp_int(shown - area.height / 2, 0, max_int(0, SHAPE_SIDE - area.height));
    for (int depth = first; depth < SHAPE_SIDE; depth++) {
        Area row = area_row(area, depth - first);
        bool filled = has_matter(&piece->block, depth);
        const char *text = text_format(ui->work->arena, "%s%2d%s", depth == shown ? ">" : " ",
                                       depth + 1, filled ? "*" : " ");
        Style style = filled ? TONE_PLAIN : TONE_DIM;
        draw_run(ui, row, text, depth == shown ? TONE_STRONG | STYLE_REVERSE : style);
        ui_hotspot(ui, row, ACTION_CLICK_SLICE, depth);
    }
}

static void draw_slice_row(Ui *ui, const Workpiece *piece, Area line, int row)
{
    const int *cursor = piece->cursor.along;
    for (int column = 0; column < SHAPE_SIDE; column++) {
        char letter = shape_at(&piece->block, (Cell){{column, row, cursor[AXIS_Z]}});
        char before = shape_at(&piece->block, (Cell){{column, row, cursor[AXIS_Z] - 1}});
        bool is_cursor = row == cursor[AXIS_Y] && column == cursor[AXIS_X];
        Area spot = area_span(line, 1 + column * 2, 1);
        if (before && !letter) {
            draw_run(ui, spot, "░", TONE_DIM);
        } else {
            shape_draw_cell(ui, spot, &piece->block, letter, 0);
        }
        if (is_cursor) {
            draw_run(ui, area_span(line, column * 2, 1), "[", TONE_STRONG);
            draw_run(ui, area_span(line, column * 2 + 2, 1), "]", TONE_STRONG);
        }
        ui_hotspot(ui, area_span(line, 1 + column * 2, 2), ACTION_CLICK_CELL,
                   row * SHAPE_SIDE + column);
    }
}

static void draw_pictures(Ui *ui, const Workbench *bench, Area area)
{
    const Workpiece *piece = &bench->piece;
    const int *cursor = piece->cursor.along;
    Area grid = area_below(area, 1);
    int first = clamp_int(cursor[AXIS_Y] - grid.height / 2, 0, SHAPE_SIDE - grid.height);
    Area slice = area_span(grid, RULER_WIDTH, SLICE_WIDTH);

    Area heading = area_span(area_row(area, 0), RULER_WIDTH + 1, SLICE_WIDTH);
    const char *name =
        text_format(ui->work->arena, "Slice %d of %d", cursor[AXIS_Z] + 1, SHAPE_SIDE);
    heading = draw_run(ui, heading, name, TONE_STRONG);
    draw_run(ui, heading, bench->pen_is_down ? " pen down" : "", TONE_NOTICE | STYLE_BOLD);
    draw_ruler(ui, piece, area_span(grid, 0, RULER_WIDTH - 1));
    for (int row = 0; row < grid.height; row++) {
        draw_slice_row(ui, piece, area_row(slice, row), first + row);
    }
    shape_draw_projections(ui, area_span(area, RULER_WIDTH + SLICE_WIDTH + GAP, area.width),
                           &piece->block, &piece->cursor, first);
}

static void draw_part(Ui *ui, const Workbench *bench, int index, Area line)
{
    Arena *arena = ui->work->arena;
    const Shape *block = &bench->piece.block;
    const ShapeLetter *part = &block->letters[index];
    bool is_brush = index == bench->brush;
    Style added = is_brush ? STYLE_REVERSE : 0;
    bool has_key = bench->brush >= 0 && index < NUMBERED_PARTS;
    int cells = shape_count(block, part->letter);
    Style style = (cells > 0 || is_brush ? TONE_PLAIN : TONE_DIM) | added;

    ui_hotspot(ui, line, ACTION_CLICK_PART, index);
    line = draw_run(ui, line,
                    text_format(arena, "%c%c ", is_brush ? '>' : ' ', has_key ? '1' + index : ' '),
                    style);
    line = draw_run(ui, line, text_format(arena, "%c %-6s", part->letter, edge_names[part->edge]),
                    shape_style_of(block, part->letter) | added);
    line = draw_run(ui, line, text_format(arena, " %6d ", part->weight), style);
    draw_text(ui, area_span(line, 0, PART_NAME_WIDTH), part->name, style);
    draw_right(ui, area_span(line, PART_NAME_WIDTH, line.width), text_format(arena, "%d", cells),
               style);
}

/* In columns. Those that do not fit are on further pages, which the brush turns. */
static void draw_parts(Ui *ui, const Workbench *bench, Area area)
{
    Area list = area_below(area, area.height > 1);
    int count = bench->piece.block.letter_count;
    int columns = max_int(1, (area.width + GAP) / (PART_WIDTH + GAP));
    int room = columns * max_int(1, list.height);
    int first = max_int(0, bench->brush) / room * room;
    for (int i = first; i < min_int(count, first + room); i++) {
        int row = (i - first) % max_int(1, list.height);
        int x = (i - first) / max_int(1, list.height) * (PART_WIDTH + GAP);
        if (row == 0 && area.height > 1) {
            draw_run(ui, area_span(area_row(area, 0), x, PART_WIDTH),
                     "   Part     Weight Name        Cells", TONE_DIM);
        }
        draw_part(ui, bench, i, area_span(area_row(list, row), x, PART_WIDTH));
    }
    if (first + room < count) {
        draw_run(ui, area_span(area_row(area, area.height - 1), area.width - 1, 1), "…", TONE_DIM);
    }
}

void workbench_draw(Ui *ui, const Workbench *bench, Area area)
{
    Area pictures = area;
    pictures.height = min_int(SHAPE_PICTURE_ROWS, area.height - 1);
    draw_pictures(ui, bench, pictures);
    draw_parts(ui, bench, area_below(area, pictures.height));
}

#include "tui/shape/shape_draw.h"

#include "base/unicode.h"
#include "model/rulebook/shape_load.h"
#include "rules/shape/shape_text.h"
#include "tui/draw.h"

enum {
    GAP = 2,
    HEADING_WIDTH = 5,
};

static const struct {
    const char *name;
    Axis axis;
} sights[] = {{"Front", AXIS_Z}, {"Side", AXIS_X}, {"Top", AXIS_Y}};

Style shape_style_of(const Shape *shape, char letter)
{
    static const Tone tones[EDGE_COUNT] = {
        [EDGE_PIERCE] = TONE_BAD,
        [EDGE_SLASH] = TONE_CALM,
        [EDGE_CHOP] = TONE_DIRE,
        [EDGE_BASH] = TONE_NOTICE,
    };
    const ShapeLetter *part = shape_letter(shape, letter);
    return part ? tones[part->edge] | STYLE_BOLD : TONE_DIM;
}

void shape_draw_cell(Ui *ui, Area area, const Shape *shape, char letter, Style added)
{
    const char text[] = {letter, '\0'};
    draw_run(ui, area, letter ? text : "·", shape_style_of(shape, letter) | added);
}

static bool is_in_line(Cell a, Cell b, Axis sight)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (axis != sight && a.along[axis] != b.along[axis]) {
            return false;
        }
    }
    return true;
}

static int projection_width(const Shape *shape, Axis axis, int pitch)
{
    return max_int(HEADING_WIDTH, (shape_projection(shape, axis).width - 1) * pitch + 1);
}

/* Cells look square at two columns each. */
static int pitch_for(const Shape *shape, int room)
{
    int width = -GAP;
    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        width += projection_width(shape, sights[i].axis, 2) + GAP;
    }
    return width <= room ? 2 : 1;
}

void shape_draw_projections(Ui *ui, Area area, const Shape *shape, const Cell *cursor,
                            int first_row)
{
    int pitch = pitch_for(shape, area.width);
    for (size_t i = 0; i < COUNT_OF(sights); i++) {
        Axis axis = sights[i].axis;
        int width = projection_width(shape, axis, pitch);
        if (width > area.width) {
            return;
        }
        draw_run(ui, area_row(area, 0), sights[i].name, TONE_STRONG);
        ShapeView view = shape_projection(shape, axis);
        for (int row = first_row; row < view.height; row++) {
            Area line = area_row(area, 1 + row - first_row);
            for (int column = 0; column < view.width; column++) {
                bool marked =
                    cursor && is_in_line(*cursor, shape_view_cell(axis, 0, row, column), axis);
                shape_draw_cell(ui, area_span(line, column * pitch, 1), shape,
                                view.cells[row][column], marked ? STYLE_REVERSE : 0);
            }
        }
        area = area_span(area, width + GAP, area.width);
    }
}

const char *shape_extent(Arena *arena, const Shape *shape)
{
    Shape matter = shape_trimmed(shape);
    const int *side = matter.size.along;
    if (side[AXIS_X] == 0) {
        return "no matter yet";
    }
    return text_format(arena, "%d x %d x %d cells, %d filled", side[AXIS_X], side[AXIS_Y],
                       side[AXIS_Z], shape_volume(&matter));
}

/* As many to a row as fit. */
static void draw_legend(Ui *ui, Area area, const Shape *shape)
{
    int row = 0;
    Area rest = area_row(area, row);
    for (int i = 0; i < shape->letter_count; i++) {
        const ShapeLetter *part = &shape->letters[i];
        if (shape_count(shape, part->letter) == 0) {
            continue;
        }
        const char *text = shape_letter_format(ui->work->arena, part);
        if (rest.x > area.x && unicode_width(text) > rest.width) {
            rest = area_row(area, ++row);
        }
        shape_draw_cell(ui, rest, shape, part->letter, 0);
        rest = draw_run(ui, area_span(rest, 1, rest.width), text + 1, TONE_PLAIN);
        rest = area_span(rest, GAP + 1, rest.width);
    }
}

void shape_draw_preview(Ui *ui, Area area, const Shape *shape)
{
    Shape matter = shape_trimmed(shape);
    shape_draw_projections(ui, area, &matter, NULL, 0);
    int rows = 1 + max_int(matter.size.along[AXIS_Y], matter.size.along[AXIS_Z]);
    draw_legend(ui, area_below(area, rows + (area.height > rows + 2)), &matter);
}

void shape_draw_record(Ui *ui, Area area, const Record *record)
{
    Shape shape;
    if (shape_of_record(ui->work, record, &shape)) {
        shape_draw_preview(ui, area, &shape);
    } else {
        draw_wrapped(ui, area, ui->work->error->message, TONE_BAD);
    }
}

#include "report/view/shape_view.h"

#include "rules/shape/shape_text.h"

enum {
    VIEWS_ABREAST = 3,
    VIEW_COLUMNS = 2 * SHAPE_SIDE + 3, /* a cell is two columns wide, so that it looks square */
};

typedef struct {
    const char *caption;
    ShapeView view;
} Panel;

static void view_parts(const Shape *shape, Document *document)
{
    Arena *arena = document->arena;
    static const Column columns[] = {{"Letter", false, 0},
                                     {"Part", false, 0},
                                     {"Does", false, 0},
                                     {"Weight", true, 0},
                                     {"Cells", true, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (int i = 0; i < shape->letter_count; i++) {
        const ShapeLetter *letter = &shape->letters[i];
        int count = shape_count(shape, letter->letter);
        if (count > 0) {
            table_add_row(document, table);
            table_add_cell(document, table, text_format(arena, "%c", letter->letter), TONE_STRONG);
            table_add_cell(document, table, text_copy(arena, letter->name), TONE_PLAIN);
            table_add_cell(document, table, edge_names[letter->edge], TONE_PLAIN);
            table_add_cell(document, table, text_thousands(arena, letter->weight), TONE_PLAIN);
            table_add_cell(document, table, text_thousands(arena, count), TONE_PLAIN);
        }
    }
}

static const char *spaced_row(Arena *arena, const ShapeView *view, int row)
{
    Buffer spaced = {.arena = arena};
    for (const char *cell = row < view->height ? shape_view_row(arena, view, row) : ""; *cell;
         cell++) {
        buffer_separate(&spaced, " ");
        buffer_add_bytes(&spaced, cell, 1);
    }
    return buffer_text(&spaced);
}

static void view_abreast(const Panel *panels, int count, Document *document)
{
    Arena *arena = document->arena;
    Block *picture = document_add(document, BLOCK_PICTURE, NULL);
    table_add_row(document, picture);
    int height = 0;
    for (int i = 0; i < count; i++) {
        height = max_int(height, panels[i].view.height);
    }
    for (int row = -1; row < height; row++) {
        table_add_row(document, picture);
        for (int i = 0; i < count; i++) {
            const char *text =
                row < 0 ? panels[i].caption : spaced_row(arena, &panels[i].view, row);
            picture_add(document, picture,
                        text_format(arena, "%-*s", i + 1 < count ? VIEW_COLUMNS : 0, text),
                        row < 0 ? TONE_DIM : TONE_PLAIN);
        }
    }
}

void view_shape(const Shape *shape, Document *document)
{
    const int *size = shape->size.along;
    document_add(document, BLOCK_PROSE,
                 text_format(document->arena, "%d across, %d down and %d deep, with %s of matter.",
                             size[AXIS_X], size[AXIS_Y], size[AXIS_Z],
                             text_counted(document->arena, shape_volume(shape), "cell")));
    view_parts(shape, document);
    const Panel projections[] = {
        {"From the front", shape_projection(shape, AXIS_Z)},
        {"From the left", shape_projection(shape, AXIS_X)},
        {"From the top", shape_projection(shape, AXIS_Y)},
    };
    view_abreast(projections, COUNT_OF(projections), document);

    int depth = size[AXIS_Z];
    Panel planes[SHAPE_SIDE];
    for (int z = 0; z < depth; z++) {
        planes[z] =
            (Panel){text_format(document->arena, "Plane %d", z + 1), shape_slice(shape, AXIS_Z, z)};
    }
    for (int z = 0; depth > 1 && z < depth; z += VIEWS_ABREAST) {
        view_abreast(&planes[z], min_int(VIEWS_ABREAST, depth - z), document);
    }
}

static json_t *json_of_parts(Arena *arena, const Shape *shape)
{
    json_t *parts = json_array();
    for (int i = 0; i < shape->letter_count; i++) {
        const ShapeLetter *letter = &shape->letters[i];
        int count = shape_count(shape, letter->letter);
        if (count > 0) {
            json_array_append_new(parts, json_pack("{s:s#, s:o, s:s, s:i, s:i}", "letter",
                                                   &letter->letter, 1, "name",
                                                   json_of_text(arena, text_or(letter->name, NULL)),
                                                   "edge", edge_names[letter->edge], "weight",
                                                   letter->weight, "cells", count));
        }
    }
    return parts;
}

void json_add_shape(Arena *arena, const Shape *shape, json_t *object)
{
    const int *size = shape->size.along;
    json_t *planes = json_array();
    for (int z = 0; z < size[AXIS_Z]; z++) {
        ShapeView plane = shape_slice(shape, AXIS_Z, z);
        TextList rows = {0};
        for (int row = 0; row < plane.height; row++) {
            LIST_PUSH(arena, &rows, shape_view_row(arena, &plane, row));
        }
        json_array_append_new(planes, json_of_texts(arena, rows));
    }
    json_object_set_new(object, "cells",
                        json_pack("[i, i, i]", size[AXIS_X], size[AXIS_Y], size[AXIS_Z]));
    json_object_set_new(object, "volume", json_integer(shape_volume(shape)));
    json_object_set_new(object, "parts", json_of_parts(arena, shape));
    json_object_set_new(object, "planes", planes);
}

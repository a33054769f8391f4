#include "report/map/scale.h"

#include "base/unicode.h"

#include <inttypes.h>

enum {
    WALLS = 2,
    PADDING = 2, /* given up before a name is wrapped */
    WIDEST_BOX = 26,
};

static TextList wrapped_name(Arena *arena, Scale scale, const Room *room)
{
    return unicode_wrap(arena, unicode_printable(arena, room_label(arena, room)),
                        scale.box_width - WALLS);
}

Scale scale_for(Arena *arena, const Graph *graph, const int *rooms, int count, Scale most)
{
    int widest = clamp_int(most.box_width, NARROWEST_BOX, WIDEST_BOX);
    Scale scale = {NARROWEST_BOX, 1};
    for (int i = 0; i < count; i++) {
        const Room *room = &graph->rooms[rooms[i]];
        int width = unicode_width(room_label(arena, room)) + WALLS;
        scale.box_width = clamp_int(width + PADDING, scale.box_width, widest);
        if (width > widest && scale.name_rows < most.name_rows) {
            int rows = (int)wrapped_name(arena, scale, room).count;
            scale.name_rows = clamp_int(rows, scale.name_rows, most.name_rows);
        }
    }
    return scale;
}

int scale_widest_box(int columns, int width)
{
    return (width + GAP_WIDTH) / columns - GAP_WIDTH;
}

static int column_width(Scale scale)
{
    return scale.box_width + GAP_WIDTH;
}

static int row_height(Scale scale)
{
    return scale.name_rows + WALLS + GAP_HEIGHT;
}

Window scale_window(Scale scale, Extent cells)
{
    return (Window){cells.left * column_width(scale), cells.top * row_height(scale),
                    extent_width(cells) * column_width(scale) - GAP_WIDTH,
                    extent_height(cells) * row_height(scale) - GAP_HEIGHT};
}

/* A cell draws beyond its own box, and division rounds toward zero: hence the margins. */
Extent scale_cells(Scale scale, Window window)
{
    return (Extent){window.x / column_width(scale) - 2, window.y / row_height(scale) - 1,
                    (window.x + window.width) / column_width(scale) + 1,
                    (window.y + window.height) / row_height(scale)};
}

bool scale_cuts_name(Arena *arena, Scale scale, const Room *room)
{
    return (int)wrapped_name(arena, scale, room).count > scale.name_rows;
}

TextList scale_name(Arena *arena, Scale scale, const Room *room)
{
    TextList lines = wrapped_name(arena, scale, room);
    if ((int)lines.count > scale.name_rows) {
        int width = scale.box_width - WALLS;
        const char *ending = unicode_cut(arena, text_format(arena, "…#%" PRId64, room->id), width);
        const char **last = &lines.items[scale.name_rows - 1];
        const char *rest = text_format(arena, "%s %s", last[0], last[1]);
        size_t kept = unicode_fitting(rest, width - unicode_width(ending));
        *last = text_format(arena, "%.*s%s", (int)kept, rest, ending);
        lines.count = (size_t)scale.name_rows;
    }
    return lines;
}

#include "tui/widget/list_cursor.h"

#include "tui/draw.h"

static bool target_of(const ListCursor *cursor, Input input, int last, int *target)
{
    switch (input.action) {
    case ACTION_UP:
    case ACTION_PREVIOUS:
        *target = cursor->selected - 1;
        return true;
    case ACTION_DOWN:
    case ACTION_NEXT:
        *target = cursor->selected + 1;
        return true;
    case ACTION_PAGE_UP:
        *target = cursor->selected - cursor->height;
        return true;
    case ACTION_PAGE_DOWN:
        *target = cursor->selected + cursor->height;
        return true;
    case ACTION_HOME:
    case ACTION_END:
        *target = input.action == ACTION_HOME ? 0 : last;
        return true;
    case ACTION_POINT:
        *target = input.index;
        return true;
    default:
        return false;
    }
}

bool list_cursor_handle(ListCursor *cursor, Input input, size_t count)
{
    int target = 0;
    if (!target_of(cursor, input, (int)count - 1, &target)) {
        return false;
    }
    cursor->selected = clamp_int(target, 0, (int)count - 1);
    return true;
}

void list_cursor_fit(ListCursor *cursor, size_t count, int height)
{
    cursor->height = max_int(1, height);
    cursor->selected = clamp_int(cursor->selected, 0, (int)count - 1);
    cursor->top = clamp_int(cursor->top, cursor->selected - cursor->height + 1, cursor->selected);
    cursor->top = clamp_int(cursor->top, 0, (int)count - cursor->height);
}

void list_cursor_fit_scroll(ListCursor *cursor, size_t count, int height)
{
    cursor->height = max_int(1, height);
    cursor->selected = clamp_int(cursor->selected, 0, (int)count - cursor->height);
    cursor->top = cursor->selected;
}

Area list_cursor_row(Ui *ui, const ListCursor *cursor, Area area, int index)
{
    Area row = area_row(area, index - cursor->top);
    ui_hotspot(ui, row, ACTION_POINT, index);
    return row;
}

int list_cursor_end(const ListCursor *cursor, size_t count)
{
    return min_int((int)count, cursor->top + cursor->height);
}

void list_cursor_draw_marks(Ui *ui, const ListCursor *cursor, Area area, size_t count)
{
    Area edge = {area.x + area.width + 1, area.y, 1, area.height};
    if (cursor->top > 0) {
        draw_run(ui, area_row(edge, 0), "▲", TONE_STRONG);
    }
    if (list_cursor_end(cursor, count) < (int)count) {
        draw_run(ui, area_row(edge, area.height - 1), "▼", TONE_STRONG);
    }
}

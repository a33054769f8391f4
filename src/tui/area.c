#include "tui/area.h"

#include "base/common.h"

bool area_holds(Area area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Area area_row(Area area, int row)
{
    bool inside = row >= 0 && row < area.height;
    return (Area){area.x, area.y + row, inside ? area.width : 0, inside ? 1 : 0};
}

Area area_span(Area area, int offset, int width)
{
    return (Area){area.x + offset, area.y, clamp_int(width, 0, area.width - offset), area.height};
}

Area area_below(Area area, int rows)
{
    return (Area){area.x, area.y + rows, area.width, max_int(0, area.height - rows)};
}

Area area_top(Area area, int height)
{
    return (Area){area.x, area.y, area.width, clamp_int(height, 0, area.height)};
}

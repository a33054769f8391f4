/* Moving among a page's fields. */
#include "tui/form/field_page.h"

#include <stdlib.h>

enum {
    NARROW_LABEL_WIDTH = 28,
    NARROW_PROSE_ROWS = 4,
};

FieldPage field_page_of(Arena *arena, PageLayout layout)
{
    FieldPlace *column = ARENA_ARRAY(arena, FieldPlace, layout.count);
    int row = 0;
    for (size_t i = 0; i < layout.count; i++) {
        FieldId field = layout.places[i].field;
        bool is_checkbox = fields[field].type == TYPE_BOOL;
        column[i] = (FieldPlace){.label = fields[field].label,
                                 .field = field,
                                 .row = row,
                                 .x = NARROW_LABEL_WIDTH,
                                 .width = is_checkbox ? layout.places[i].width
                                                      : PAGE_WIDTH - NARROW_LABEL_WIDTH,
                                 .rows = min_int(layout.places[i].rows, NARROW_PROSE_ROWS)};
        row += column[i].rows;
    }
    return (FieldPage){.layout = layout, .wide = layout, .narrow = {column, layout.count, NULL}};
}

FieldId field_page_field(const FieldPage *page)
{
    return page->layout.places[page->focus].field;
}

static const char *text_to_edit(const Draft *draft, FieldId field)
{
    const char *planned = version_text(draft->work->arena, draft->plan.planned, field);
    return text_or(draft_typed(draft, field), draft->problems[field] ? "" : planned);
}

void field_page_focus(FieldPage *page, const Draft *draft, size_t index)
{
    page->focus = index;
    page->untouched = true;
    text_input_reset(&page->input, draft->arena, text_to_edit(draft, field_page_field(page)));
}

bool field_page_focus_field(FieldPage *page, const Draft *draft, FieldId field)
{
    for (size_t i = 0; i < page->layout.count; i++) {
        if (page->layout.places[i].field == field) {
            field_page_focus(page, draft, i);
            return true;
        }
    }
    return false;
}

void field_page_follow(FieldPage *page, const Draft *draft)
{
    FieldId field = field_page_field(page);
    if (!draft_typed(draft, field) &&
        !text_equal(text_to_edit(draft, field), text_input_text(&page->input))) {
        field_page_focus(page, draft, page->focus);
    }
}

/* The nearest field in one direction; rows count for more than columns. */
static size_t neighbour(const FieldPage *page, int down, int right)
{
    const FieldPlace *places = page->layout.places;
    size_t nearest = page->focus;
    int nearest_distance = INT32_MAX;
    for (size_t i = 0; i < page->layout.count; i++) {
        int rows = places[i].row - places[page->focus].row;
        int columns = places[i].label_x - places[page->focus].label_x;
        bool that_way = down ? rows * down > 0 : rows == 0 && columns * right > 0;
        int distance = abs(rows) * PAGE_WIDTH + abs(columns);
        if (that_way && distance < nearest_distance) {
            nearest = i;
            nearest_distance = distance;
        }
    }
    return nearest;
}

bool field_page_move(FieldPage *page, const Draft *draft, Input input)
{
    size_t count = page->layout.count;
    size_t target = 0;
    switch (input.action) {
    case ACTION_NEXT:
        target = (page->focus + 1) % count;
        break;
    case ACTION_PREVIOUS:
        target = (page->focus + count - 1) % count;
        break;
    case ACTION_UP:
    case ACTION_DOWN:
        target = neighbour(page, input.action == ACTION_DOWN ? 1 : -1, 0);
        break;
    case ACTION_LEFT:
    case ACTION_RIGHT:
        target = neighbour(page, 0, input.action == ACTION_RIGHT ? 1 : -1);
        break;
    case ACTION_POINT:
        target = (size_t)input.index;
        break;
    default:
        return false;
    }
    if (target != page->focus) {
        field_page_focus(page, draft, target);
    }
    return true;
}

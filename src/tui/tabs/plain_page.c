#include "tui/tabs/plain_page.h"

enum {
    LABEL_WIDTH = 18,
    HALF = 39,
    SHORT_VALUE_WIDTH = 20,
    CHECKBOX_WIDTH = 3,
    PROSE_ROWS = 4,
    FIELDS_IN_ONE_COLUMN = 14,
};

static bool needs_the_row(FieldId field)
{
    switch (fields[field].type) {
    case TYPE_TEXT:
        return field == F_NAME || field == F_SPECIAL || field == F_SKILLS || field == F_CLASSES ||
               fields[field].grammar == GRAMMAR_BONUSES;
    case TYPE_PROSE:
    case TYPE_LIST:
        return true;
    default:
        return false;
    }
}

static int width_of(FieldId field, bool paired)
{
    if (fields[field].type == TYPE_BOOL) {
        return CHECKBOX_WIDTH;
    }
    bool wide = needs_the_row(field) || (!paired && fields[field].type == TYPE_TEXT);
    return wide ? PAGE_WIDTH - LABEL_WIDTH : SHORT_VALUE_WIDTH;
}

PageLayout plain_page(Arena *arena, const FieldId *shown)
{
    size_t count = 0;
    while (shown[count]) {
        count++;
    }
    FieldPlace *places = ARENA_ARRAY(arena, FieldPlace, count);
    bool paired = count > FIELDS_IN_ONE_COLUMN;
    int next_row = 0;
    for (size_t i = 0; i < count; i++) {
        FieldId field = shown[i];
        bool beside = paired && i > 0 && places[i - 1].label_x == 0 &&
                      !needs_the_row(shown[i - 1]) && !needs_the_row(field);
        int x = beside ? HALF : 0;
        places[i] = (FieldPlace){.label = fields[field].label,
                                 .field = field,
                                 .row = beside ? places[i - 1].row : next_row,
                                 .label_x = x,
                                 .x = x + LABEL_WIDTH,
                                 .width = width_of(field, paired),
                                 .rows = fields[field].type == TYPE_PROSE ? PROSE_ROWS : 1};
        next_row = places[i].row + places[i].rows;
    }
    return (PageLayout){.places = places, .count = count};
}

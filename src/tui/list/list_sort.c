#include "tui/list/list.h"

#include "tui/widget/picker.h"

static bool is_sorted_by(const List *list, FieldId field)
{
    return field == list->sort && !list->by_match;
}

static void sort(Ui *ui, List *list, FieldId field, bool descending)
{
    list->sort = field;
    list->descending = descending;
    list->by_match = false;
    list_start(ui, list);
}

void list_sort_by(Ui *ui, List *list, FieldId field)
{
    sort(ui, list, field, is_sorted_by(list, field) && !list->descending);
}

void list_choose_sort(Ui *ui, List *list)
{
    Arena *arena = ui->work->arena;
    const ListShape *shape = &list->shape;
    ValueList options = {0};
    for (size_t i = 0; i < shape->columns.count; i++) {
        const ListColumn *column = &shape->columns.items[i];
        const char *label = text_format(arena, "%s%s", column->column.header,
                                        is_sorted_by(list, column->field) ? ", the other way" : "");
        LIST_PUSH(arena, &options, value_reference(column->field, label));
    }
    if (shape->sort_label) {
        LIST_PUSH(arena, &options, value_text(shape->sort_label));
    }
    Value chosen = value_number(list->sort);
    if (!picker_choose(ui, "Sort by", options, "", &chosen)) {
        return;
    }
    if (chosen.type == VALUE_NUMBER) {
        list_sort_by(ui, list, (FieldId)chosen.number);
    } else {
        sort(ui, list, shape->sort, shape->descending);
    }
}

/* A list screen's state, shared by the files of this folder. */
#pragma once

#include "tui/list/list_shape.h"
#include "tui/widget/record_cursor.h"
#include "tui/widget/search_bar.h"

enum {
    ACTION_FILTER = ACTION_OWN,
    ACTION_UNFILTER,
    ACTION_SORT,
    ACTION_SORT_BY, /* a click on the header of the field in `index` */
    ACTION_REVERSE,
    ACTION_COPY,
    ACTION_EDIT,
    ACTION_PLACE,
    ACTION_PLAY,
    ACTION_ENCOUNTER,
    ACTION_NPC,
    ACTION_MAP,
    ACTION_HISTORY,
    ACTION_IMPORT,
};

typedef struct {
    KindId kind;
    Arena *arena;
    ListShape shape;
    const Binding *bindings;
    SearchBar search;
    Assignments filters; /* a reference is given as @id */
    FieldId sort;
    bool descending;
    bool by_match; /* a search puts its best matches first, until the GM sorts them */
    RecordCursor records;
} List;

static inline bool list_is_searched(const List *list)
{
    return list->search.input.text.length > 0;
}

/* record_list.c: reads the list afresh, with the cursor at the top. */
bool list_start(Ui *ui, List *list);

/* list_keys.c */
const Binding *list_bindings(Arena *arena, const List *list, bool is_main);

/* list_draw.c */
void list_draw(Ui *ui, void *state);

/* list_sort.c: the field that it is already sorted by turns the order round. */
void list_sort_by(Ui *ui, List *list, FieldId field);
void list_choose_sort(Ui *ui, List *list);

/* list_filter.c */
void list_choose_filter(Ui *ui, List *list);
const char *list_filters_text(Ui *ui, const List *list);

/* list_add.c: asks what it must, and gives the id of the new record, or 0. */
int64_t list_add(Ui *ui, const List *list, const Record *selected);

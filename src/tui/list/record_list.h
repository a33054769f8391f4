/* The list of one kind of record: search, sort and filter it; open, add, copy and delete. */
#pragma once

#include "tui/ui.h"

/* The lists that are main screens. Each keeps its search, filters, order and cursor. */
typedef struct MainLists MainLists;

/* The list of this kind starts with its cursor on the record, if the id is not 0. */
MainLists *main_lists_new(KindId kind, int64_t id);
void main_lists_free(MainLists *lists);

/* Runs the list of the present section, which is one of the first four, until the GM leaves it. */
void main_lists_run(Ui *ui, MainLists *lists);

/* A list of any kind, over the present screen, until the GM goes back. */
void record_list_open(Ui *ui, KindId kind);

/* The list of one kind of record: search, sort and filter it; open, add, copy and delete. */
#pragma once

#include "tui/ui.h"

/* Over the present screen, until the GM goes back. */
void record_list_open(Ui *ui, KindId kind);

/* Deleting a record, after a question. It is written at once, as one undo step. */
#pragma once

#include "tui/ui.h"

/* A location takes its exits with it. */
void delete_after_asking(Ui *ui, KindId kind, int64_t id, const char *name);

/* Adding a record on the way to something else. Each is written at once, as one undo step, and
 * gives the new id; or 0 if the GM backs out, or is told why it was refused. */
#pragma once

#include "tui/ui.h"

/* `others` are its fields besides the name. */
int64_t add_named(Ui *ui, KindId kind, const char *name, Assignments others);
int64_t add_asking_name(Ui *ui, KindId kind, const char *title, Assignments others);

/* Asks for its name. Zone 0 is none. */
int64_t add_location(Ui *ui, const char *title, int64_t zone);

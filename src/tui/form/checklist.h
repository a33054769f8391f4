/* Ticks any number of a small kind's records. */
#pragma once

#include "tui/ui.h"

/* `ticked` holds names, in the order of their ticking. False if the GM backs out. */
bool checklist_run(Ui *ui, const char *title, KindId kind, TextList *ticked);

/* A document to read, over the whole screen. */
#pragma once

#include "tui/ui.h"

void pager_show(Ui *ui, const char *title, const Document *document);

/* The same, where printing it gives that record's handout. */
void pager_show_record(Ui *ui, const char *title, RecordLink record, const Document *document);

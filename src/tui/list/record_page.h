/* A record's stat block or sheet, as a list shows it. */
#pragma once

#include "tui/ui.h"

/* As much of its top as fits. */
void record_page_preview(Ui *ui, Area area, const Record *record);

/* Any record's, in the pager, where printing it gives its handout. */
void record_page_read(Ui *ui, KindId kind, int64_t id);

/* A monster's stat block, over the whole screen, with keys to place or edit the monster. */
void record_page_open(Ui *ui, int64_t monster_id);

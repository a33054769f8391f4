/* A record's stat block or sheet, as a list shows it. */
#pragma once

#include "tui/ui.h"

/* As much of its top as fits. */
void record_page_preview(Ui *ui, Area area, const Record *record);

/* A monster's stat block, over the whole screen, with keys to place or edit the monster. */
void record_page_open(Ui *ui, int64_t monster_id);

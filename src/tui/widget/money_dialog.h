#pragma once

#include "tui/ui.h"

/* Asks for a sum of 1 cp or more; and what it is for, unless `purpose` is NULL. That lives in the
 * work's arena, and is NULL if nothing was typed. False if the GM backs out. */
bool money_dialog(Ui *ui, const char *title, int64_t *sum_cp, const char **purpose);

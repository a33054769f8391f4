/* Questions about game time. Each asks again after an answer that it cannot read, and is false if
 * the GM backs out. */
#pragma once

#include "tui/ui.h"

/* Starts from the time that is passed in. */
bool dialog_time(Ui *ui, const char *title, const char *question, int64_t *time);

/* The same, but no text stands for `blank`, which may be BEFORE_ALL or AFTER_ALL. */
bool dialog_time_or(Ui *ui, const char *title, const char *question, int64_t blank, int64_t *time);

/* Enter alone takes the length that is passed in. */
bool dialog_duration(Ui *ui, const char *title, const char *question, int64_t *seconds);

/* Asks for a file's path, with Tab to complete it and ~ for the home folder. */
#pragma once

#include "tui/ui.h"

typedef bool (*PathUse)(Ui *ui, const void *context, const char *path);

/* Asks until `use` succeeds, showing why it did not. False if the GM backs out. */
bool path_dialog_run(Ui *ui, const char *title, const char *question, const char *suggested,
                     PathUse use, const void *context);

/* For a use that writes: refuses a database, and asks before any other file is replaced. */
bool path_dialog_may_write(Ui *ui, const char *title, const char *path);

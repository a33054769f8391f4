/* What `gmkit` offers when its campaign does not exist. */
#pragma once

#include "tui/ui.h"

/* The work has no open file, and is left with one unless the GM quits. A new campaign is made at
 * `path`, and the sample at `sample_path`; neither before it is chosen. */
void welcome_run(Ui *ui, const char *path, const char *sample_path);

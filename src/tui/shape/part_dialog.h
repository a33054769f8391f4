/* Adding, changing and removing the parts of a shape. Each leaves the brush on what it made. */
#pragma once

#include "tui/shape/workbench.h"

void part_add(Ui *ui, Workbench *bench);

/* These act on the brush's part. */
void part_change(Ui *ui, Workbench *bench);
void part_remove(Ui *ui, Workbench *bench);

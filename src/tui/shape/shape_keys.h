/* What the keys do to a workbench. */
#pragma once

#include "tui/shape/workbench.h"

extern const Binding shape_viewer_bindings[];
extern const Binding shape_editor_bindings[];

/* Moving and turning, which change nothing. False for any other input. */
bool shape_keys_look(Workbench *bench, Input input);

/* Those, and all that changes the shape. */
void shape_keys_edit(Ui *ui, Workbench *bench, Input input);

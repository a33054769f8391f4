/* The editor of a shape's drawing, over its form. */
#pragma once

#include "tui/form/form_state.h"

/* Each change is an edit of the form's draft, which guards it as it does typing. */
void shape_editor_open(Ui *ui, Form *form);

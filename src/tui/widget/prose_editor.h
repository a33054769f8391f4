/* A long text, over the whole screen. */
#pragma once

#include "tui/widget/text_input.h"

/* Edits `input` in place until Esc, and calls `changed` after each change to its text.
 * Ctrl-S returns too, and the screen below then gets ACTION_SAVE. */
void prose_editor_run(Ui *ui, const char *title, TextInput *input,
                      void (*changed)(Ui *ui, void *context), void *context);

/* The GM's own editor, for long text. */
#pragma once

#include "tui/ui.h"

/* Runs $VISUAL, or else $EDITOR, nano or vi. True if the text changed; the new text lives in the
 * work's arena. If the editor fails, a message says so and the text stays. */
bool external_editor_run(Ui *ui, const char **text);

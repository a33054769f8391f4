/* Reading typed lines: with editing, history and completion at a terminal, else plainly. */
#pragma once

#include "base/text.h"

typedef struct LineEditor LineEditor;

/* Gives the words that the last word of `line` could become. */
typedef TextList (*Completer)(Arena *arena, const char *line, void *context);

LineEditor *line_editor_new(Completer complete, void *context);
void line_editor_free(LineEditor *editor);

/* Without its line end, and lasting until the next call. NULL once the input has ended. */
const char *line_editor_read(LineEditor *editor, const char *prompt);

/* The lines that a TextInput's text falls into. Only text_input.c includes this. */
#pragma once

#include "tui/widget/text_input.h"

/* The offset at a column of the line that starts at `start`, or that line's end. */
size_t text_line_offset(const TextInput *input, size_t start, int column);

/* The end of the cursor's line. */
size_t text_line_end(const TextInput *input);

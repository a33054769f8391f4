/* Text being typed, on one line or many. It owns the text, so no resize can lose any. */
#pragma once

#include "tui/ui.h"

typedef struct {
    Buffer text;
    size_t cursor; /* a byte offset */
    int width;     /* that it was last wrapped to */
} TextInput;

/* With the cursor at the end. */
void text_input_reset(TextInput *input, Arena *arena, const char *text);
const char *text_input_text(const TextInput *input);
void text_input_insert(TextInput *input, int32_t character);

/* Typing, erasing and moving along the line. False for any other input. */
bool text_input_handle(TextInput *input, Input event);

/* Among wrapped lines: up, down, home and end. False if there is no line that way. */
bool text_input_move_in_lines(TextInput *input, Action action);

/* Both scroll to keep the cursor in view, and place the terminal's cursor. */
void text_input_draw(Ui *ui, const TextInput *input, Area area, Style style);
void text_input_draw_lines(Ui *ui, TextInput *input, Area area, Style style);

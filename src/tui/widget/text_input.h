/* Text being typed, on one line or many. It owns the text, so no resize can lose any. */
#pragma once

#include "tui/ui.h"

/* Exchanging a stretch of the text for `other` undoes a change, and doing so again redoes it. */
typedef struct {
    size_t start;
    size_t length;
    const char *other;
} TextChange;

typedef struct {
    Buffer text;
    size_t cursor;  /* a byte offset */
    size_t changes; /* grows whenever the text changes */

    LIST(TextChange) history;
    size_t undone; /* how many, at the end of the history */
    bool in_word;  /* the next letter joins the last change */

    /* Of wrapped lines, as they were last drawn. Text on one line has no width. */
    int width;
    int height;
    int top;
    bool more_below;
    int column; /* that a run of moves up and down began in, or -1 */
} TextInput;

/* With the cursor at the end, and nothing to undo. */
void text_input_reset(TextInput *input, Arena *arena, const char *text);
const char *text_input_text(const TextInput *input);
void text_input_insert(TextInput *input, int32_t character);

/* Changes the whole text in a way that the GM can undo. */
void text_input_replace(TextInput *input, const char *text);

/* Typing, pasting, erasing, undoing and moving along the text. False for any other input. */
bool text_input_handle(TextInput *input, Input event);

/* Among wrapped lines: up, down, home and end. False if there is no line that way. */
bool text_input_move_in_lines(TextInput *input, Action action);

/* Among wrapped lines: a page up or down. False for any other action. */
bool text_input_turn_page(TextInput *input, Action action);

/* Both scroll to keep the cursor in view, and place the terminal's cursor. A click on what they
 * draw is an input for text_input_handle. */
void text_input_draw(Ui *ui, const TextInput *input, Area area, Style style);
void text_input_draw_lines(Ui *ui, TextInput *input, Area area, Style style);

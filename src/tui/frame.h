/* What every screen shares: the header, the bar of sections, the main box and the footer. */
#pragma once

#include "tui/draw.h"

/* Each kind of record has a colour of its own, for the frame of its list and its form. */
Tone tone_of_kind(KindId kind);

enum {
    FRAME_NOTE_ROWS = 2
};

typedef struct {
    const char *title;
    Tone tone;
    const char *note; /* may be NULL */
    Tone note_tone;
} Frame;

/* The header, on a main screen the bar of sections, and the main box. The last rows of the box show
 * the message, or else the note; what is left above them is returned. */
Area draw_frame(Ui *ui, Frame frame);

void draw_footer(Ui *ui, const Binding *bindings);

/* Shows at once, in place of the footer, why the program is not answering. It reads no file. */
void draw_busy(Ui *ui, const char *text);

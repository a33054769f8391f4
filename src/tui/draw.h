/* Text, boxes and the frame that every screen shares. Nothing is drawn outside the given area. */
#pragma once

#include "tui/ui.h"

bool area_holds(Area area, int x, int y);

/* One row of an area, and a stretch of a row. Both are cut to fit inside it. */
Area area_row(Area area, int row);
Area area_span(Area area, int offset, int width);

/* What is left of an area under its first rows. */
Area area_below(Area area, int rows);

/* Each fills the first row of the area, cutting the text short if it must. */
void draw_text(Ui *ui, Area area, const char *text, Style style);
void draw_right(Ui *ui, Area area, const char *text, Style style);

/* Draws at the start of the area, and returns what is left of it. */
Area draw_run(Ui *ui, Area area, const char *text, Style style);
Area draw_runs(Ui *ui, Area area, Runs runs, Style added);

void draw_wrapped(Ui *ui, Area area, const char *text, Style style);

/* Returns the inside, cleared and with a margin. */
Area draw_box(Ui *ui, Area area, const char *title, Tone tone);

/* A box in the middle of the terminal, whose inside is as near this size as there is room for. */
Area draw_dialog_box(Ui *ui, const char *title, int width, int height);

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

/* A table's columns have the widths that they are given, and those of width 0 share the rest. */
void draw_header_row(Ui *ui, Area row, const Column *columns, size_t count);
void draw_cells(Ui *ui, Area row, const Column *columns, size_t count, const char *const *cells,
                Style style);

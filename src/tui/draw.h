/* Text, boxes and rows of cells. Nothing is drawn outside the given area. */
#pragma once

#include "tui/ui.h"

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

/* A table's columns have the widths that they are given, and those of width 0 share the rest. */
void draw_header_row(Ui *ui, Area row, const Column *columns, size_t count);
void draw_cells(Ui *ui, Area row, const Column *columns, size_t count, const char *const *cells,
                Style style);

/* Finding words in laid-out lines, without regard to case or accents. */
#pragma once

#include "report/layout.h"
#include "tui/ui.h"

typedef LIST(int) LineNumbers;

LineNumbers document_search(Arena *arena, Lines lines, const char *words);

/* Draws over the places where the words are, in a line that has been drawn in this row. */
void document_mark_matches(Ui *ui, Area row, Runs line, const char *words, Style style);

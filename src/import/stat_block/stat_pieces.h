/* Cuts the text of one stat block at its labels. */
#pragma once

#include "import/stat_block/stat_label.h"

typedef struct {
    const StatLabel *label; /* NULL for text that has none */
    StatSection section;
    const char *text; /* with its line breaks */
} StatPiece;

typedef LIST(StatPiece) StatPieces;

/* Takes what stat_lines_join gives. All of it is in the pieces, but for labels and headings. */
StatPieces stat_pieces_cut(Arena *arena, const char *text);

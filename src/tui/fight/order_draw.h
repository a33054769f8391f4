/* The tracker's table: everybody in the order of their turns. */
#pragma once

#include "tui/fight/board.h"

/* The rows that it takes at this width, with its header and with no condition cut short. */
int order_height(Arena *arena, const Board *board, int width);

void order_draw(Ui *ui, Board *board, Area area);

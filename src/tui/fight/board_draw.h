/* The tracker's screen: the order, the selected fighter's stat block, and the end of the log. */
#pragma once

#include "tui/fight/board.h"

void board_draw(Ui *ui, Board *board);

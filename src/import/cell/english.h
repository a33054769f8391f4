/* Lists of the game's terms, put into the English and the feet that the rules are written in. */
#pragma once

#include "import/cell/reader.h"

/* "vol 15 m (bonne)" becomes "fly 50 ft. (good)". A phrase with an unknown word in it stays whole,
 * and so does a phrase of an English file. */
const char *cell_in_english(CellReader *reader, WordGroup group, const char *text);

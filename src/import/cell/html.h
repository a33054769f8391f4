/* HTML reduced to the text that a browser would show. */
#pragma once

#include "base/text.h"

/* Blocks become lines. Text without a known tag or entity, such as "a < b" or "<name>", comes back
 * as the same pointer. */
const char *html_to_text(Arena *arena, const char *html);

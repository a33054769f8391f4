/* UTF-8 as people read it: characters, columns, and names that match without case or accents. */
#pragma once

#include "base/text.h"

bool unicode_is_valid(const char *text, size_t length);

/* Lower case, without accents, with plain apostrophes and single spaces: what names match by. */
char *unicode_fold(Arena *arena, const char *text);

/* One line that is safe for a terminal: line breaks and tabs become spaces, and other control
 * characters and broken bytes become U+FFFD. */
char *unicode_printable(Arena *arena, const char *text);

/* The same, but line breaks stay. */
char *unicode_printable_lines(Arena *arena, const char *text);

/* The offset of the character after or before `offset`. A letter and its accents are one. */
size_t unicode_next(const char *text, size_t offset);
size_t unicode_previous(const char *text, size_t offset);

/* What all of the words start with; there must be one at least. No character is split. */
char *unicode_shared_start(Arena *arena, TextList words);

/* Terminal columns, once made printable. */
int unicode_width(const char *text);
int unicode_width_of(const char *text, size_t length);

/* How many bytes of `text` fit in `width` columns. */
size_t unicode_fitting(const char *text, int width);

/* Printable text of at most `width` columns, ending in an ellipsis if it was cut. */
char *unicode_cut(Arena *arena, const char *text, int width);

/* How many bytes the first line of `text` takes when it is wrapped, with the space or line break
 * that ends it. Only empty text gives 0. */
size_t unicode_line_length(const char *text, int width);

/* Printable lines of at most `width` columns. There is always at least one. */
TextList unicode_wrap(Arena *arena, const char *text, int width);

void unicode_encode(Buffer *buffer, int32_t code_point);

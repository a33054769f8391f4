/* What the writers of HTML and SVG share. */
#pragma once

#include "report/document.h"

/* Adds anybody's text as text. It is safe between tags, and in a quoted attribute. */
void markup_add_text(Buffer *out, const char *text);

/* Adds <tag class="style">text</tag>. The style is the program's own, and may be NULL. */
void markup_add_element(Buffer *out, const char *tag, const char *style, const char *text);
void markup_open(Buffer *out, const char *tag, const char *style);

/* The class that colours a tone; NULL for TONE_PLAIN. */
const char *markup_tone(Tone tone);

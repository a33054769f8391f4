/* A document as Markdown, in which no user's text is markup. */
#pragma once

#include "report/document.h"

const char *markdown_of(Arena *arena, const Document *document);

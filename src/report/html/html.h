/* A document as one web page, which has no scripts and needs no other file. */
#pragma once

#include "report/document.h"

const char *html_of(Arena *arena, const Document *document);

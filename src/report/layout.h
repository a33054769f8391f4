/* A document as lines of a fixed width, for standard output and the forms alike. */
#pragma once

#include "report/document.h"

typedef LIST(Runs) Lines;

/* All the text in the result is printable. */
Lines layout_document(Arena *arena, const Document *document, int width);

typedef struct {
    RecordLink link;
    int first; /* of its lines */
    int end;   /* the line after its last */
} PlacedLink;

typedef LIST(PlacedLink) PlacedLinks;

/* The same, and where the document's links fell, from the top down. */
Lines layout_with_links(Arena *arena, const Document *document, int width, PlacedLinks *links);

/* With terminal colour codes, if asked. */
const char *layout_to_text(Arena *arena, Lines lines, bool colored);

/* What a row of anything but a bestiary asks for, checked against the campaign. */
#pragma once

#include "import/importer.h"

typedef struct {
    Assignments assignments; /* each is sound in itself, with ids for references */
    Record *template;        /* the monster or gear that it names, or NULL */
    bool is_copy;            /* it starts from the template, and does not merely point at it */
    const char *container;   /* by name, since it may come later in the file */
    int wounds;
} Intent;

/* What cannot be used is left out, with a remark. For a row of the file in hand, a zone that is
 * missing is added. It fails if the row has neither a name nor a template. */
bool intent_of(Importer *importer, const Recipe *recipe, Row *row, Intent *intent);

/* The record to start from, for anything but a copy of a monster. */
Record *intent_draft(Arena *arena, KindId kind, const Intent *intent);

/* A record, or the one that a row would make, as text that can be compared field by field. Each
 * text is also the one that assigns the value. */
#pragma once

#include "import/write/intent.h"

typedef struct {
    const Record *record;
    /* What is only worked out is blank. A character's F_HP holds its wounds instead, and an item's
     * F_CONTAINER a folded name. */
    const char *texts[FIELD_COUNT];
} Facts;

bool facts_of_record(Work *work, KindId kind, int64_t id, Facts *facts);

/* Of a record about which nothing is said. */
Facts facts_of_nothing(Arena *arena, KindId kind);

bool facts_of_row(Importer *importer, const Recipe *recipe, Row *row, Facts *facts);

static inline bool facts_agree(const Facts *a, const Facts *b, FieldId field)
{
    return text_equal(a->texts[field], b->texts[field]);
}

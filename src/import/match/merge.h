/* Brings a row's changes into the record that it made before. Three versions are compared: what
 * the file said then, what it says now, and what the campaign has. The GM's edits always stay. */
#pragma once

#include "import/match/export_base.h"
#include "import/match/facts.h"

/* A record, with what its file said of it. */
typedef struct {
    int64_t id;
    Facts facts;
    bool was_imported;
    bool has_changed;    /* already, for the row in hand */
    EarlierSheet *sheet; /* these two are NULL if it has no origin that this file can be held to */
    Row *old_row;
    Facts old_facts;
    TextList exported; /* while an export is read: its export_row */
} Counterpart;

bool counterpart_load(Importer *importer, int64_t id, Counterpart *counterpart);

/* Concludes or rejects the row. `facts` are the row's. */
bool merge_row(Importer *importer, Row *row, const Facts *facts, const Counterpart *counterpart);

/* The same, where neither has been looked at yet. */
bool merge_row_into(Importer *importer, Row *row, int64_t id);

/* How an import went, for people. */
#pragma once

#include "import/import.h"
#include "report/document.h"

/* Such as "Imported 12 monsters from a.csv; 3 updated." A trial says what it would do. */
const char *summary_headline(Arena *arena, const Source *source, const ImportResult *result,
                             bool is_trial);

/* Which column went where. */
void summary_add_columns(Document *document, const Source *source);

/* The rejected rows and the warnings, with at most so many groups of each. */
void summary_add_notes(Document *document, const ImportResult *result, size_t groups_shown);

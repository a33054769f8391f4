/* What columns mean, going by their headers and a few of their cells. */
#pragma once

#include "import/file/file_row.h"
#include "import/header/alias.h"

/* The language of the headers: en, fr, de, es or pt. */
const char *columns_language(Arena *arena, const AliasTable *aliases, FileColumns columns);

/* Fills in columns that have only their headers. `samples` may be empty. */
void columns_guess(Arena *arena, const AliasTable *aliases, const char *language, FileRows samples,
                   FileColumns columns);

/* The same for an export, whose headers are keys. */
void columns_match_keys(Arena *arena, KindId kind, FileColumns columns);

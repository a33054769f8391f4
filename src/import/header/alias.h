/* The headers that a kind's files may have: its keys and labels, and aliases/headers.csv. */
#pragma once

#include "import/header/column.h"

/* Of two columns that could mean the same, the one that comes first here does. */
typedef enum {
    RANK_BEST, /* better even than the field's own key */
    RANK_KEY,
    RANK_USUAL,
    RANK_TAIL, /* adds to an earlier column, and is nothing without one */
    RANK_PART, /* shares its field with other columns */
    RANK_WEAK,
    RANK_LAST,
} AliasRank;

/* What a column's cells must be like, for its header to be believed. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_WORDS,    /* not all bare numbers */
    NEEDS_NUMBERS,  /* most start with one */
    NEEDS_NO_FLAGS, /* not all 0 or 1 */
    NEEDS_SPEEDS,   /* steps of 5 ft. */
    NEEDS_INITIALS, /* such as P or S */
    NEEDS_JSON,
} AliasNeed;

typedef struct {
    const char *key; /* see header_key */
    Meaning meaning; /* none, for a header that is known to be no field */
    const char *language;
    AliasRank rank;
    AliasNeed need;
    const char *joint; /* or NULL, to leave it to meaning_joint */
} Alias;

typedef LIST(Alias) Aliases;

typedef struct AliasTable AliasTable;

/* It lives in the arena. */
const AliasTable *alias_table_load(Arena *arena, KindId kind);
KindId alias_table_kind(const AliasTable *table);

typedef enum {
    LIKE_SAME,
    LIKE_WORDIER, /* as "Total AC" is to "AC" */
    LIKE_GUESSED,
} Likeness;

typedef struct {
    Aliases aliases; /* all with one key, by rank */
    Likeness likeness;
} AliasMatch;

/* Looks past units, numbering, plurals, words such as "total", and at last remarks in brackets. */
AliasMatch alias_find(Arena *arena, const AliasTable *table, const char *header);

/* The aliases that the header misspells, in English or this language, if they agree. */
AliasMatch alias_find_misspelt(Arena *arena, const AliasTable *table, const char *header,
                               const char *language);

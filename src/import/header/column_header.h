/* A header as words, whatever its case, spacing, punctuation and accents. */
#pragma once

#include "import/header/column.h"

enum {
    HEADER_BYTES_MAX = 80 /* longer text is never matched */
};

/* "BaseAtk_2 (Élan)" is base, atk, 2 and elan. */
TextList header_words(Arena *arena, const char *header);

/* The words run together: what headers match by. */
const char *header_key(Arena *arena, const char *header);
bool header_equal(Arena *arena, const char *a, const char *b);

bool header_word_is_unit(const char *word);

/* The unit that the header names, if it suits the meaning; or NULL. */
const char *header_unit(Arena *arena, const char *header, Meaning meaning);

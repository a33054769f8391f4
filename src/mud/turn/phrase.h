/* What a player calls something: "dag", "2.goblin", "all", "all.coin", "5 gold". */
#pragma once

#include "base/text.h"

typedef struct {
    const char *key; /* folded; "" for plain `all` */
    TextList words;
    int ordinal; /* from 1; or 0 where none was given */
    int count;   /* or 0 */
    bool is_all;
} Phrase;

Phrase phrase_read(Arena *arena, const char *text);

/* Plain `all`, rather than `all.coin`. */
static inline bool phrase_is_everything(const Phrase *phrase)
{
    return phrase->is_all && phrase->words.count == 0;
}

typedef enum {
    FITS_NOT,
    FITS_KEYWORD,
    FITS_PART,
    FITS_WHOLLY,
} Fit;

/* Each word must start a word of the name, or failing that of the keywords, which may be NULL. */
Fit phrase_fit(Arena *arena, const Phrase *phrase, const char *name, const char *keywords);

/* Of candidates that fit so well, the one that is meant: the best, or the Nth. -1 if none is. */
int phrase_pick(const Phrase *phrase, const Fit *fits, size_t count);

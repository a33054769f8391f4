/* The words of aliases/words.csv, in five languages. A word matches whatever its case, accents,
 * spaces and hyphens. */
#pragma once

#include "base/text.h"

/* The names of the groups are in words.c, and what each holds is in docs/import/cells.md. */
typedef enum {
    WORDS_ALIGNMENT,
    WORDS_ANSWER,
    WORDS_BLANK,
    WORDS_CLASS,
    WORDS_COIN,
    WORDS_CREATURE_TYPE,
    WORDS_DAMAGE_TYPE,
    WORDS_DIRECTION,
    WORDS_DOOR,
    WORDS_GENDER,
    WORDS_HEDGE,
    WORDS_ITEM_TYPE,
    WORDS_JOINT,
    WORDS_LABEL,
    WORDS_LENGTH,
    WORDS_LIGHTING,
    WORDS_MONTH,
    WORDS_MOVEMENT,
    WORDS_OTHER_TYPE,
    WORDS_PLAYER,
    WORDS_RACE,
    WORDS_SIDE,
    WORDS_SIZE,
    WORDS_SLOT,
    WORDS_TERM,
    WORDS_THING,
    WORDS_WEIGHT,
    WORDS_GROUP_COUNT,
} WordGroup;

enum {
    ENGLISH = 0,
    LANGUAGE_COUNT = 5,
};

/* Their codes, in the order of the file's columns. Ended by NULL. */
extern const char *const languages[LANGUAGE_COUNT + 1];

typedef struct Words Words;

/* With room for `extra` calls of words_add. */
Words *words_load(Arena *arena, size_t extra);

/* Adds an English word, in place of any that is spelt alike. */
void words_add(Arena *arena, Words *words, WordGroup group, const char *word, const char *means);

/* Whose words to try first. Languages disagree: CB is chaotic good in French and chaotic evil in
 * German. English comes next, and then the other languages if they agree. */
typedef struct {
    Arena *arena;
    const Words *words;
    const char *language;
} Dictionary;

/* What the whole text means, or NULL. */
const char *words_find(Dictionary dictionary, WordGroup group, const char *text);

/* What the longest phrase at the cursor means, or NULL. The cursor then moves past it. */
const char *words_scan(Dictionary dictionary, WordGroup group, const char **at);

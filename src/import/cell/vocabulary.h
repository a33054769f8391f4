/* The campaign's short lists of names (sizes, types, alignments, genders, races, classes, slots and
 * directions), and the other words for them, in memory. Once loaded, threads may share it. */
#pragma once

#include "db/db.h"
#include "import/cell/words.h"
#include "model/kind.h"

typedef struct Vocabulary Vocabulary;

/* It lives in the work's arena. */
bool vocabulary_load(Work *work, const Vocabulary **vocabulary);

bool vocabulary_covers(KindId kind);

/* By the record's own name, as cell_parse gives it. */
bool vocabulary_find(const Vocabulary *vocabulary, KindId kind, const char *name, Value *found);

const Words *vocabulary_words(const Vocabulary *vocabulary);

/* The group that holds the words for a covered kind. */
WordGroup vocabulary_group(KindId kind);

/* A record as the cells of an export: all that it takes to make the record again. */
#pragma once

#include "model/creature/character.h"

/* By the word that `import` and `export` use, such as "bestiary" or "exits". */
bool export_kind_find(const char *word, KindId *kind);
const char *export_kind_word(KindId kind);

/* Those words, in an order in which a campaign's files can be imported; ended by NULL. */
extern const char *const export_kind_words[];

TextList export_headers(Arena *arena, KindId kind);

/* `character` is NULL for the other kinds. */
bool export_load(Work *work, KindId kind, int64_t id, Record **record, Character **character);

/* A reference is just its name here. */
const char *export_cell(Arena *arena, const Record *record, const Character *character,
                        FieldId field);

/* Its name, with its id if the name alone would not find it; or "" for null. */
bool export_reference(Work *work, KindId kind, Value record, const char **cell);

/* One cell for each header. They are not yet quoted, nor guarded against formulas. */
bool export_row(Work *work, KindId kind, int64_t id, TextList *cells);

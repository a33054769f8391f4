/* Cutting a typed line into its parts. */
#pragma once

#include "base/text.h"

/* Cuts "gold from chest" at the first of these words. False, with `after` NULL, without one. */
bool words_cut_at(Arena *arena, const char *text, const char *words, const char **before,
                  const char **after);

/* "gold chest" is "gold from chest", as old hands type it. False if there is only one word. */
bool words_cut_at_last(Arena *arena, const char *text, const char **before, const char **after);

/* Its first word, or what is in quotes at its start; `rest` is what follows. */
const char *words_first(Arena *arena, const char *text, const char **rest);

/* As a shell would cut them, so that a value can hold spaces: name="Old Mill". */
TextList words_unquoted(Arena *arena, const char *text);

/* The words before the first FIELD=VALUE. A later word without = goes on the value before it. */
const char *words_split_assignments(Arena *arena, const char *text, TextList *assigned);

/* The fields whose values are picked from a list instead of typed. */
#pragma once

#include "tui/form/draft.h"

bool field_is_picked(FieldId field);

/* A value as a pick list words it: "main hand" for main_hand. */
const char *field_picked_words(Arena *arena, FieldId field, const char *text);

/* Asks, and puts the answer in the draft. `search` is what the GM has typed so far. */
void field_pick(Ui *ui, Draft *draft, FieldId field, const char *search);

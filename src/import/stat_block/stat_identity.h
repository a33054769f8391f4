/* The lines under a stat block's title, which have no labels: "Male dwarf warrior 2" and
 * "LN Medium humanoid (dwarf)". The campaign's own names tell their parts apart. */
#pragma once

#include "import/stat_block/stat_cells.h"

typedef struct {
    ValueList alignments;
    ValueList sizes;
    ValueList types;
    ValueList genders;
    ValueList races;
    ValueList classes;
} IdentityWords;

bool identity_words_load(Work *work, IdentityWords *words);

/* Whether the line is like "LN Medium humanoid (dwarf)". */
bool identity_is_type_line(const IdentityWords *words, const char *line);

/* Takes all the unlabelled text of the opening, with its line breaks. */
void identity_read(const IdentityWords *words, const char *text, StatCells *cells);

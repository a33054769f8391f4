#pragma once

#include "db/db.h"

#define NO_PARTY "there is no party: no PC is both alive and present"

/* The PCs that are neither absent nor dead, as references. */
bool party_load(Work *work, ValueList *members);

/* The character that the text means; or the party, for "party" if nobody is called that. */
bool party_or_character(Work *work, const char *text, ValueList *characters);

/* A recap, as a tale to read out and as data. */
#pragma once

#include "model/recap/recap.h"
#include "report/table.h"

#define RECAP_NAME "recap"
#define RECAP_TITLE "Recap"
#define RECAP_ABOUT "Where the party went, whom it met, what it gained and missed"

void view_recap(const Recap *recap, Document *document);

json_t *json_of_recap(Arena *arena, const Recap *recap);

/* The same as rows, for CSV. */
Table recap_rows(Arena *arena, const Recap *recap);

/* The foes or the party of a fight; with a fate, only those that met it. */
TextList recap_fighter_names(Arena *arena, const RecapFight *fight, bool foes, const char *fate);

/* "Rope", "Torch ×3 (3 cp)", "12 gp (the inn)" or "35 gp". */
const char *recap_gain_text(Arena *arena, const RecapGain *gain);

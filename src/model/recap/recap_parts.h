/* The steps of recap_load, in their order. */
#pragma once

#include "model/recap/recap.h"

bool recap_load_stops(Work *work, Recap *recap);

/* Needs the fights. It gives the ids of those who were met, and notes those who just were not. */
bool recap_load_company(Work *work, Recap *recap, ValueList *met);

/* What still waits in the places where the party has been. */
bool recap_load_missed(Work *work, Recap *recap, ValueList met);

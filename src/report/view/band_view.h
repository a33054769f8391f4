/* A proposed encounter. */
#pragma once

#include "model/world/encounter.h"
#include "report/document.h"
#include "report/json.h"
#include "rules/generate/band.h"

/* "Ogre and 3 Orc" */
const char *view_band_names(Arena *arena, const Band *band);

bool view_band(Work *work, const Band *band, EncounterRating rating, Document *document);
json_t *json_of_band(Arena *arena, const Band *band, EncounterRating rating);

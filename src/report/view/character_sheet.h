/* A PC as a sheet for the table, with boxes and room for a pencil. Only HTML lays it out so. */
#pragma once

#include "model/creature/character.h"
#include "report/document.h"

/* The character must have been derived. */
bool character_sheet_add(Work *work, const Character *character, Document *document);

/* Maps for HTML: a drawing of each level, in sheets that fit a page, and a legend. */
#pragma once

#include "report/map/plan.h"

/* The rooms must be numbered. Every exit is either a corridor, or in words under its sheet. */
void map_to_figures(const MapPlan *plan, Document *document);

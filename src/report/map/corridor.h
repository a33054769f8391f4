/* The last word on what is drawn: a link becomes a line only if it runs true and clear. */
#pragma once

#include "report/map/plan.h"

/* Both of the link's rooms must be on the plan's grid. Does nothing if there is no such line. */
void corridor_lay(MapPlan *plan, int link);

/* The special qualities that a fight on dry, open ground has no need to know of. */
#pragma once

#include <stdbool.h>

/* Whether this part of a stat block's list is one, such as "amphibious" or "track +2". */
bool quality_is_peaceful(const char *quality);

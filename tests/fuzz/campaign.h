/* The sample adventure, for targets that need a campaign. */
#pragma once

#include "db/db.h"

/* On a copy that all inputs share, so what is written must be rolled back. Its rules are loaded. */
Work sample_work(Error *error);

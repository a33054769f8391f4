/* Makes a campaign file, filling it from sample_data/. */
#pragma once

#include "db/db.h"

typedef enum {
    CONTENT_RULES,
    CONTENT_BESTIARY,  /* and the starter bestiary */
    CONTENT_ADVENTURE, /* and the sample adventure too */
} Content;

/* Never overwrites, and leaves no file behind on a failure or a dry run. The work must have no
 * open file, and is left without one. */
bool new_campaign(Work *work, const char *path, Content content, bool dry_run);

/* Whether the open campaign began as the sample. */
bool campaign_is_sample(Work *work, bool *is_sample);

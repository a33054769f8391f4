/* Bringing a file from an older release up to this one. */
#pragma once

#include "db/db.h"

/* Runs the migrations that the file lacks, and if an older SHEET_EDITION worked its characters out,
 * does so again, holding every typed number. The file is backed up first and changes in one
 * transaction. A read-only file stays as it is, and work->db becomes an upgraded copy of it. */
bool upgrade_if_old(Work *work);

/* The same without a backup, for a campaign that is nobody's file. */
bool upgrade_run(Work *work);

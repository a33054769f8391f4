/* What happened while the clock moved on. */
#pragma once

#include "model/time/trail.h"
#include "report/document.h"
#include "report/json.h"

/* The comings, goings and meetings with the party after `before`, up to now. Fills whichever of the
 * two is not NULL; the array is the caller's to release. */
bool happenings_tell(Work *work, int64_t before, json_t **json, Document *document);

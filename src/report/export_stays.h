/* Stays and routines as CSV that imports again. */
#pragma once

#include "report/export.h"

/* As export_lines. The listing may choose one character, and nothing else. */
bool export_stays(Work *work, const Listing *listing, ExportSink sink, void *context,
                  int64_t *count);

/* Records as CSV that imports again, written one at a time. Both need a read transaction. */
#pragma once

#include "model/listing/listing.h"

/* Takes one line of the CSV, which lives only during the call. */
typedef bool (*ExportSink)(Work *work, void *context, const char *line);

bool export_lines(Work *work, const Listing *listing, ExportSink sink, void *context,
                  int64_t *count);

/* The file appears whole or not at all. It replaces any other, but for a database. */
bool export_to_file(Work *work, const Listing *listing, const char *path, int64_t *count);

/* "Exported 3 monsters to beasts.csv." */
const char *export_summary(Arena *arena, KindId kind, int64_t count, const char *path);

/* What must hold of any file that is imported, whether it is CSV or stat blocks. */
#pragma once

#include "harness.h"

#include "import/source.h"

/* Takes the file through decoding, sniffing, headers and cells. If it `writes`, the importer then
 * adds its rows to the sample, and they are rolled back. */
void check_import(Input file, SourceRequest request, bool writes);

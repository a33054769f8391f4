/* Settles the rows that wait: each is merged into the likeliest record of its name, or added. */
#pragma once

#include "import/importer.h"

/* It moves the progress on to `until`. */
bool pairing_settle(Importer *importer, double until);

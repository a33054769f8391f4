/* Warnings about a file as a whole, judged by its header and its first rows. */
#pragma once

#include "import/importer.h"

bool advice_give(Importer *importer);

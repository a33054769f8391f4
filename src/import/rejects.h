/* The rejected rows, as a file to mend and import. */
#pragma once

#include "import/import.h"

/* Refuses the file that is being imported, and any campaign. */
bool rejects_check_path(Work *work, const Source *source, const char *path);

/* The header and those rows, just as the file has them, but in UTF-8. */
bool rejects_write(Work *work, const Source *source, const ImportResult *result, const char *path);

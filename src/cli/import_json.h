/* The result of an import as data. */
#pragma once

#include "cli/cli.h"
#include "import/import.h"

/* Prints it note by note, since there may be millions. */
bool import_json_print(Cli *cli, const Source *source, const ImportResult *result);

/* Just the counts, as one row for CSV. */
json_t *import_json_counts(const ImportResult *result);

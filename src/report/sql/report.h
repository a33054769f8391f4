/* Runs a report. */
#pragma once

#include "report/sql/definition.h"
#include "report/table.h"

typedef struct {
    json_t *json; /* the caller's to release, even after a failure */
    Table rows;   /* of the last query, ungrouped */
    bool cut_short;
} Report;

/* `arguments` has a value, or null, for each of the definition's parameters. No query is read
 * beyond `most_rows`. */
bool report_run(Work *work, const Definition *definition, const Value *arguments, size_t most_rows,
                Report *report);

void report_to_document(const Definition *definition, const json_t *json, Document *document);

/* A report's `-- chart LEVEL: value=KEY; label=PATTERN; ...`, with a bar for each group. */
#pragma once

#include "base/error.h"
#include "report/document.h"
#include "report/json.h"

bool report_chart_check(Arena *arena, const char *directive, Error *error);

/* `report` is the whole result, of which `groups` is one array. */
void report_chart_add(const char *directive, const json_t *report, const json_t *groups,
                      Document *document);

/* Texts and JSON objects as rows of CSV, in which a spreadsheet finds no formulas. */
#pragma once

#include "report/json.h"

const char *csv_line(Arena *arena, TextList cells);
const char *csv_row(Arena *arena, const json_t *object, TextList keys);

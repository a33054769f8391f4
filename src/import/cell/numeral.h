/* Numbers as different countries write them. */
#pragma once

#include "import/cell/reader.h"

/* Not negative: 1,600, 1.600, 1 600, 1'600, 2.5, 2,5, 1/2 or 2-1/2. */
bool numeral_scan(CellReader *reader, const char **at, double *amount);

/* With any sign, and no fraction but that of 5.0. */
bool numeral_scan_whole(CellReader *reader, const char **at, int64_t *number);

/* The same where a fraction is unthinkable, as in XP, so that 1.600 and 1,600 are one number. */
bool numeral_scan_large(const char **at, int64_t *number);

/* A spreadsheet's 1.64E+06, with a doubt. */
bool numeral_scan_scientific(CellReader *reader, const char **at, double *amount);

/* A distance with its unit, or else in `bare_unit`; if that is NULL, the unit is needed. */
bool numeral_scan_feet(CellReader *reader, const char **at, const char *bare_unit, double *feet);

/* Whether a separator of thousands could stand here. */
bool numeral_at_group(const char *at);

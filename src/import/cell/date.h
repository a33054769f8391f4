/* The dates that spreadsheets make of fractions: 1/3 becomes the 3rd of January or the 1st of
 * March, and 2-1/2 a day in 2002. */
#pragma once

#include "import/cell/reader.h"

/* Which of day and month came first depends on the country, and does not matter here. */
typedef struct {
    int lesser;
    int greater;
    int year; /* of its century, or -1 */
} SheetDate;

/* The whole text: 3-Jan, Jan-3, 03-janv., 1/3/2017, 03.01., 2017-01-03 00:00:00 or 42738. */
bool sheet_date_parse(CellReader *reader, const char *text, SheetDate *date);

/* What was typed, with a doubt: "1/3", or for a day in 2002, "2 1/2". */
const char *sheet_date_fraction(CellReader *reader, SheetDate date);

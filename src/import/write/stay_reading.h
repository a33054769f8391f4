/* What a row of stays says, in the campaign's own records and on its clock. */
#pragma once

#include "import/importer.h"
#include "model/time/stay.h"

typedef struct {
    Stay stay;        /* without an id; its note is NULL if the row is silent on it */
    int64_t departed; /* or AFTER_ALL */
    bool is_placement;
} StayReading;

/* The error names the column. */
bool stay_reading_of(Importer *importer, Reading *reading, StayReading *read);

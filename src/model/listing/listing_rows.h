/* The rows of some listings, read as far as they are wanted and no further. */
#pragma once

#include "model/listing/listing.h"

typedef struct ListingRows ListingRows;

typedef struct {
    KindId kind;
    int64_t id;
} ListingRow;

typedef enum {
    EFFORT_KEY,   /* what can be done between two keys */
    EFFORT_PAUSE, /* also the searches that no index can answer */
} Effort;

/* It has no rows until it is started. */
ListingRows *listing_rows_new(void);
void listing_rows_free(ListingRows *rows);

/* Forgets what was read. The listings follow each other; with a search, so do their best matches,
 * then their next best, and so on. After any failure there are no rows. */
bool listing_rows_start(Work *work, ListingRows *rows, const Listing *listings, size_t count);

/* Makes `wanted` rows known, if there are that many. Each function below sees only known rows. */
bool listing_rows_reach(Work *work, ListingRows *rows, size_t wanted, Effort effort);

size_t listing_rows_count(const ListingRows *rows);
bool listing_rows_are_all_known(const ListingRows *rows);

bool listing_rows_get(Work *work, ListingRows *rows, size_t index, ListingRow *row);

/* Reaches as far as the row, looking first around `index`. That stays as it is if there is none. */
bool listing_rows_find(Work *work, ListingRows *rows, ListingRow row, size_t *index);

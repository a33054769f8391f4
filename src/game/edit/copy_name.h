/* Names for copies. */
#pragma once

#include "db/db.h"
#include "model/record.h"

/* The highest number after this name among a KIND_MANY; the bare name counts as 1. */
bool name_highest_number(Work *work, KindId kind, const char *name, int64_t *number);

/* A name that no record of its kind has: "Goblin 3", "Hall (copy)" or "fighter copy". */
bool name_for_copy(Work *work, const Record *original, const char **name);

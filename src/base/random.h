/* Repeatable random numbers: the same seed gives the same rolls on every machine. */
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

/* From 0 up to but not including `bound`, which must be positive. */
int random_below(Random *random, int bound);

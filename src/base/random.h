/* Repeatable random numbers: the same seed gives the same rolls on every machine. They are inline
 * because a simulated fight spends much of its time here. */
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

/* The SplitMix64 generator. */
static inline uint64_t random_bits(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/* From 0 up to but not including `bound`, which must be positive. */
static inline int random_below(Random *random, int bound)
{
    /* Scaling is several times quicker than a remainder. Its bias is below bound / 2^32. */
    return (int)((random_bits(random) >> 32U) * (uint64_t)bound >> 32U);
}

/* One of many unrelated sequences that follow from a seed, in whatever order they are taken. */
static inline Random random_branch(Random seed, uint64_t branch)
{
    Random mixer = {random_bits(&seed) + branch};
    return (Random){random_bits(&mixer)};
}

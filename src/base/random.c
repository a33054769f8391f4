#include "base/random.h"

/* The SplitMix64 generator. */
static uint64_t next_bits(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

int random_below(Random *random, int bound)
{
    /* The bias of 64 bits modulo an int is below one in four billion. */
    return (int)(next_bits(random) % (uint64_t)bound);
}

#include "rules/chances.h"

Chances chances_new(Arena *arena, int count)
{
    return (Chances){ARENA_ARRAY(arena, double, (size_t)count), count};
}

Chances chances_certain(Arena *arena, int number)
{
    Chances chances = chances_new(arena, number + 1);
    chances.of[number] = 1;
    return chances;
}

Chances chances_of_dice(Arena *arena, int count, int sides)
{
    Chances total = chances_certain(arena, 0);
    Chances die = chances_new(arena, sides + 1);
    for (int face = 1; face <= sides; face++) {
        die.of[face] = 1.0 / sides;
    }
    for (int i = 0; i < count; i++) {
        total = chances_add(arena, total, die);
    }
    return total;
}

Chances chances_add(Arena *arena, Chances a, Chances b)
{
    Chances sum = chances_new(arena, a.count + b.count - 1);
    for (int i = 0; i < a.count; i++) {
        for (int j = 0; a.of[i] > 0 && j < b.count; j++) {
            sum.of[i + j] += a.of[i] * b.of[j];
        }
    }
    return sum;
}

Chances chances_mix(Arena *arena, Chances a, Chances b, double share)
{
    Chances mix = chances_new(arena, max_int(a.count, b.count));
    for (int i = 0; i < a.count; i++) {
        mix.of[i] += a.of[i] * (1 - share);
    }
    for (int i = 0; i < b.count; i++) {
        mix.of[i] += b.of[i] * share;
    }
    return mix;
}

double chances_mean(Chances chances)
{
    double mean = 0;
    for (int i = 0; i < chances.count; i++) {
        mean += i * chances.of[i];
    }
    return mean;
}

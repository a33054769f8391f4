#include "rules/fight/attitude.h"

const char *const mood_names[MOOD_COUNT + 1] = {"broken",     "defensive", "wary", "steady",
                                                "aggressive", "furious",   NULL};

enum {
    EIGHTHS = 8,
    FEAR_AN_EIGHTH = 4, /* so the first of the lower half undoes all the anger of the upper */
};

static const struct {
    int least;
    int daring;
} moods[MOOD_COUNT] = {
    [MOOD_BROKEN] = {-ATTITUDE_MAX, -2},
    [MOOD_DEFENSIVE] = {-7, -2},
    [MOOD_WARY] = {-4, -1},
    [MOOD_STEADY] = {-1, 0},
    [MOOD_AGGRESSIVE] = {2, 1},
    [MOOD_FURIOUS] = {6, 2},
};

Mood mood_of(int attitude)
{
    Mood mood = MOOD_FURIOUS;
    while (mood > MOOD_BROKEN && attitude < moods[mood].least) {
        mood--;
    }
    return mood;
}

int mood_daring(Mood mood)
{
    return moods[mood].daring;
}

static bool is_healthy(int lost, int max_hp)
{
    return 2 * (int64_t)lost < max_hp;
}

int attitude_provoked(int attitude, Provocation provocation, int lost, int max_hp)
{
    int shift = is_healthy(lost, max_hp) ? provocation.anger : -provocation.fear;
    return clamp_int(attitude + shift, -ATTITUDE_MAX, ATTITUDE_MAX);
}

static int eighths_begun(int lost, int max_hp)
{
    int64_t whole = max_int(1, max_hp);
    int64_t begun = (EIGHTHS * (int64_t)max_int(0, lost) + whole - 1) / whole;
    return (int)min_int64(begun, EIGHTHS);
}

/* It goes by the total, so that many small blows count as one large one. */
Provocation wound_provocation(int lost_before, int lost, int max_hp)
{
    int before = eighths_begun(lost_before, max_hp);
    int after = eighths_begun(lost, max_hp);
    return (Provocation){after - before,
                         FEAR_AN_EIGHTH * max_int(0, after - max_int(before, EIGHTHS / 2))};
}

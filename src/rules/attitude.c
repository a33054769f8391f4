#include "rules/attitude.h"

const char *const mood_names[MOOD_COUNT + 1] = {"broken",     "defensive", "wary", "steady",
                                                "aggressive", "furious",   NULL};

static const struct {
    int least;
    int daring;
} moods[MOOD_COUNT] = {
    [MOOD_BROKEN] = {-ATTITUDE_MAX, -2}, [MOOD_DEFENSIVE] = {-7, -2}, [MOOD_WARY] = {-4, -1},
    [MOOD_STEADY] = {-1, 0},             [MOOD_AGGRESSIVE] = {2, 1},  [MOOD_FURIOUS] = {6, 2},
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

/* Fear comes twice as fast as anger, or the anger of the first wounds would outlast the last. */
int attitude_provoked(int attitude, int strength, bool is_healthy)
{
    return clamp_int(attitude + (is_healthy ? strength : -2 * strength), -ATTITUDE_MAX,
                     ATTITUDE_MAX);
}

int wound_provocation(int amount, int max_hp)
{
    const int64_t whole = 8; /* for a wound of all its hit points */
    int64_t hp = max_int(1, max_hp);
    int64_t rounded = (2 * whole * amount + hp) / (2 * hp);
    return (int)(rounded < whole ? rounded : whole);
}

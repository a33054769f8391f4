#include "base/suggestion.h"

#include "base/unicode.h"

#include <string.h>

enum {
    COMPARED_MAX = 48
};

int edit_distance(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, COMPARED_MAX);
    int b_length = (int)strnlen(b, COMPARED_MAX);
    int cost[COMPARED_MAX + 1][COMPARED_MAX + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            best = min_int(best, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

Suggestion suggestion_begin(Arena *arena, const char *typed)
{
    Suggestion suggestion = {.arena = arena, .typed = unicode_fold(arena, typed)};
    /* Further off than half its length, a word is another word. */
    suggestion.distance = (int)strnlen(suggestion.typed, COMPARED_MAX) / 2 + 1;
    return suggestion;
}

/* A word that is nearly the start of a long name, or that holds or is held by it, is near too. */
static int distance_to(Arena *arena, const char *typed, const char *candidate)
{
    size_t length = strlen(typed);
    int distance = edit_distance(typed, candidate);
    if (strlen(candidate) > length) {
        const char *start = text_slice(arena, candidate, candidate + length);
        distance = min_int(distance, edit_distance(typed, start) + 1);
    }
    bool held = length >= 3 && strstr(candidate, typed);
    bool holds = strlen(candidate) >= 3 && text_starts_with(typed, candidate);
    return held || holds ? min_int(distance, 2) : distance;
}

void suggestion_consider(Suggestion *suggestion, const char *candidate)
{
    Arena *arena = suggestion->arena;
    int distance = distance_to(arena, suggestion->typed, unicode_fold(arena, candidate));
    if (distance < suggestion->distance) {
        suggestion->distance = distance;
        suggestion->nearest = text_copy(arena, candidate);
    }
}

const char *suggestion_text(const Suggestion *suggestion)
{
    if (!suggestion->nearest) {
        return "";
    }
    return text_format(suggestion->arena, "; did you mean \"%s\"?", suggestion->nearest);
}

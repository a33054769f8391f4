#include "report/view/encounter_view.h"

#include "report/view/change_text.h"
#include "rules/rating.h"

enum {
    CROWD = 100
};

const char *view_rating(Arena *arena, EncounterRating rating)
{
    if (rating.xp == 0) {
        return "no XP";
    }
    return text_format(arena, "CR %s, %s XP%s%s", rating_format(arena, rating.cr),
                       text_thousands(arena, rating.xp), rating.difficulty ? ", " : "",
                       text_or(rating.difficulty, ""));
}

const char *view_rating_change(Arena *arena, EncounterRating before, EncounterRating after)
{
    if (before.xp == 0 || after.xp == 0) {
        const char *was = before.xp > 0 ? view_rating(arena, before) : "new";
        return before.xp == after.xp
                   ? view_rating(arena, after)
                   : text_format(arena, "%s → %s", was, view_rating(arena, after));
    }
    Buffer text = {.arena = arena};
    view_add_change(&text, "CR ", rating_format(arena, before.cr), rating_format(arena, after.cr));
    view_add_change(&text, "XP ", text_thousands(arena, before.xp),
                    text_thousands(arena, after.xp));
    if (after.difficulty) {
        view_add_change(&text, "", text_or(before.difficulty, after.difficulty), after.difficulty);
    }
    return buffer_text(&text);
}

const char *view_thresholds(Arena *arena, RatingScale scale, int64_t so_far, int64_t each)
{
    if (!scale.has_party) {
        return "There are no PCs yet, so there is no party to rate it against.";
    }
    Buffer text = {.arena = arena};
    const char *last = encounter_rate(scale, so_far).difficulty;
    for (int count = 1; count <= CROWD; count++) {
        const char *difficulty = encounter_rate(scale, so_far + each * count).difficulty;
        if (!text_equal(difficulty, last)) {
            buffer_separate(&text, ", ");
            buffer_format(&text, "%s at %d", difficulty, count);
        }
        last = difficulty;
    }
    return text.bytes ? text_format(arena, "For APL %d: %s", scale.apl, text.bytes) : "";
}

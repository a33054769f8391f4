/* Adding, changing and removing stays, for the timeline and the Whereabouts tab. Each change is
 * written at once, as one undo step. */
#pragma once

#include "model/time/trail.h"
#include "rules/time/calendar.h"
#include "tui/ui.h"

enum {
    ACTION_ROUTINE = ACTION_OWN + 32, /* clear of those that a tab of rows has */
    ACTION_TRAVEL,
    ACTION_PARTY_MOVE,
    ACTION_PARTY_TRAVEL,
    ACTION_STAY_TIME,
    ACTION_STAY_LOCATION,
    ACTION_STAY_NOTE,
    ACTION_STAY_REPEAT,
    ACTION_AFTER_STAYS,
};

// clang-format off
#define STAY_BINDINGS                                                                             \
    {ACTION_NEW, {'a'}, true, "a", "add", "Add a stay"},                                          \
    {ACTION_ROUTINE, {'r'}, true, "r", "routine", "Add a routine: a stay that comes round again"},\
    {ACTION_STAY_TIME, {'m'}, true, "m", "move", "Move the stay to a typed time"},                \
    {ACTION_STAY_LOCATION, {'l'}, true, "l", NULL, "Change the stay's location"},                 \
    {ACTION_STAY_NOTE, {'n'}, true, "n", NULL, "Change the stay's note"},                         \
    {ACTION_STAY_REPEAT, {'e'}, true, "e", NULL, "Change how often a routine comes, and its end"},\
    {ACTION_DELETE, {'d', PRESS_DELETE}, true, "d", "delete", "Delete the stay or the routine"},  \
    {ACTION_TRAVEL, {'t'}, true, "t", "travel", "Travel by the quickest way over the map"},       \
    {ACTION_PARTY_MOVE, {'p'}, false, "p", NULL, "Add a stay for the whole party"},               \
    {ACTION_PARTY_TRAVEL, {'T'}, false, "T", NULL, "Have the whole party travel"}
// clang-format on

/* What the cursor is on. */
typedef struct {
    Value character;
    int64_t time; /* offered for what is new */
    Stay stay;    /* its id is 0 for none */
} StayTarget;

/* True if something was written. The target's time is then the one that the GM chose, if any. */
bool stay_act(Ui *ui, StayTarget *target, Action action);

/* Makes the stay, or every round of the routine, this much later. */
bool stay_shift(Ui *ui, Stay stay, int64_t seconds);

/* "Smithy, 3 March 1488 06:00 for 2h, every 1d". */
const char *visit_in_words(Arena *arena, const Calendar *calendar, const Visit *visit);

static inline const char *stay_location_name(const Stay *stay)
{
    return text_or(stay->location.text, "(off the map)");
}

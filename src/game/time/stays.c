/* Entering, correcting and removing stays and routines. */
#include "game/handlers.h"

#include "model/field_value.h"
#include "model/store.h"
#include "model/time/clock.h"
#include "rules/time/time_parse.h"

static bool name_reference(Work *work, KindId kind, Value *reference)
{
    Record *record = NULL;
    if (!reference->type || !store_load(work, kind, reference->number, &record)) {
        return !reference->type;
    }
    *reference = record_reference(record);
    return true;
}

static bool check_routine(const Calendar *calendar, const Stay *routine, Error *error)
{
    if (routine->every < SECONDS_PER_MINUTE) {
        return FAIL(error, "a routine can come round once a minute at most");
    }
    if (routine->until <= routine->arrived) {
        return FAIL(error, "a routine must end after it starts");
    }
    return routine->until == AFTER_ALL || time_check(calendar, routine->until, error);
}

bool handle_stay(Game *game, const Command *command)
{
    Work *work = game->work;
    Stay stay = command->stay;
    Value note;
    Clock clock;
    if (!clock_load(work, &clock) || !time_check(&clock.calendar, stay.arrived, work->error) ||
        (stay.id.is_routine && !check_routine(&clock.calendar, &stay, work->error)) ||
        !field_parse(work, F_SHORT_DESC, text_or(stay.note, ""), &note) ||
        !name_reference(work, KIND_CHARACTER, &stay.character) ||
        !name_reference(work, KIND_LOCATION, &stay.location)) {
        return false;
    }
    stay.note = note.text;
    if (!stay_save(work, &stay)) {
        return false;
    }
    game_tell(game, command->stay.id.id ? EVENT_CHANGED : EVENT_ADDED, stay.id.id,
              "move %s %s%s %s %s", stay.character.text, stay.location.text ? "to " : "",
              text_or(stay.location.text, "off the map"),
              stay.id.is_routine ? "regularly, from" : "at",
              time_format(work->arena, &clock.calendar, stay.arrived));
    return true;
}

bool handle_unstay(Game *game, const Command *command)
{
    Stay stay;
    if (!stay_load(game->work, command->stay.id, &stay) || !stay_delete(game->work, &stay)) {
        return false;
    }
    game_tell(game, EVENT_REMOVED, stay.id.id, "remove %s's %s %s%s", stay.character.text,
              stay.id.is_routine ? "routine" : "stay", stay.location.text ? "at " : "",
              text_or(stay.location.text, "off the map"));
    return true;
}

#include "game/roster.h"

#include "game/generate/rebuild.h"
#include "model/store.h"
#include "model/time/whereabouts.h"
#include "model/world/encounter.h"

#include <inttypes.h>

static int64_t stored_group(const Record *record)
{
    return record_has(record, F_GROUP) ? record_number(record, F_GROUP) : NO_GROUP;
}

static Occupant *admit(Roster *roster, Occupant occupant)
{
    Occupant *kept = ARENA_NEW(roster->work->arena, Occupant);
    *kept = occupant;
    LIST_PUSH(roster->work->arena, &roster->occupants, kept);
    return kept;
}

static Occupant occupant_of(const Record *character)
{
    return (Occupant){.handle = character->id,
                      .record = character,
                      .count = 1,
                      .place = record_number(character, F_WHEREABOUTS),
                      .group = stored_group(character)};
}

bool roster_open(Work *work, const Record *location, Roster *roster)
{
    static const char listed[] =
        "t.id IN (SELECT id FROM character t WHERE " CHARACTER_AT_SQL("?1") " LIMIT ?2)";
    static const char rest[] =
        "SELECT count(*) - ?2 FROM character t WHERE " CHARACTER_AT_SQL("?1");
    *roster = (Roster){.work = work, .location = location};
    Args args = ARGS(value_number(location->id), value_number(ROSTER_LISTED_MAX));
    RecordList present;
    if (!store_load_where(work, KIND_CHARACTER, listed, args, &present)) {
        return false;
    }
    for (size_t i = 0; i < present.count; i++) {
        admit(roster, occupant_of(present.items[i]));
    }
    return present.count < ROSTER_LISTED_MAX || db_number(work, rest, args, &roster->unlisted);
}

const char *roster_origin(Arena *arena, const Record *character)
{
    return text_format(arena, "location:%" PRId64, record_number(character, F_WHEREABOUTS));
}

Occupant *roster_find(const Roster *roster, Handle handle)
{
    for (size_t i = 0; i < roster->occupants.count; i++) {
        if (roster->occupants.items[i]->handle == handle) {
            return roster->occupants.items[i];
        }
    }
    return NULL;
}

/* An occupant that is not in the roster yet is returned in `stranger`. */
static bool take_hold(Roster *roster, Handle handle, Occupant *stranger, Occupant **occupant)
{
    *occupant = roster_find(roster, handle);
    if (*occupant) {
        return !(*occupant)->deleted || FAIL(roster->work->error, "an earlier step deletes it");
    }
    Record *character = NULL;
    if (handle < 0) {
        return FAIL(roster->work->error, "it needs a step that is gone");
    }
    if (!store_load(roster->work, KIND_CHARACTER, handle, &character)) {
        return false;
    }
    *stranger = occupant_of(character);
    *occupant = stranger;
    return true;
}

static void describe(Arena *arena, Outcome *outcome, const Occupant *occupant, const char *verb,
                     const char *rest)
{
    const char *count = occupant->count > 1 ? text_format(arena, "%d ", occupant->count) : "";
    outcome->text =
        text_format(arena, "%s %s%s%s", verb, count, record_name(occupant->record), rest);
    outcome->note = text_format(arena, "%s%s", verb, rest);
}

static const char *group_words(Arena *arena, int64_t group)
{
    return group == NO_GROUP ? " in no group" : text_format(arena, " in group %" PRId64, group);
}

static bool play_spawn(Roster *roster, const Step *step, Outcome *outcome)
{
    Arena *arena = roster->work->arena;
    Record *monster = NULL;
    if (!rebuild_monster(roster->work, step->subject, step->templates, &monster)) {
        return false;
    }
    const Occupant *copies =
        admit(roster, (Occupant){.handle = step_handle(step, 0),
                                 .record = monster,
                                 .count = clamp_int(step->quantity, 1, SPAWN_MAX),
                                 .place = roster->location->id,
                                 .group = step->target,
                                 .templates = step->templates});
    describe(arena, outcome, copies, "add",
             text_format(arena, " from the bestiary,%s", group_words(arena, step->target)));
    outcome->note = "add, new";
    outcome->subject = copies->handle;
    return true;
}

static bool play_bring(Roster *roster, const Step *step, Occupant *occupant, Outcome *outcome)
{
    Arena *arena = roster->work->arena;
    const char *from = record_text(occupant->record, F_WHEREABOUTS);
    describe(arena, outcome, occupant, "add", from ? text_format(arena, " from %s", from) : "");
    if (step->origin && !text_equal(step->origin, roster_origin(arena, occupant->record))) {
        return FAIL(roster->work->error, "%s has moved since (now: %s)",
                    record_name(occupant->record), text_or(from, "nowhere"));
    }
    occupant->place = roster->location->id;
    return true;
}

static bool play_send(Roster *roster, const Step *step, Occupant *occupant, Outcome *outcome)
{
    Arena *arena = roster->work->arena;
    Record *place = NULL;
    if (step->target && !store_load(roster->work, KIND_LOCATION, step->target, &place)) {
        return false;
    }
    describe(arena, outcome, occupant, place ? "move" : "drop",
             place ? text_format(arena, " to %s", record_name(place)) : " off the map");
    occupant->place = step->target;
    return true;
}

static bool play_on(Roster *roster, const Step *step, Occupant *occupant, Outcome *outcome)
{
    Arena *arena = roster->work->arena;
    if (step->type == STEP_BRING) {
        return play_bring(roster, step, occupant, outcome);
    }
    if (roster_has_left(roster, occupant)) {
        return FAIL(roster->work->error, "%s is no longer here", record_name(occupant->record));
    }
    if (step->type == STEP_SEND) {
        return play_send(roster, step, occupant, outcome);
    }
    if (step->type == STEP_REGROUP) {
        describe(arena, outcome, occupant, "put", group_words(arena, step->target));
        occupant->group = step->target;
    } else {
        describe(arena, outcome, occupant, "delete", "");
        occupant->deleted = true;
    }
    return true;
}

bool roster_play(Roster *roster, const Step *step, Outcome *outcome)
{
    if (step->type == STEP_SPAWN) {
        return play_spawn(roster, step, outcome);
    }
    Occupant stranger;
    Occupant *occupant = NULL;
    if (!take_hold(roster, step->subject, &stranger, &occupant) ||
        !play_on(roster, step, occupant, outcome)) {
        return false;
    }
    if (occupant == &stranger) {
        admit(roster, stranger);
    }
    outcome->subject = step->subject;
    return true;
}

/* The lowest of the occupants' groups above `after`, or NO_GROUP. */
static int64_t next_group(const Roster *roster, int64_t after)
{
    int64_t next = NO_GROUP;
    for (size_t i = 0; i < roster->occupants.count; i++) {
        const Occupant *occupant = roster->occupants.items[i];
        const int64_t groups[] = {occupant->group, stored_group(occupant->record)};
        for (size_t j = 0; j < COUNT_OF(groups); j++) {
            if (groups[j] > after && (next == NO_GROUP || groups[j] < next)) {
                next = groups[j];
            }
        }
    }
    return next;
}

ValueList roster_groups(Arena *arena, const Roster *roster)
{
    ValueList groups = {0};
    for (int64_t group = next_group(roster, NO_GROUP); group != NO_GROUP;
         group = next_group(roster, group)) {
        LIST_PUSH(arena, &groups, value_number(group));
    }
    return groups;
}

bool roster_unused_group(Work *work, const Roster *roster, int64_t *group)
{
    bool ok = encounter_next_group(work, group);
    for (size_t i = 0; roster && i < roster->occupants.count; i++) {
        *group = max_int64(*group, roster->occupants.items[i]->group + 1);
    }
    return ok;
}

bool roster_group_xp(Work *work, const Roster *roster, int64_t group, int64_t *before,
                     int64_t *after)
{
    if (!encounter_xp(work, group, before)) {
        return false;
    }
    *after = *before;
    for (size_t i = 0; i < roster->occupants.count; i++) {
        const Occupant *occupant = roster->occupants.items[i];
        int64_t xp = encounter_xp_of(occupant->record) * occupant->count;
        *after -= stored_group(occupant->record) == group ? xp : 0;
        *after += occupant->group == group && !occupant->deleted ? xp : 0;
    }
    return true;
}

static Assignments changes_to(Arena *arena, const Occupant *occupant)
{
    Assignments changes = {0};
    if (occupant->place != record_number(occupant->record, F_WHEREABOUTS)) {
        assignments_set(arena, &changes, F_WHEREABOUTS, assignment_of_id(arena, occupant->place));
    }
    if (occupant->group != stored_group(occupant->record)) {
        assignments_set(arena, &changes, F_GROUP, encounter_group_text(arena, occupant->group));
    }
    return changes;
}

static bool write_occupant(Game *game, const Occupant *occupant)
{
    const Record *record = occupant->record;
    Command change = {.type = COMMAND_SET,
                      .kind = record->kind,
                      .id = record->id,
                      .assignments = changes_to(game->work->arena, occupant)};
    if (occupant->handle < 0) {
        change.type = COMMAND_SPAWN;
        change.count = occupant->count;
        change.templates = occupant->templates;
        return occupant->deleted || game_apply(game, &change);
    }
    /* One who is deleted is moved first, so that its things are left here. */
    Command remove = {.type = COMMAND_REMOVE, .kind = record->kind, .id = record->id};
    return (change.assignments.count == 0 || game_apply(game, &change)) &&
           (!occupant->deleted || game_apply(game, &remove));
}

bool roster_write(Game *game, const Roster *roster)
{
    /* The steps have told what happens; these commands would say it all again. */
    size_t told = game->events.count;
    bool ok = true;
    for (size_t i = 0; ok && i < roster->occupants.count; i++) {
        ok = write_occupant(game, roster->occupants.items[i]);
    }
    game->events.count = told;
    return ok;
}

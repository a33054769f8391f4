#include "game/check/check_routes.h"

#include "game/check/check_world.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    WARNINGS_MAX = 10, /* of one sort; the rest are counted */
    ROOMS_NAMED = 4,
};

typedef struct {
    Work *work;
    World world;
    const char *start;  /* "Hall, where the party stands" */
    const char *caveat; /* ends a warning about a key, when the start is a guess */
} Survey;

static void add_some(Arena *arena, FindingList *warnings, FindingList found, const char *of_what)
{
    for (size_t i = 0; i < found.count && i < WARNINGS_MAX; i++) {
        LIST_PUSH(arena, warnings, found.items[i]);
    }
    if (found.count > WARNINGS_MAX) {
        Finding rest = found.items[WARNINGS_MAX];
        rest.text = text_format(
            arena, "and %s of %s",
            text_counted(arena, (int64_t)(found.count - WARNINGS_MAX), "more warning"), of_what);
        LIST_PUSH(arena, warnings, rest);
    }
}

static int compare_by_zone(const void *a, const void *b)
{
    const CheckedRoom *first = *(CheckedRoom *const *)a;
    const CheckedRoom *second = *(CheckedRoom *const *)b;
    int order = compare_numbers(first->zone, second->zone);
    return order ? order : compare_numbers(first->id, second->id);
}

static const char *some_names(Arena *arena, RoomList rooms)
{
    Buffer names = {.arena = arena};
    for (size_t i = 0; i < rooms.count && i < ROOMS_NAMED; i++) {
        buffer_separate(&names, ", ");
        buffer_add(&names, rooms.items[i]->name);
    }
    if (rooms.count > ROOMS_NAMED) {
        buffer_format(&names, " and %zu more", rooms.count - ROOMS_NAMED);
    }
    return buffer_text(&names);
}

/* `lost` is all the unreachable rooms of one zone, or of none. */
static bool describe_lost(const Survey *survey, RoomList lost, Finding *finding)
{
    Work *work = survey->work;
    Arena *arena = work->arena;
    const CheckedRoom *first = lost.items[0];
    Value zone;
    int64_t size = 0;
    if (!db_value(work, "SELECT name FROM zone WHERE id = ?1", ARG_ID(first->zone), &zone) ||
        !db_number(work, "SELECT count(*) FROM location WHERE zone_id = ?1", ARG_ID(first->zone),
                   &size)) {
        return false;
    }
    *finding = (Finding){.kind = KIND_LOCATION, .id = first->id};
    if (lost.count == 1) {
        finding->text =
            text_format(arena, "location %s is unreachable from %s", first->name, survey->start);
    } else if (lost.count == (size_t)size) {
        finding->text = text_format(arena, "all of zone %s is unreachable from %s: %s", zone.text,
                                    survey->start, some_names(arena, lost));
    } else {
        finding->text =
            text_format(arena, "%zu locations in %s are unreachable from %s: %s", lost.count,
                        text_or(zone.text, "no zone"), survey->start, some_names(arena, lost));
    }
    return true;
}

static bool find_lost_rooms(const Survey *survey, FindingList *found)
{
    Arena *arena = survey->work->arena;
    RoomList lost = {0};
    for (size_t i = 0; i < survey->world.rooms.count; i++) {
        if (!survey->world.rooms.items[i].reached) {
            LIST_PUSH(arena, &lost, &survey->world.rooms.items[i]);
        }
    }
    if (lost.count > 0) {
        qsort(lost.items, lost.count, sizeof(CheckedRoom *), compare_by_zone);
    }
    for (size_t first = 0, end = 0; first < lost.count; first = end) {
        while (end < lost.count && lost.items[end]->zone == lost.items[first]->zone) {
            end++;
        }
        Finding finding;
        RoomList in_zone = {.items = lost.items + first, .count = end - first};
        if (!describe_lost(survey, in_zone, &finding)) {
            return false;
        }
        LIST_PUSH(arena, found, finding);
    }
    return true;
}

static const char *door_name(Arena *arena, const CheckedExit *door)
{
    return text_format(arena, "the exit %s from %s", door->direction, door->from->name);
}

/* Why the key cannot be had. */
static const char *plight_of(Arena *arena, const Key *key)
{
    if (!key->room) {
        return key->holder ? text_format(arena, "is with %s, who is in no location", key->holder)
                           : "is in no location";
    }
    const char *place = key->holder
                            ? text_format(arena, "with %s in %s", key->holder, key->room->name)
                            : text_format(arena, "in %s", key->room->name);
    const CheckedExit *behind = key->room->behind;
    if (!behind) {
        return text_format(arena, "is %s, which is unreachable", place);
    }
    if (behind->key == key) {
        return text_format(arena, "is locked behind its own door, %s", place);
    }
    return text_format(arena, "is %s, locked behind %s, which needs %s", place,
                       door_name(arena, behind), behind->key->name);
}

static void tell_of_key(const Survey *survey, const CheckedExit *door, FindingList *found)
{
    Arena *arena = survey->work->arena;
    Key *key = door->key;
    if (key->told) {
        return;
    }
    key->told = true;
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s, the key to %s, %s", key->name, door_name(arena, door),
                  plight_of(arena, key));
    if (door->lock_dc.type != VALUE_NULL) {
        buffer_format(&text, "; the lock can be picked at DC %" PRId64, door->lock_dc.number);
    }
    buffer_add(&text, key->room ? survey->caveat : "");
    LIST_PUSH(arena, found, (Finding){buffer_text(&text), KIND_ITEM, key->id});
}

static FindingList find_lost_keys(const Survey *survey, PassageList forced)
{
    FindingList found = {0};
    for (size_t i = 0; i < forced.count; i++) {
        tell_of_key(survey, forced.items[i], &found);
    }
    for (size_t i = 0; i < survey->world.keys.count; i++) {
        const Key *key = &survey->world.keys.items[i];
        if (!key->room && !key->with_pc && key->opens.count > 0) {
            tell_of_key(survey, key->opens.items[0], &found);
        }
    }
    return found;
}

static RoomList choose_starts(Survey *survey)
{
    Arena *arena = survey->work->arena;
    RoomList starts = survey->world.party;
    if (starts.count > 0) {
        survey->start = text_format(arena, "%s, where the party stands", starts.items[0]->name);
        survey->caveat = "";
        return starts;
    }
    CheckedRoom *start = world_likely_start(arena, &survey->world);
    survey->start = text_format(arena, "%s (taken as the start, as no PC is placed)", start->name);
    survey->caveat = text_format(arena, " (starting from %s, as no PC is placed)", start->name);
    LIST_PUSH(arena, &starts, start);
    return starts;
}

bool check_routes(Work *work, FindingList *warnings)
{
    Survey survey = {.work = work};
    if (!world_load(work, &survey.world)) {
        return false;
    }
    if (survey.world.rooms.count == 0) {
        return true;
    }
    PassageList forced = world_walk(work->arena, &survey.world, choose_starts(&survey));
    FindingList rooms = {0};
    if (!find_lost_rooms(&survey, &rooms)) {
        return false;
    }
    add_some(work->arena, warnings, rooms, "unreachable locations");
    add_some(work->arena, warnings, find_lost_keys(&survey, forced), "keys that cannot be had");
    return true;
}

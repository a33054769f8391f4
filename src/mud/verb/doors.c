/* Opening, shutting, locking and picking. */
#include "mud/verb/verbs.h"

#include "model/world/item.h"
#include "mud/turn/knack.h"
#include "mud/turn/passage.h"
#include "mud/upkeep.h"

static bool stands_open(const Passage *passage)
{
    return passage->has_door && !passage_is_shut(passage);
}

static bool is_locked(const Passage *passage)
{
    return passage->is_locked;
}

static bool can_be_locked(const Passage *passage)
{
    return passage->has_door && !passage->is_locked;
}

/* The far side sees the door move, but not who moves it. */
static bool change_door(Turn *turn, const Passage *door, FieldId field, bool is_on,
                        const Being *actor, const char *text)
{
    Place beyond;
    if (!mud_set(turn->mud, KIND_EXIT, door->id, field, is_on ? "yes" : "no")) {
        return false;
    }
    const Way *way = mud_way(turn->mud, door->direction);
    tell_place(&turn->place, (Telling){text, actor, .thing = way->name});
    if (field != F_OPEN) {
        return true;
    }
    bool ok = place_load(turn->mud, door->destination, &beyond);
    if (ok && beyond.id != turn->place.id) {
        tell_place(&beyond, (Telling){is_on ? "A door opens." : "A door shuts.", .is_heard = true});
    }
    return ok;
}

static bool find_key_bearer(Turn *turn, const Passage *door, const Being **bearer)
{
    int64_t carrier = 0;
    if (door->key && !item_carrier(turn->work, door->key, &carrier)) {
        return false;
    }
    *bearer = place_being(&turn->place, carrier);
    return (*bearer && (*bearer == turn->self || being_obeys(*bearer, turn->self))) ||
           REFUSE(turn, "you have no key to it");
}

/* "open s" is the door to the south, though there be a sack in the room. */
static bool names_container(Turn *turn)
{
    Things things = {0};
    return !way_called(turn->mud, turn->words) && turn_things_at_hand(turn, turn->words, &things) &&
           things.count > 0 && thing_is_container(&things.items[0]);
}

static bool door_meant(Turn *turn, bool (*suits)(const Passage *), const char *none, Passage *door)
{
    if (names_container(turn)) {
        return REFUSE(turn, "there is no need; you can `look in` it as it is");
    }
    return passage_meant(turn, suits, none, door);
}

bool verb_open(Turn *turn)
{
    Passage door = {0};
    if (names_container(turn)) {
        return verb_examine(turn);
    }
    return passage_meant(turn, passage_is_shut, "there is no closed door", &door) &&
           (!door.is_locked || REFUSE(turn, "the door is locked")) &&
           change_door(turn, &door, F_OPEN, true, turn->self, "$n {open|opens} the door ($t).");
}

bool verb_close(Turn *turn)
{
    Passage door = {0};
    return door_meant(turn, stands_open, "there is no open door", &door) &&
           change_door(turn, &door, F_OPEN, false, turn->self, "$n {close|closes} the door ($t).");
}

bool verb_unlock(Turn *turn)
{
    Passage door = {0};
    const Being *bearer = NULL;
    return door_meant(turn, is_locked, "there is no locked door", &door) &&
           find_key_bearer(turn, &door, &bearer) &&
           change_door(turn, &door, F_LOCKED, false, bearer, "$n {unlock|unlocks} the door ($t).");
}

bool verb_lock(Turn *turn)
{
    Passage door = {0};
    const Being *bearer = NULL;
    if (!way_called(turn->mud, turn->words) && (turn->self->holds || turn_names_foe(turn))) {
        return verb_armlock(turn);
    }
    return door_meant(turn, can_be_locked, "there is no door to lock", &door) &&
           find_key_bearer(turn, &door, &bearer) &&
           change_door(turn, &door, F_LOCKED, true, bearer,
                       door.is_open ? "$n {close|closes} and {lock|locks} the door ($t)."
                                    : "$n {lock|locks} the door ($t).");
}

bool verb_pick(Turn *turn)
{
    Passage door = {0};
    PartyKnack knack;
    if (text_starts_with(turn->words, "up ")) {
        turn->words += sizeof "up";
        return verb_get(turn);
    }
    if (!door_meant(turn, is_locked, "there is no locked door", &door) ||
        !knack_for_devices(turn, &knack) || !mud_spend_time(turn->mud, PAINS_SECONDS)) {
        return false;
    }
    if (TAKING_PAINS + knack.bonus < door.lock_dc) {
        tell_place(&turn->place, (Telling){"$n {work|works} at the lock, but it is too good.",
                                           .actor = knack.who});
        return true;
    }
    return change_door(turn, &door, F_LOCKED, false, knack.who, "$n {pick|picks} the lock ($t).");
}

/* Which fights there are, how they start, and when their rounds are due. */
#include "mud/fight/skirmish.h"

#include "base/heap.h"
#include "model/tally.h"
#include "mud/prose/fight_prose.h"

#include <stdlib.h>

static void remember(Mud *mud, Skirmish skirmish)
{
    Skirmishes *all = &mud->skirmishes;
    if (all->count == all->capacity) {
        all->capacity = 2 * all->capacity + 8;
        all->items = heap_resize(all->items, all->capacity * sizeof *all->items);
    }
    all->items[all->count++] = skirmish;
}

void skirmish_forget(Mud *mud, int64_t fight)
{
    Skirmishes *all = &mud->skirmishes;
    for (size_t i = 0; i < all->count; i++) {
        if (all->items[i].fight == fight) {
            all->items[i] = all->items[--all->count];
        }
    }
}

bool skirmishes_load(Mud *mud)
{
    Skirmishes before = mud->skirmishes;
    mud->skirmishes = (Skirmishes){0};
    Query row = query_begin(&mud->work,
                            "SELECT id, (SELECT character_id FROM fighter WHERE fight_id = fight.id"
                            " ORDER BY side) FROM fight WHERE automatic",
                            NO_ARGS);
    while (query_next(&row)) {
        Skirmish found = {query_number(&row, 0), census_room(&mud->census, query_number(&row, 1)),
                          mud->now_ms + mud->lore.round_ms};
        for (size_t i = 0; i < before.count; i++) {
            found = before.items[i].fight == found.fight ? before.items[i] : found;
        }
        remember(mud, found);
    }
    free(before.items);
    return query_end(&row);
}

Skirmish *skirmish_in(const Mud *mud, int64_t room)
{
    for (size_t i = 0; i < mud->skirmishes.count; i++) {
        if (mud->skirmishes.items[i].room == room) {
            return &mud->skirmishes.items[i];
        }
    }
    return NULL;
}

/* Nobody drags in the character of a player who is away, or the GM's. */
static bool takes_part(const Mud *mud, const Being *being, const Being *attacker)
{
    if (being == attacker) {
        return true;
    }
    if (being->player) {
        return !being->player->is_gm && being->player->has_entered;
    }
    return being_is_free(mud, being) && !being_is(being, IS_(DEAD));
}

static bool is_noticed(const Mud *mud, const Place *place, const Being *foe)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *one = &place->beings.items[i];
        if (one->player && takes_part(mud, one, NULL) && !being_is_down(one) &&
            !one->is_in_gms_fight && being_sees(place, foe, one)) {
            return true;
        }
    }
    return false;
}

static bool is_roused(const Mud *mud, const Place *place, const Being *being, const Being *victim)
{
    if (being->player || being->fight || being_is(being, IS_(DEAD))) {
        return false;
    }
    if (victim && being_is_of_band(being, victim)) {
        return true;
    }
    /* One who sees calls to the rest of its band. */
    for (size_t i = 0; being->is_hostile && !being_is_down(being) && i < place->beings.count; i++) {
        const Being *lookout = &place->beings.items[i];
        if (lookout->is_hostile && being_is_of_band(lookout, being) &&
            !being_is(lookout, CANNOT_ACT) && is_noticed(mud, place, lookout)) {
            return true;
        }
    }
    return false;
}

static Lineup line_up(Mud *mud, const Place *place, const Being *attacker, const Being *victim)
{
    Arena *arena = mud->work.arena;
    Lineup lineup = {.group = NO_GROUP};
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        if (is_roused(mud, place, being, victim)) {
            LIST_PUSH(arena, &lineup.foes, being_reference(being));
        } else if (!being->fight && !being_is(being, IS_(DEAD)) &&
                   takes_part(mud, being, attacker)) {
            LIST_PUSH(arena, &lineup.party, being_reference(being));
        }
    }
    return lineup;
}

/* The place as it is seen once those of the lineup have come out of hiding. */
static Place unmasked(Arena *arena, const Place *place, const Lineup *lineup)
{
    Place seen = *place;
    seen.beings.items = ARENA_ARRAY(arena, Being, place->beings.count);
    for (size_t i = 0; i < place->beings.count; i++) {
        Being *being = &seen.beings.items[i];
        *being = place->beings.items[i];
        being->is_hidden &= !value_list_has(lineup->foes, being->id);
    }
    return seen;
}

/* An ambush speaks for itself, so those who spring one are not named. */
static void announce(Mud *mud, const Place *place, const Lineup *lineup, bool foes_begin)
{
    ValueList foes = {0};
    for (size_t i = 0; i < lineup->foes.count; i++) {
        if (!fight_events_have_ambush(mud, lineup->foes.items[i].number)) {
            LIST_PUSH(mud->work.arena, &foes, lineup->foes.items[i]);
        }
    }
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *observer = &place->beings.items[i];
        if (!observer->player) {
            continue;
        }
        TextList names = {0};
        for (size_t j = 0; j < foes.count; j++) {
            const Being *foe = place_being(place, foes.items[j].number);
            if (being_sees(place, observer, foe)) {
                LIST_PUSH(mud->work.arena, &names, foe->name);
            }
        }
        if (value_list_has(lineup->party, observer->id)) {
            observer->player->posture = POSTURE_STANDING;
        }
        if (foes_begin && foes.count > 0) {
            tell_player(observer->player, TONE_BAD, "%s %s!",
                        text_or(words_joined(mud->work.arena, names, " and "), "Something"),
                        names.count > 1 ? "attack" : "attacks");
        }
    }
}

/* The deed that starts the room's fight, or brings more into it. False if there is no call for one.
 */
static bool muster(Mud *mud, const Place *place, const Being *attacker, const Being *victim,
                   Deed *deed)
{
    const Skirmish *going = skirmish_in(mud, place->id);
    *deed = (Deed){.type = going ? DEED_JOIN : DEED_START,
                   .fight = going ? going->fight : 0,
                   .lineup = line_up(mud, place, attacker, victim),
                   .is_automatic = true};
    size_t foes = deed->lineup.foes.count;
    size_t party = deed->lineup.party.count;
    return going ? foes + party > 0 : foes > 0 && party > 0;
}

static bool engage(Mud *mud, const Place *place, const Being *attacker, const Being *victim)
{
    Deed deed;
    if (!muster(mud, place, attacker, victim, &deed)) {
        return true;
    }
    if (!mud_do_deed(mud, &deed)) {
        return false;
    }
    Place seen = unmasked(mud->work.arena, place, &deed.lineup);
    announce(mud, &seen, &deed.lineup, !attacker);
    fight_tell_ambushes(mud, &seen);
    if (deed.type == DEED_JOIN) {
        return true;
    }
    Skirmish started = {mud->game.events.items[0].id, place->id, mud->now_ms + mud->lore.round_ms};
    remember(mud, started);
    return mud->options.is_shared || skirmish_play_round(mud, started, false);
}

bool skirmish_provoke(Mud *mud, const Place *place)
{
    return engage(mud, place, NULL, NULL);
}

bool skirmishes_provoke_all(Mud *mud)
{
    mud->is_stirred = false;
    for (const Player *player = mud->players; player; player = player->next) {
        Place place;
        Scratch scratch = scratch_begin(&mud->work);
        bool ok = !player->has_entered || (place_load_around(mud, player->character, &place) &&
                                           skirmish_provoke(mud, &place));
        scratch_end(&mud->work, scratch);
        if (!ok && mud_file_failed(mud)) {
            return false;
        }
    }
    return true;
}

bool skirmish_pick(Turn *turn, const Being *victim)
{
    bool ok = true;
    for (size_t i = 0; ok && i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        ok = being->is_hostile || being_is(being, IS_(DEAD)) || !being_is_of_band(being, victim) ||
             mud_set(turn->mud, KIND_CHARACTER, being->id, F_SIDE, "hostile");
    }
    return ok && engage(turn->mud, &turn->place, turn->self, victim) && turn_refresh(turn);
}

bool skirmish_rehearse(Turn *turn, const Being *victim, const Deed *deed)
{
    Deed deeds[] = {{0}, *deed};
    bool must_muster = victim && muster(turn->mud, &turn->place, turn->self, victim, &deeds[0]);
    return must_muster ? mud_rehearse(turn->mud, deeds, 2) : mud_rehearse(turn->mud, deed, 1);
}

bool skirmish_check_not_gms(Turn *turn)
{
    return !turn->self->is_in_gms_fight ||
           REFUSE(turn, "the GM is running this fight; say what you do");
}

bool skirmish_go_on(Turn *turn)
{
    const Skirmish *skirmish = skirmish_in(turn->mud, turn->place.id);
    return !skirmish || turn->mud->options.is_shared ||
           (skirmish_play_round(turn->mud, *skirmish, true) && turn_refresh(turn));
}

/* The first is the player's own. A follower keeps its place, or takes the first that is free. */
static StandingOrder *followers_order(Player *player, int64_t follower)
{
    int place = 1;
    while (place < PARTY_MAX - 1 && player->orders[place].who &&
           player->orders[place].who != follower) {
        place++;
    }
    return &player->orders[place];
}

bool skirmish_order(Turn *turn, StandingOrder order)
{
    order.who = turn->self->id;
    if (turn->self->player != turn->player) {
        *followers_order(turn->player, order.who) = order;
        return true;
    }
    turn->player->orders[0] = order;
    return skirmish_go_on(turn);
}

static Skirmish *next_of(const Mud *mud)
{
    Skirmish *next = NULL;
    for (size_t i = 0; mud->options.is_shared && !mud->is_paused && i < mud->skirmishes.count;
         i++) {
        Skirmish *each = &mud->skirmishes.items[i];
        next = !next || each->due_ms < next->due_ms ? each : next;
    }
    return next;
}

int64_t skirmishes_next_due(const Mud *mud)
{
    const Skirmish *next = next_of(mud);
    return next ? next->due_ms : INT64_MAX;
}

bool skirmishes_play_next(Mud *mud)
{
    Skirmish *next = next_of(mud);
    next->due_ms = mud->now_ms + mud->lore.round_ms;
    mud->error = (Error){0};
    return skirmish_play_round(mud, *next, true) || !mud_file_failed(mud);
}

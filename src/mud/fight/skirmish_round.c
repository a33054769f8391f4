/* One round of a fight that the MUD plays, and what follows its end. */
#include "mud/fight/skirmish.h"

#include "mud/fight/rout.h"
#include "mud/fight/spoils.h"
#include "mud/prose/fight_prose.h"
#include "mud/prose/room_view.h"
#include "mud/turn/walk.h"

enum {
    ROUNDS_UNWATCHED_MAX = 100 /* that go by at once while a lone player lies senseless */
};

typedef struct {
    int standing[SIDE_COUNT];
    bool is_watched;      /* by a player in the room */
    const Being *awaited; /* the character of a lone player, if that is fighting */
} Tally;

static Tally tally_of(const Mud *mud, const Place *place, int64_t fight)
{
    Tally tally = {0};
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        tally.is_watched |= being->player != NULL;
        if (being->fight != fight) {
            continue;
        }
        if (!being_is_down(being)) {
            tally.standing[being->is_friend || being->player ? SIDE_PARTY : SIDE_FOES]++;
        }
        if (being->player && !mud->options.is_shared) {
            tally.awaited = being;
        }
    }
    return tally;
}

static bool is_decided(Tally tally)
{
    return tally.standing[SIDE_PARTY] == 0 || tally.standing[SIDE_FOES] == 0;
}

/* The GM or a schedule may have taken some of them elsewhere. */
static bool dismiss_the_absent(Mud *mud, const Place *place, int64_t fight)
{
    ValueList fighters;
    bool ok = db_values(&mud->work, "SELECT character_id FROM fighter WHERE fight_id = ?1",
                        ARG_ID(fight), &fighters);
    size_t left = fighters.count;
    for (size_t i = 0; ok && left > 1 && i < fighters.count; i++) {
        if (!place_being(place, fighters.items[i].number)) {
            ok = mud_do_deed(mud, &(Deed){.type = DEED_LEAVE, .who = fighters.items[i].number});
            left--;
        }
    }
    return ok;
}

static Order order_of(const Mud *mud, const StandingOrder *kept)
{
    const AbilityRule *ability = ability_with_id(mud->lore.rules, kept->ability);
    return (Order){kept->who,  kept->type,    kept->target, ability ? ability->name : "",
                   kept->item, kept->maneuver};
}

/* A player's character spends nothing unbidden, so without an order it just attacks. */
static void gather_orders(Mud *mud, const Place *place, Deed *deed)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        Player *player = being->player;
        if (!player) {
            continue;
        }
        player->orders[0].who = being->id;
        for (int j = 0; j < PARTY_MAX; j++) {
            if (player->orders[j].who) {
                LIST_PUSH(mud->work.arena, &deed->orders, order_of(mud, &player->orders[j]));
            }
        }
    }
}

/* Only an order to attack stands from round to round, and only until the fight ends. */
static void spend_orders(Player *player, bool is_over)
{
    for (int i = 0; i < PARTY_MAX; i++) {
        OrderType type = player->orders[i].type;
        if (is_over || (type != ORDER_ATTACK && type != ORDER_SHOOT)) {
            player->orders[i] = (StandingOrder){0};
        }
    }
}

/* Nothing comes of it if the player failed to get clear, or the door has been shut meanwhile. */
static bool run_off(Mud *mud, Player *player, int64_t exit)
{
    Turn turn;
    Passages exits;
    if (!turn_begin(player, &turn) || !passages_from(mud, turn.place.id, true, &exits)) {
        return false;
    }
    for (size_t i = 0; turn.self && !turn.self->fight && i < exits.count; i++) {
        if (exits.items[i].id == exit && !passage_is_shut(&exits.items[i])) {
            return walk_through(&turn, &exits.items[i], true);
        }
    }
    return true;
}

static bool play_turns(Mud *mud, const Place *place, int64_t fight, bool takes_turn)
{
    const Being *awaited = tally_of(mud, place, fight).awaited;
    Deed deed = {.type = DEED_PLAY,
                 .fight = fight,
                 .who = awaited ? awaited->id : 0,
                 .in_darkness = !place->is_lit,
                 .on_hard_ground = place->difficult};
    if (takes_turn) {
        gather_orders(mud, place, &deed);
    }
    if (!mud_do_deed(mud, &deed)) {
        return false;
    }
    fight_tell_events(mud, place);
    bool ok = rout_follow(mud, place, fight);
    for (size_t i = 0; ok && takes_turn && i < place->beings.count; i++) {
        Player *player = place->beings.items[i].player;
        if (player) {
            StandingOrder own = player->orders[0];
            spend_orders(player, false);
            ok = own.type != ORDER_FLEE || run_off(mud, player, own.exit);
        }
    }
    return ok;
}

static void tell_outcome(const Place *place, int64_t fight, Tally tally)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        if (!being->player || being->fight != fight) {
            continue;
        }
        if (tally.standing[SIDE_PARTY] > 0) {
            tell_player(being->player, TONE_STRONG, "The fight is over.");
        } else {
            tell_player(being->player, TONE_DIRE,
                        "You have lost. It is not the end: `help fallen` says what can be done.");
        }
    }
}

static bool finish(Mud *mud, Place *place, int64_t fight, Tally tally)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        if (place->beings.items[i].player) {
            spend_orders(place->beings.items[i].player, true);
        }
    }
    skirmish_forget(mud, fight);
    if (!mud_do_deed(mud, &(Deed){.type = DEED_SETTLE, .fight = fight}) && mud_file_failed(mud)) {
        return false;
    }
    tell_outcome(place, fight, tally);
    fight_tell_aftermath(mud, place);
    return mud_do_deed(mud, &(Deed){.type = DEED_END, .fight = fight}) &&
           spoils_share(mud, place, fight);
}

static const char *name_as_seen(const Place *place, const Being *viewer, const Being *being)
{
    if (being == viewer) {
        return "you";
    }
    return being_makes_out(place, viewer, being) ? being->name : "someone";
}

/* Of a foe, its health and mood. Of a friend, only what is amiss; and the viewer has its prompt. */
static TextList remarks_on(Arena *arena, const Place *place, const Being *viewer,
                           const Being *being)
{
    TextList remarks = {0};
    if (being != viewer &&
        (being->is_friend ? being_is_badly_hurt(being) : !being_is_down(being))) {
        LIST_PUSH(arena, &remarks, being_health(being));
    }
    if (being->mood != MOOD_STEADY && !being_is_down(being) &&
        (being == viewer || remarks.count > 0)) {
        LIST_PUSH(arena, &remarks, mood_names[being->mood]);
    }
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *holder = &place->beings.items[i];
        if (holder->holds == being->id) {
            LIST_PUSH(arena, &remarks,
                      text_format(arena, "held by %s", name_as_seen(place, viewer, holder)));
        }
    }
    return remarks;
}

static void tell_standing(Mud *mud, const Place *place, const Being *viewer)
{
    Arena *arena = mud->work.arena;
    TextList states = {0};
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        if (being->fight != viewer->fight || !being_sees(place, viewer, being)) {
            continue;
        }
        TextList remarks = remarks_on(arena, place, viewer, being);
        if (remarks.count > 0) {
            LIST_PUSH(arena, &states,
                      text_format(arena, "%s: %s", being == viewer ? "You" : being->name,
                                  text_join(arena, remarks, ", ")));
        }
    }
    if (states.count > 0) {
        tell_player(viewer->player, TONE_DIM, "[%s]", text_join(arena, states, "; "));
    }
}

bool skirmish_play_round(Mud *mud, Skirmish skirmish, bool takes_turn)
{
    Place place;
    if (!place_load(mud, skirmish.room, &place) ||
        !dismiss_the_absent(mud, &place, skirmish.fight)) {
        return false;
    }
    Tally tally = tally_of(mud, &place, skirmish.fight);
    /* A fight that no player is at waits for one. */
    for (int round = 0; tally.is_watched && !is_decided(tally) && round < ROUNDS_UNWATCHED_MAX;
         round++) {
        if (!play_turns(mud, &place, skirmish.fight, takes_turn) ||
            !place_load(mud, skirmish.room, &place)) {
            return false;
        }
        tally = tally_of(mud, &place, skirmish.fight);
        if (!tally.awaited || !being_is_down(tally.awaited)) {
            break;
        }
    }
    if (is_decided(tally)) {
        return finish(mud, &place, skirmish.fight, tally);
    }
    for (size_t i = 0; i < place.beings.count; i++) {
        if (place.beings.items[i].player && place.beings.items[i].fight == skirmish.fight) {
            tell_standing(mud, &place, &place.beings.items[i]);
        }
    }
    return true;
}

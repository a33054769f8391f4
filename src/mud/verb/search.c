/* Finding what is hidden, and making traps safe. */
#include "mud/verb/verbs.h"

#include "mud/turn/knack.h"
#include "mud/turn/walk.h"
#include "mud/upkeep.h"

enum {
    HIDDEN_THING_DC = 15,
    HIDDEN_BEING_DC = 20,
    BUNGLE_MARGIN = 5, /* a failure by so much sets the trap off */
};

static bool search_exit(Turn *turn, PartyKnack knack, const Passage *exit, int *finds)
{
    const char *way = mud_way(turn->mud, exit->direction)->name;
    int total = TAKING_PAINS + knack.bonus;
    if (exit->is_hidden) {
        if (total < exit->hidden_dc) {
            return true;
        }
        tell_place(&turn->place, (Telling){"$n {find|finds} a hidden way ($t)!", knack.who,
                                           .thing = way, .tone = TONE_NOTICE});
        (*finds)++;
        if (!mud_set(turn->mud, KIND_EXIT, exit->id, F_HIDDEN, "no")) {
            return false;
        }
    }
    if (!exit->is_trapped || exit->trap_is_found || total < exit->trap_dc) {
        return true;
    }
    tell_place(&turn->place, (Telling){"$n {find|finds} a trap ($t)! It could be disarmed.",
                                       knack.who, .thing = way, .tone = TONE_NOTICE});
    (*finds)++;
    return mud_set(turn->mud, KIND_EXIT, exit->id, F_TRAP_STATE, "found");
}

static bool search_things(Turn *turn, PartyKnack knack, int *finds)
{
    ValueList hidden = {0};
    bool ok = TAKING_PAINS + knack.bonus < HIDDEN_THING_DC ||
              db_values(turn->work,
                        "WITH RECURSIVE here (id, hidden) AS ("
                        " SELECT id, hidden FROM item WHERE location_id = ?1 UNION ALL"
                        " SELECT i.id, i.hidden FROM here JOIN item i ON i.container_id = here.id)"
                        " SELECT id FROM here WHERE hidden",
                        ARG_ID(turn->place.id), &hidden);
    for (size_t i = 0; ok && i < hidden.count; i++) {
        Things found = {0};
        int64_t id = hidden.items[i].number;
        ok = mud_set(turn->mud, KIND_ITEM, id, F_HIDDEN, "no") &&
             things_with_id(turn->mud, id, &found);
        tell_place(
            &turn->place,
            (Telling){"$n {find|finds} $t!", knack.who,
                      .thing = found.count ? thing_title(turn->arena, found.items, 0) : "something",
                      .tone = TONE_NOTICE});
        (*finds)++;
    }
    return ok;
}

static bool search_lurkers(Turn *turn, PartyKnack knack, int *finds)
{
    bool ok = true;
    for (size_t i = 0; ok && i < turn->place.beings.count; i++) {
        Being lurker = turn->place.beings.items[i];
        if (!lurker.is_hidden || TAKING_PAINS + knack.bonus < HIDDEN_BEING_DC) {
            continue;
        }
        lurker.is_hidden = false;
        ok = mud_set(turn->mud, KIND_CHARACTER, lurker.id, F_HIDDEN, "no");
        tell_place(&turn->place, (Telling){"$n {find|finds} $N, hiding!", knack.who, &lurker,
                                           .tone = TONE_NOTICE});
        (*finds)++;
    }
    return ok;
}

bool verb_search(Turn *turn)
{
    PartyKnack knack;
    Passages exits = {0};
    int finds = 0;
    if (!being_has_sight(&turn->place, turn->self)) {
        return REFUSE(turn, "you cannot search what you cannot see");
    }
    bool ok = knack_for_noticing(turn, &knack) && mud_spend_time(turn->mud, PAINS_SECONDS) &&
              passages_from(turn->mud, turn->place.id, true, &exits) &&
              search_things(turn, knack, &finds) && search_lurkers(turn, knack, &finds);
    for (size_t i = 0; ok && i < exits.count; i++) {
        ok = search_exit(turn, knack, &exits.items[i], &finds);
    }
    if (ok && finds == 0) {
        turn_tell(turn, "$n {search|searches} with care, and {find|finds} nothing new.", NULL,
                  NULL);
    }
    return ok;
}

static bool has_known_trap(const Passage *passage)
{
    return passage->is_trapped && passage->trap_is_found;
}

bool verb_disarm(Turn *turn)
{
    Passage exit;
    PartyKnack knack;
    if (!way_called(turn->mud, turn->words) && (turn->self->fight || turn_names_foe(turn))) {
        return verb_disarm_foe(turn);
    }
    if (turn->self->fight) {
        return REFUSE(turn, "not in the middle of a fight");
    }
    if (!passage_meant(turn, has_known_trap, "you know of no trap", &exit) ||
        !knack_for_devices(turn, &knack) || !mud_spend_time(turn->mud, PAINS_SECONDS)) {
        return false;
    }
    int shortfall = exit.trap_dc - (1 + random_below(&turn->mud->game.random, 20) + knack.bonus);
    if (shortfall >= BUNGLE_MARGIN) {
        return walk_spring_trap(turn, &exit, knack.who);
    }
    tell_place(&turn->place,
               (Telling){shortfall > 0 ? "$n {fail|fails} to disarm the trap, but may try again."
                                       : "$n {disarm|disarms} the trap.",
                         .actor = knack.who});
    return shortfall > 0 || mud_set(turn->mud, KIND_EXIT, exit.id, F_TRAP_STATE, "spent");
}

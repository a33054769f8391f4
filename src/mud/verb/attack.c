/* Attacking, fleeing, and letting a fight go on. */
#include "mud/verb/verbs.h"

#include "model/time/clock.h"
#include "model/world/fitting.h"
#include "mud/fight/skirmish.h"
#include "mud/fight/violence.h"
#include "mud/turn/walk.h"
#include "mud/upkeep.h"

enum {
    ROUNDS_AT_ONCE = 20,
    WAIT_SECONDS = 600,
};

static bool attack(Turn *turn, OrderType type)
{
    const Being *victim = violence_victim(turn, turn->words);
    if (!victim) {
        return false;
    }
    bool was_fighting = turn->self->fight != 0;
    StandingOrder order = {.type = type, .target = victim->id};
    if (!violence_begin(turn, victim)) {
        return false;
    }
    if (was_fighting && turn_is_deferred(turn)) {
        turn_tell_player(turn, (Telling){"$n {turn|turns} on $N.", turn->self, .target = victim});
    }
    return !turn->self->fight || skirmish_order(turn, order);
}

bool verb_kill(Turn *turn)
{
    return attack(turn, ORDER_ATTACK);
}

bool verb_shoot(Turn *turn)
{
    int64_t has_ranged = 0;
    return db_number(turn->work, "SELECT ranged_line NOT NULL FROM character WHERE id = ?1",
                     ARG_ID(turn->self->id), &has_ranged) &&
           (has_ranged ||
            REFUSE(turn, "you have nothing ready to shoot with; `wield` a ranged weapon")) &&
           attack(turn, ORDER_SHOOT);
}

/* The way that it came, if that is still open; else any. */
static bool find_escape(Turn *turn, Passage *escape)
{
    Passages exits;
    if (*turn->words) {
        return passage_toward(turn, way_named(turn->mud, turn->words), escape);
    }
    if (!passages_from(turn->mud, turn->place.id, false, &exits)) {
        return false;
    }
    int open = 0;
    for (size_t i = 0; i < exits.count; i++) {
        const char *obstacle = NULL;
        if (!opening_obstacle(turn->work, exits.items[i].opening, turn->self->id, &obstacle)) {
            return false;
        }
        if (obstacle || passage_is_shut(&exits.items[i])) {
            continue;
        }
        bool is_way_back = exits.items[i].destination == turn->player->came_from;
        if (is_way_back || random_below(&turn->mud->game.random, ++open) == 0) {
            *escape = exits.items[i];
        }
        if (is_way_back) {
            return true;
        }
    }
    return open > 0 || REFUSE(turn, "there is no open way out");
}

bool verb_flee(Turn *turn)
{
    Passage escape = {0};
    if (!turn->self->fight) {
        return REFUSE(turn, "you are not fighting");
    }
    if (!skirmish_check_not_gms(turn) || !find_escape(turn, &escape) ||
        !walk_check(turn, &escape)) {
        return false;
    }
    if (turn->mud->options.is_shared) {
        tell_player(turn->player, TONE_PLAIN, "You look for your chance to run.");
    }
    return skirmish_order(turn, (StandingOrder){.type = ORDER_FLEE, .exit = escape.id});
}

static bool check_alone(Turn *turn)
{
    return !turn->mud->options.is_shared ||
           REFUSE(turn, "time goes by of itself while others play");
}

bool verb_wait(Turn *turn)
{
    int64_t seconds = WAIT_SECONDS;
    if (!check_alone(turn)) {
        return false;
    }
    if (turn->self->fight) {
        return skirmish_check_not_gms(turn) && skirmish_go_on(turn);
    }
    if (*turn->words && !clock_parse_duration(turn->work, turn->words, &seconds)) {
        return false;
    }
    if (!mud_spend_time(turn->mud, seconds)) {
        return false;
    }
    tell_player(turn->player, TONE_PLAIN, "Time passes.");
    return true;
}

/* It rises when a friend is badly hurt, and again when that one goes down. */
static int peril_of_party(const Place *place)
{
    int peril = 0;
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        if (being->is_friend) {
            peril += being_is_badly_hurt(being) + being_is_down(being);
        }
    }
    return peril;
}

bool verb_fight(Turn *turn)
{
    if (*turn->words || !turn->self->fight) {
        return verb_kill(turn);
    }
    bool ok = check_alone(turn) && skirmish_check_not_gms(turn);
    for (int round = 0; ok && turn->self->fight && round < ROUNDS_AT_ONCE; round++) {
        int before = peril_of_party(&turn->place);
        ok = skirmish_go_on(turn);
        if (peril_of_party(&turn->place) > before) {
            break;
        }
    }
    return ok;
}

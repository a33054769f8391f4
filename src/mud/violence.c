/* Attacking, fleeing, and sizing up. */
#include "mud/violence.h"

#include "base/unicode.h"
#include "model/clock.h"
#include "mud/passage.h"
#include "mud/room_view.h"
#include "mud/skirmish.h"
#include "mud/verbs.h"
#include "rules/rating.h"

enum {
    ROUNDS_AT_ONCE = 20,
    WAIT_SECONDS = 600,
};

const Being *violence_usual_victim(const Turn *turn)
{
    const Being *found = NULL;
    for (size_t i = 0; i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        bool is_known = being_sees(&turn->place, turn->self, being) ||
                        (being->fight && being->fight == turn->self->fight);
        if (being->is_hostile && !being_is_down(being) && is_known &&
            (!found || being->id == turn->player->orders[0].target)) {
            found = being;
        }
    }
    return found;
}

bool violence_begin(Turn *turn, const Being *victim)
{
    if (victim->is_friend || victim->player) {
        return REFUSE(turn, "you will not harm one of your own side");
    }
    if (being_is(victim, IS_(DEAD))) {
        return REFUSE(turn, "%s is dead already", victim->name);
    }
    if (turn->self->is_in_gms_fight || victim->is_in_gms_fight) {
        return REFUSE(turn, "the GM is running this fight; say what you do");
    }
    if (!turn->place.id) {
        return REFUSE(turn, "there is no fighting off the map");
    }
    if (turn->self->fight && victim->fight == turn->self->fight) {
        return true;
    }
    tell_place(&turn->place, (Telling){"$n {attack|attacks} $N!", turn->self, victim,
                                       .tone = TONE_BAD, .is_heard = true});
    return skirmish_pick(turn, victim);
}

static bool attack(Turn *turn, OrderType type)
{
    const Being *victim =
        *turn->words ? turn_being(turn, turn->words) : violence_usual_victim(turn);
    /* In the dark, or once the one that was named has fallen, any foe of the fight will do. */
    if (turn->self->fight && (!victim || being_is_down(victim)) && violence_usual_victim(turn)) {
        victim = violence_usual_victim(turn);
    }
    if (!victim) {
        return REFUSE(turn, *turn->words ? "you see nobody like that here" : "attack whom?");
    }
    bool was_fighting = turn->self->fight != 0;
    StandingOrder order = {.type = type, .target = victim->id};
    if (!violence_begin(turn, victim)) {
        return false;
    }
    if (was_fighting && (turn->mud->options.is_shared || turn->self->player != turn->player)) {
        tell_one(&turn->place, place_being(&turn->place, turn->player->character),
                 (Telling){"$n {turn|turns} on $N.", turn->self, .target = victim});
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
        return passage_toward(turn, way_named(turn->mud, unicode_fold(turn->arena, turn->words)),
                              escape);
    }
    if (!passages_from(turn->mud, turn->place.id, false, &exits)) {
        return false;
    }
    int open = 0;
    for (size_t i = 0; i < exits.count; i++) {
        if (passage_is_shut(&exits.items[i])) {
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
    if (!turn->self->fight || turn->self->is_in_gms_fight) {
        return REFUSE(turn, turn->self->fight ? "the GM is running this fight; say what you do"
                                              : "you are not fighting");
    }
    if (!find_escape(turn, &escape) || !passage_check(turn, &escape)) {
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
        return (!turn->self->is_in_gms_fight || REFUSE(turn, "the GM is running this fight")) &&
               skirmish_go_on(turn);
    }
    if (*turn->words && !clock_parse_duration(turn->work, turn->words, &seconds)) {
        return false;
    }
    tell_player(turn->player, TONE_PLAIN, "Time passes.");
    return mud_spend_time(turn->mud, seconds);
}

static int count_in_danger(const Place *place)
{
    int count = 0;
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        count += being->is_friend ? (2 * being->hp <= being->max_hp) + being_is_down(being) : 0;
    }
    return count;
}

bool verb_fight(Turn *turn)
{
    if (*turn->words || !turn->self->fight) {
        return verb_kill(turn);
    }
    bool ok = check_alone(turn) &&
              (!turn->self->is_in_gms_fight || REFUSE(turn, "the GM is running this fight"));
    for (int round = 0; ok && turn->self->fight && round < ROUNDS_AT_ONCE; round++) {
        int before = count_in_danger(&turn->place);
        ok = skirmish_go_on(turn);
        if (count_in_danger(&turn->place) > before) {
            break;
        }
    }
    return ok;
}

static bool rate_band(Turn *turn, const Being *member, int *difficulty)
{
    int64_t xp = 0;
    int levels = 0;
    Company company = turn_company(turn);
    bool ok = db_number(turn->work,
                        "SELECT total(xp_award) FROM character WHERE alive AND NOT pc"
                        " AND (id = ?1 OR encounter_group = ?2)",
                        ARGS(value_number(member->id), member->group), &xp);
    for (size_t i = 0; ok && i < company.count; i++) {
        int64_t level = 0;
        ok = db_number(turn->work, "SELECT level FROM character WHERE id = ?1",
                       ARG_ID(company.items[i]->id), &level);
        levels += (int)level;
    }
    /* One alone is far weaker than the three that the party's level still allows for. */
    int size = (int)company.count;
    int apl = party_level(size, levels) - max_int(0, 3 - size);
    *difficulty = text_index(difficulty_names,
                             encounter_difficulty(rating_of_xp(turn->work->rules, xp), apl));
    return ok;
}

bool verb_consider(Turn *turn)
{
    static const char *const verdicts[DIFFICULTY_COUNT] = {
        "no fight at all", "an easy fight",     "a fair fight",    "a stiff fight",
        "a hard fight",    "a desperate fight", "the death of you"};
    const Being *other = turn_being(turn, turn->words);
    int difficulty = 0;
    if (!other || other->is_friend || being_is(other, IS_(DEAD))) {
        return REFUSE(turn, other ? "there is no fight to be had there"
                                  : "you see nobody like that here");
    }
    if (!rate_band(turn, other, &difficulty)) {
        return false;
    }
    tell_player(turn->player, tone_of_word(difficulty_names[difficulty]),
                "%s is %s. It would be %s.", other->name, being_health(other),
                verdicts[difficulty]);
    return true;
}

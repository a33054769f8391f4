/* Resting, sleeping, and coming to. */
#include "mud/verb/verbs.h"

#include "model/time/clock.h"
#include "mud/prose/room_view.h"
#include "mud/rest.h"

enum {
    NIGHT_SECONDS = 8 * SECONDS_PER_HOUR,
    LONGEST_REST_SECONDS = 30 * SECONDS_PER_DAY,
};

static bool lie_down(Turn *turn, Posture posture, int64_t seconds)
{
    if (being_is(turn->self, IS_(DEAD))) {
        return REFUSE(turn, "you are dead; `help fallen` says what can be done");
    }
    if (*turn->words && !clock_parse_duration(turn->work, turn->words, &seconds)) {
        return false;
    }
    if (seconds <= 0 || seconds > LONGEST_REST_SECONDS) {
        return REFUSE(turn, "a rest lasts up to 30 days");
    }
    turn_tell(turn,
              posture == POSTURE_ASLEEP ? "$n {lie|lies} down to sleep."
                                        : "$n {sit|sits} down to rest.",
              NULL, NULL);
    turn->player->posture = posture;
    turn->player->rest_seconds = seconds;
    if (!rest_is_unanimous(turn->mud)) {
        tell_player(turn->player, TONE_DIM, "The time will pass once every player is lying down.");
    }
    return rest_if_all_do(turn->mud);
}

bool verb_rest(Turn *turn)
{
    return lie_down(turn, POSTURE_RESTING, SECONDS_PER_HOUR);
}

bool verb_sleep(Turn *turn)
{
    return lie_down(turn, POSTURE_ASLEEP, NIGHT_SECONDS);
}

static bool come_to(Turn *turn)
{
    Mud *mud = turn->mud;
    int64_t room = 0;
    Company company = turn_company(turn);
    Company carried = {0};
    if (!db_number(turn->work, "SELECT wake_at_id FROM campaign", NO_ARGS, &room)) {
        return false;
    }
    if (!room || turn->self->fight) {
        return REFUSE(turn, "you cannot wake by yourself; `help fallen` says what can be done");
    }
    for (size_t i = 0; i < company.count; i++) {
        const Being *one = company.items[i];
        if (i > 0 && one->player) {
            continue;
        }
        if (being_is_down(one) && !mud_do_deed(mud, &(Deed){.type = DEED_REVIVE, .who = one->id})) {
            return false;
        }
        LIST_PUSH(turn->arena, &carried, one);
    }
    tell_place(&turn->place,
               (Telling){"$n {are|is} carried off.", turn->self, .spares_actor = true});
    if (!company_move(mud, carried, room) || !turn_refresh(turn)) {
        return false;
    }
    turn_tell(turn, "$n {come|comes} to, far from the fight, weak but alive.", NULL, NULL);
    return room_describe(mud, &turn->place, turn->self, true);
}

bool verb_wake(Turn *turn)
{
    Posture posture = turn->player->posture;
    turn->player->posture = POSTURE_STANDING;
    if (being_is_down(turn->self)) {
        return come_to(turn);
    }
    if (posture == POSTURE_STANDING) {
        return REFUSE(turn, "you are up and awake already");
    }
    turn_tell(turn,
              posture == POSTURE_ASLEEP ? "$n {wake|wakes}, and {get|gets} up."
                                        : "$n {get|gets} up.",
              NULL, NULL);
    return true;
}

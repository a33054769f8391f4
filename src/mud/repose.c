/* Resting, sleeping, and coming to. */
#include "mud/verbs.h"

#include "model/time/clock.h"
#include "mud/room_view.h"

enum {
    NIGHT_SECONDS = 8 * SECONDS_PER_HOUR,
    LONGEST_REST_SECONDS = 30 * SECONDS_PER_DAY,
};

static bool add_resters(Mud *mud, const Player *player, Command *rest)
{
    Place place;
    if (!place_load_around(mud, player->character, &place)) {
        return false;
    }
    for (size_t i = 0; i < place.beings.count; i++) {
        const Being *being = &place.beings.items[i];
        bool rests = being->player == player || being_is_free(mud, being);
        if (rests && !being->fight && !reference_is_among(rest->characters, being->id)) {
            LIST_PUSH(mud->work.arena, &rest->characters, being_reference(being));
        }
    }
    return true;
}

/* A GM need not lie down, and the dead cannot. */
static bool is_everybody_resting(const Mud *mud)
{
    bool has_rester = false;
    for (const Player *player = mud->players; player; player = player->next) {
        bool is_excused = player->is_gm || (player->known_conditions & IS_(DEAD));
        if (player->posture == POSTURE_STANDING && !is_excused) {
            return false;
        }
        has_rester |= player->posture != POSTURE_STANDING;
    }
    return has_rester;
}

bool mud_rest_if_all_do(Mud *mud)
{
    Command rest = {.type = COMMAND_REST, .rest.seconds = INT64_MAX};
    if (!is_everybody_resting(mud)) {
        return true;
    }
    bool ok = true;
    for (const Player *player = mud->players; ok && player; player = player->next) {
        if (player->posture != POSTURE_STANDING) {
            rest.rest.seconds =
                player->rest_seconds < rest.rest.seconds ? player->rest_seconds : rest.rest.seconds;
            ok = add_resters(mud, player, &rest);
        }
    }
    Clock clock;
    ok = ok && mud_apply(mud, &rest) && clock_load(&mud->work, &clock) && mud_follow_clock(mud);
    for (Player *player = mud->players; player; player = player->next) {
        if (ok) {
            tell_player(player, TONE_PLAIN, "%s It is %s.",
                        player->posture == POSTURE_ASLEEP ? "You wake." : "Time passes.",
                        clock_text(mud->work.arena, &clock));
        }
        player->posture = POSTURE_STANDING;
    }
    mud->is_stirred = true;
    return ok;
}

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
    if (!is_everybody_resting(turn->mud)) {
        tell_player(turn->player, TONE_DIM, "The time will pass once every player is lying down.");
    }
    return mud_rest_if_all_do(turn->mud);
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

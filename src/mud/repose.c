/* Resting, sleeping, and coming to. */
#include "mud/verbs.h"

#include "model/clock.h"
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

/* Once every player is lying down, the shortest of their rests goes by. A GM need not lie down. */
static bool pass_time_if_all_rest(Turn *turn)
{
    Mud *mud = turn->mud;
    Command rest = {.type = COMMAND_REST, .rest.seconds = INT64_MAX};
    for (const Player *player = mud->players; player; player = player->next) {
        if (player->posture == POSTURE_STANDING && !player->is_gm) {
            tell_player(turn->player, TONE_DIM,
                        "The time will pass once every player is lying down.");
            return true;
        }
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
    ok = ok && mud_apply(mud, &rest) && clock_load(turn->work, &clock) && mud_follow_clock(mud);
    for (Player *player = mud->players; player; player = player->next) {
        if (ok) {
            tell_player(player, TONE_PLAIN, "%s It is %s.",
                        player->posture == POSTURE_ASLEEP ? "You wake." : "Time passes.",
                        clock_text(turn->arena, &clock));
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
    return pass_time_if_all_rest(turn);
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
    Command step = {.type = COMMAND_STEP};
    Company company = turn_company(turn);
    if (!db_number(turn->work, "SELECT wake_at_id FROM campaign", NO_ARGS, &step.destination)) {
        return false;
    }
    if (!step.destination || turn->self->fight) {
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
        LIST_PUSH(turn->arena, &step.characters, being_reference(one));
    }
    tell_place(&turn->place,
               (Telling){"$n {are|is} carried off.", turn->self, .spares_actor = true});
    if (!mud_apply(mud, &step)) {
        return false;
    }
    for (size_t i = 0; i < step.characters.count; i++) {
        census_find(&mud->census, step.characters.items[i].number)->room = step.destination;
    }
    if (!turn_refresh(turn)) {
        return false;
    }
    turn_tell(turn, "$n {come|comes} to, weak but alive. Somebody has brought $n here.", NULL,
              NULL);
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

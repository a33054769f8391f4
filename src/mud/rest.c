#include "mud/rest.h"

#include "model/time/clock.h"
#include "mud/prose/tell.h"
#include "mud/upkeep.h"

static bool add_resters(Mud *mud, const Player *player, Command *rest)
{
    Place place;
    if (!place_load_around(mud, player->character, &place)) {
        return false;
    }
    for (size_t i = 0; i < place.beings.count; i++) {
        const Being *being = &place.beings.items[i];
        bool rests = being->player == player || being_is_free(mud, being);
        if (rests && !being->fight && !value_list_has(rest->characters, being->id)) {
            LIST_PUSH(mud->work.arena, &rest->characters, being_reference(being));
        }
    }
    return true;
}

bool rest_is_unanimous(const Mud *mud)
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

bool rest_if_all_do(Mud *mud)
{
    Command rest = {.type = COMMAND_REST, .rest.seconds = INT64_MAX};
    if (!rest_is_unanimous(mud)) {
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

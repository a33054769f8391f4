#include "mud/upkeep.h"

#include "db/campaign_file.h"
#include "model/rulebook/rulebook_load.h"
#include "mud/fight/skirmish.h"
#include "mud/prose/room_view.h"
#include "mud/rest.h"
#include "mud/turn/cue.h"
#include "mud/turn/passage.h"
#include "rules/time/calendar.h"

static bool load_lore(Mud *mud)
{
    Lore lore = {.arena = arena_new()};
    Work work = {mud->work.db, lore.arena, &mud->error, NULL};
    int64_t seconds = 0;
    if (!ways_load(&work, &lore.ways) || !rulebook_load(&work) ||
        !db_number(&work, "SELECT round_seconds FROM campaign", NO_ARGS, &seconds)) {
        arena_free(lore.arena);
        return false;
    }
    lore.rules = mud->work.rules = work.rules;
    lore.round_ms = mud->options.round_ms ? mud->options.round_ms : 1000 * (int)seconds;
    arena_free(mud->lore.arena);
    mud->lore = lore;
    return true;
}

static bool has_player_in(const Mud *mud, int64_t room)
{
    for (const Player *player = mud->players; room && player; player = player->next) {
        if (player->has_entered && census_room(&mud->census, player->character) == room) {
            return true;
        }
    }
    return false;
}

static bool tell_of_passer(Mud *mud, const Being *mover, int64_t room, int64_t other, bool arrives)
{
    Place place;
    if (!has_player_in(mud, room)) {
        return true;
    }
    mud->is_stirred |= arrives;
    return place_load(mud, room, &place) && passage_tell(mud, &place, mover, other, arrives);
}

/* The census has it in its new room already. */
static bool tell_of_move(Mud *mud, int64_t id, int64_t from, int64_t to)
{
    Being mover;
    Place place;
    if (!has_player_in(mud, from) && !has_player_in(mud, to)) {
        return true;
    }
    if (!being_load(mud, id, &mover)) {
        return false;
    }
    if (!mover.id || (mover.is_absent && !mover.player)) {
        return true;
    }
    if (!tell_of_passer(mud, &mover, from, to, false) ||
        !tell_of_passer(mud, &mover, to, from, true)) {
        return false;
    }
    if (!mover.player || !mover.player->has_entered) {
        return true;
    }
    if (!mover.player->is_gm) {
        tell_player(mover.player, TONE_NOTICE, "You find yourself elsewhere.");
    }
    return place_load_around(mud, id, &place) &&
           room_describe(mud, &place, place_being(&place, id), true);
}

static bool recount(Mud *mud)
{
    Census before = mud->census;
    Census now;
    if (!census_load(&mud->work, &now)) {
        arena_free(now.arena);
        return false;
    }
    mud->census = now;
    bool ok = true;
    for (size_t i = 0; ok && before.arena && i < now.residents.count; i++) {
        Resident resident = now.residents.items[i];
        int64_t from = census_room(&before, resident.id);
        ok = from == resident.room || tell_of_move(mud, resident.id, from, resident.room);
    }
    arena_free(before.arena);
    return ok;
}

static bool tell_of_own_state(Player *player)
{
    Being self;
    if (!being_load(player->mud, player->character, &self)) {
        return false;
    }
    Conditions gained = self.conditions & ~player->known_conditions;
    bool was_down = (player->known_conditions & OUT_OF_THE_FIGHT) != 0;
    if (!self.id) {
        tell_player(player, TONE_BAD, "The world fades.");
    } else if (was_down != being_is_down(&self)) {
        tell_player(player, TONE_NOTICE, was_down ? "You come to your senses." : "You fall.");
    } else if (gained) {
        tell_player(player, TONE_NOTICE, "You are %s.", condition_names[condition_first(gained)]);
    } else if (self.hp != player->known_hp) {
        tell_player(player, TONE_NOTICE,
                    self.hp > player->known_hp ? "You feel better." : "You are hurt.");
    }
    return true;
}

bool mud_catch_up(Mud *mud)
{
    int64_t version = 0;
    if (!db_outside_version(&mud->work, &version)) {
        return false;
    }
    if (!mud->is_stale && version == mud->version) {
        return true;
    }
    mud->glimpse.place = NULL;
    bool ok = load_lore(mud) &&
              db_number(&mud->work, "SELECT clock FROM campaign", NO_ARGS, &mud->clock) &&
              recount(mud) && skirmishes_load(mud);
    for (Player *player = mud->players; ok && player; player = player->next) {
        ok = !player->has_entered || tell_of_own_state(player);
    }
    mud->version = version;
    mud->is_stale = !ok;
    mud->is_stirred = true;
    return ok;
}

/* The fallen and the fighting keep no appointments: a new stay holds them where they are. */
static bool keep_schedule(Mud *mud, Resident due)
{
    Resident *known = census_find(&mud->census, due.id);
    Being mover;
    if (!known || known->room == due.room) {
        return true;
    }
    if (!being_load(mud, due.id, &mover)) {
        return false;
    }
    int64_t from = known->room;
    if (from && (being_is_down(&mover) || mover.fight)) {
        Company held = {0};
        LIST_PUSH(mud->work.arena, &held, &mover);
        return company_move(mud, held, from);
    }
    known->room = due.room;
    return tell_of_move(mud, due.id, from, due.room);
}

bool mud_follow_clock(Mud *mud)
{
    int64_t before = mud->clock;
    Residents movers = {0};
    if (!db_number(&mud->work, "SELECT clock FROM campaign", NO_ARGS, &mud->clock)) {
        return false;
    }
    if (mud->clock == before) {
        return true;
    }
    bool ok = census_movers(&mud->work, before, mud->clock, &movers);
    for (size_t i = 0; ok && i < movers.count; i++) {
        ok = keep_schedule(mud, movers.items[i]);
    }
    return ok && cues_of_time(mud);
}

/* The last who was up may have left the game, so rests are looked at again. */
bool mud_tick(Mud *mud)
{
    Command tick = {.type = COMMAND_CLOCK, .time = mud->clock + SECONDS_PER_ROUND};
    return mud_apply(mud, &tick) && mud_follow_clock(mud) && rest_if_all_do(mud);
}

bool mud_spend_time(Mud *mud, int64_t seconds)
{
    return mud->options.is_shared || seconds <= 0 ||
           (mud_apply(mud, &(Command){.type = COMMAND_CLOCK, .time = mud->clock + seconds}) &&
            mud_follow_clock(mud));
}

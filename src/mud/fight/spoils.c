#include "mud/fight/spoils.h"

#include "mud/prose/tell.h"
#include "mud/scene/thing.h"

/* What it had hidden falls too, and stays hidden until somebody searches. */
static bool strip(Mud *mud, const Place *place, const Being *corpse)
{
    Arena *arena = mud->work.arena;
    Command command = {.type = COMMAND_SET, .kind = KIND_CHARACTER, .id = corpse->id};
    ValueList loose;
    Things seen = {0};
    TextList titles = {0};
    if (!db_values(&mud->work, "SELECT id FROM item WHERE holder_id = ?1 AND NOT soulbound",
                   ARG_ID(corpse->id), &loose) ||
        !things_held_by(mud, corpse->id, &seen)) {
        return false;
    }
    for (size_t i = 0; i < loose.count; i++) {
        LIST_PUSH(arena, &command.steps,
                  (Step){.id = (int)i + 1, .type = STEP_DROP, .subject = loose.items[i].number});
    }
    for (size_t i = 0; i < seen.count; i++) {
        if (!seen.items[i].is_soulbound) {
            LIST_PUSH(arena, &titles, thing_title(arena, &seen.items[i], 0));
        }
    }
    if (loose.count > 0 && mud_apply(mud, &command) && titles.count > 0) {
        tell_place(place,
                   (Telling){"$n leaves: $t.", corpse, .thing = text_join(arena, titles, "; ")});
    }
    return !mud_file_failed(mud);
}

bool spoils_drop(Mud *mud, const Place *place)
{
    bool ok = true;
    for (size_t i = 0; ok && place->id && i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        ok = being->is_friend || being->player || !being_is(being, IS_(DEAD)) ||
             strip(mud, place, being);
    }
    return ok;
}

void spoils_tell_awards(Mud *mud)
{
    for (size_t i = 0; i < mud->game.events.count; i++) {
        const Event *event = &mud->game.events.items[i];
        Player *player = event->type == EVENT_AWARDED ? mud_player_of(mud, event->id) : NULL;
        if (player) {
            tell_player(player, TONE_GOOD, "You gain %s.", event->text);
        }
    }
}

/* Its band counts too, for those who were killed before the party last fled. */
static bool was_foe(const Place *before, const Being *being, int64_t fight)
{
    for (size_t i = 0; !being->is_friend && i < before->beings.count; i++) {
        const Being *fighter = &before->beings.items[i];
        if (fighter->fight == fight && !fighter->is_friend && being_is_of_band(being, fighter)) {
            return true;
        }
    }
    return false;
}

bool spoils_award(Mud *mud, const Place *before, int64_t fight, ValueList foes)
{
    Command award = {.type = COMMAND_AWARD, .foes = foes};
    for (size_t i = 0; i < before->beings.count; i++) {
        const Being *then = &before->beings.items[i];
        Being now;
        if (!then->is_pc || then->fight != fight) {
            continue;
        }
        if (!being_load(mud, then->id, &now)) {
            return false;
        }
        if (now.id && !being_is(&now, IS_(DEAD))) {
            LIST_PUSH(mud->work.arena, &award.characters, being_reference(then));
        }
    }
    if (award.characters.count == 0 || foes.count == 0) {
        return true;
    }
    bool ok = mud_apply(mud, &award);
    spoils_tell_awards(mud);
    return ok;
}

bool spoils_share(Mud *mud, const Place *before, int64_t fight)
{
    ValueList fallen = {0};
    Place now;
    if (!place_load(mud, before->id, &now) || !spoils_drop(mud, &now)) {
        return false;
    }
    for (size_t i = 0; i < before->beings.count; i++) {
        const Being *being = place_being(&now, before->beings.items[i].id);
        if (being && being_is(being, IS_(DEAD)) && was_foe(before, being, fight)) {
            LIST_PUSH(mud->work.arena, &fallen, being_reference(being));
        }
    }
    return spoils_award(mud, before, fight, fallen);
}

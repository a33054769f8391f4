#include "mud/spoils.h"

#include "mud/tell.h"
#include "mud/thing.h"

static bool strip(Mud *mud, const Place *place, const Being *corpse)
{
    Arena *arena = mud->work.arena;
    Command command = {.type = COMMAND_SET, .kind = KIND_CHARACTER, .id = corpse->id};
    Things held = {0};
    TextList titles = {0};
    if (!things_held_by(mud, corpse->id, &held)) {
        return false;
    }
    for (size_t i = 0; i < held.count; i++) {
        if (!held.items[i].is_soulbound) {
            LIST_PUSH(arena, &command.steps,
                      (Step){.id = (int)i + 1, .type = STEP_DROP, .subject = held.items[i].id});
            LIST_PUSH(arena, &titles, thing_title(arena, &held.items[i], 0));
        }
    }
    if (titles.count > 0 && mud_apply(mud, &command)) {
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

bool spoils_share(Mud *mud, const Place *before, int64_t fight)
{
    Arena *arena = mud->work.arena;
    Command award = {.type = COMMAND_AWARD};
    Place now;
    if (!place_load(mud, before->id, &now) || !spoils_drop(mud, &now)) {
        return false;
    }
    for (size_t i = 0; i < before->beings.count; i++) {
        const Being *being = place_being(&now, before->beings.items[i].id);
        if (!being || before->beings.items[i].fight != fight) {
            continue;
        }
        if (being->is_pc != being_is(being, IS_(DEAD)) && (being->is_pc || !being->is_friend)) {
            LIST_PUSH(arena, being->is_pc ? &award.characters : &award.foes,
                      being_reference(being));
        }
    }
    if (award.characters.count == 0 || award.foes.count == 0) {
        return true;
    }
    bool ok = mud_apply(mud, &award);
    spoils_tell_awards(mud);
    return ok;
}

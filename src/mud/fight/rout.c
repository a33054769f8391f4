#include "mud/fight/rout.h"

#include "mud/fight/spoils.h"
#include "mud/turn/passage.h"

static ValueList runaways_of(Mud *mud, const Place *place)
{
    ValueList runaways = {0};
    for (size_t i = 0; i < mud->game.events.count; i++) {
        const Happening *it = mud->game.events.items[i].happening;
        bool has_run = it && it->type == HAPPENS_FLIGHT && it->check.passed && it->actor->has_fled;
        const Being *runaway = has_run ? place_being(place, it->actor->profile->id) : NULL;
        if (runaway) {
            LIST_PUSH(mud->work.arena, &runaways, being_reference(runaway));
        }
    }
    return runaways;
}

static bool go_to_ground(Mud *mud, const Place *place, int64_t runaway)
{
    Resident *resident = census_find(&mud->census, runaway);
    Place refuge;
    return db_number(&mud->work, "SELECT location_id FROM character_place WHERE character_id = ?1",
                     ARG_ID(runaway), &resident->room) &&
           mud_set(mud, KIND_CHARACTER, runaway, F_SIDE, "neutral") &&
           place_load(mud, resident->room, &refuge) &&
           passage_tell(mud, &refuge, place_being(place, runaway), place->id, true);
}

bool rout_follow(Mud *mud, const Place *place, int64_t fight)
{
    ValueList runaways = runaways_of(mud, place);
    bool ok = true;
    for (size_t i = 0; ok && i < runaways.count; i++) {
        ok = go_to_ground(mud, place, runaways.items[i].number);
    }
    return ok && (runaways.count == 0 || spoils_award(mud, place, fight, runaways));
}

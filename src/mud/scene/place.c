#include "mud/scene/place.h"

#include "model/creature/senses.h"

static void read_being(Query *row, Being *being)
{
    const char *side = query_text(row, 4);
    *being = (Being){
        .id = query_number(row, 0),
        .name = query_text(row, 1),
        .short_desc = query_text(row, 2),
        .is_pc = query_int(row, 3),
        .is_friend = query_int(row, 3) || text_equal(side, "party"),
        .is_hostile = !query_int(row, 3) && text_equal(side, "hostile"),
        .is_absent = query_int(row, 5),
        .group = query_value(row, 6),
        .hp = query_int(row, 7),
        .max_hp = query_int(row, 8),
        .speed = query_int(row, 9),
        .load = (Load)max_int(0, text_index(load_names, text_or(query_text(row, 10), ""))),
        .conditions = conditions_in_effect(conditions_read(row->work->arena, query_text(row, 11))),
        .sees_in_dark = senses_pierce_darkness(query_text(row, 12)),
        .keywords = query_text(row, 13),
        .fight = query_number(row, 14),
        .is_in_gms_fight = query_int(row, 15),
        .leader = query_number(row, 16),
        .has_account = query_int(row, 17),
        .has_light = query_int(row, 18),
        .mood = mood_of(query_int(row, 20)),
        .holds = query_number(row, 21),
    };
    being->is_hidden =
        query_int(row, 19) && !being->is_friend && !being->fight && !being_is_down(being);
}

static bool load(Mud *mud, int64_t id, bool is_dark, Being *being)
{
    *being = (Being){0};
    Query row = query_begin(
        &mud->work,
        "SELECT c.id, c.name, c.short_desc, pc, c.side, absent, c.encounter_group, hp, max_hp,"
        " c.speed, load, conditions,"
        " iif(?2, ifnull(c.senses, '') || ' ' || ifnull(r.senses, ''), NULL),"
        " format('%s %s', r.name, (SELECT name FROM monster WHERE id = monster_id)),"
        " fight_id, (SELECT NOT automatic FROM fight WHERE id = fight_id),"
        " (SELECT leader_id FROM follower WHERE id = c.id),"
        " EXISTS (SELECT 1 FROM account WHERE character_id = c.id),"
        " ?2 AND EXISTS (SELECT 1 FROM item WHERE holder_id = c.id AND glow_ft AND NOT hidden),"
        " c.hidden, f.attitude, f.holds_id"
        " FROM character c LEFT JOIN race r ON r.id = race_id"
        " LEFT JOIN fighter f ON f.character_id = c.id WHERE c.id = ?1",
        ARGS(value_number(id), value_number(is_dark)));
    if (query_next(&row)) {
        read_being(&row, being);
        being->player = being->is_friend || being->has_account || !mud->options.is_shared
                            ? mud_player_of(mud, id)
                            : NULL;
    }
    return query_end(&row);
}

bool being_load(Mud *mud, int64_t id, Being *being)
{
    return load(mud, id, false, being);
}

static bool add_being(Mud *mud, int64_t id, bool is_dark, Place *place)
{
    Being being;
    if (!load(mud, id, is_dark, &being)) {
        return false;
    }
    if (being.id && (!being.is_absent || being.player)) {
        place->is_lit |= being.has_light;
        LIST_PUSH(mud->work.arena, &place->beings, being);
    }
    return true;
}

bool place_load(Mud *mud, int64_t room, Place *place)
{
    *place = (Place){.id = room, .name = "Nowhere", .is_lit = true};
    Query row = query_begin(&mud->work,
                            "SELECT name, (SELECT name FROM zone WHERE id = zone_id), outdoors,"
                            " difficult, unstable, NOT dark OR EXISTS (SELECT 1 FROM item"
                            "  WHERE location_id = ?1 AND glow_ft AND NOT hidden), dark"
                            " FROM location WHERE id = ?1",
                            ARG_ID(room));
    if (query_next(&row)) {
        *place = (Place){.id = room,
                         .name = query_text(&row, 0),
                         .zone = query_text(&row, 1),
                         .outdoors = query_int(&row, 2),
                         .difficult = query_int(&row, 3),
                         .unstable = query_int(&row, 4),
                         .is_lit = query_int(&row, 5),
                         .needs_light = query_int(&row, 6)};
    }
    bool ok = query_end(&row);
    bool is_dark = !place->is_lit;
    const Resident *residents = mud->census.residents.items;
    for (size_t i = 0; ok && room && i < mud->census.residents.count; i++) {
        ok = residents[i].room != room || add_being(mud, residents[i].id, is_dark, place);
    }
    return ok;
}

bool place_load_around(Mud *mud, int64_t character, Place *place)
{
    int64_t room = census_room(&mud->census, character);
    return place_load(mud, room, place) && (room || add_being(mud, character, false, place));
}

bool place_glimpse(Mud *mud, int64_t character, Place *place)
{
    Glimpse *glimpse = &mud->glimpse;
    if (!glimpse->is_kept) {
        return place_load_around(mud, character, place);
    }
    if (glimpse->place && place_being(glimpse->place, character)) {
        *place = *glimpse->place;
        return true;
    }
    Arena *usual = mud->work.arena;
    arena_reset(glimpse->arena);
    mud->work.arena = glimpse->arena;
    bool ok = place_load_around(mud, character, place);
    mud->work.arena = usual;
    Place *kept = ARENA_NEW(glimpse->arena, Place);
    *kept = *place;
    glimpse->place = ok ? kept : NULL;
    return ok;
}

const Being *place_being(const Place *place, int64_t id)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        if (place->beings.items[i].id == id) {
            return &place->beings.items[i];
        }
    }
    return NULL;
}

static bool is_gm(const Being *being)
{
    return being->player && being->player->is_gm;
}

bool being_is_in_dark(const Place *place, const Being *being)
{
    return !place->is_lit && !being->sees_in_dark && !is_gm(being);
}

bool being_is_asleep(const Being *being)
{
    return being_is(being, IS_(ASLEEP)) ||
           (being->player && being->player->posture == POSTURE_ASLEEP);
}

bool being_has_sight(const Place *place, const Being *being)
{
    bool has_eyes_shut = being_is(being, IS_(BLINDED)) || being_is_asleep(being);
    return is_gm(being) || (!has_eyes_shut && !being_is_in_dark(place, being));
}

bool being_sees(const Place *place, const Being *viewer, const Being *other)
{
    return viewer->id == other->id || is_gm(viewer) ||
           (being_has_sight(place, viewer) && !other->is_hidden &&
            !being_is(other, IS_(INVISIBLE)));
}

bool being_is_with(const Being *being, const Being *other)
{
    return being->leader == other->id || other->leader == being->id;
}

bool being_makes_out(const Place *place, const Being *viewer, const Being *other)
{
    return being_sees(place, viewer, other) || being_is_with(viewer, other);
}

bool being_is_of_band(const Being *one, const Being *member)
{
    return one->id == member->id ||
           (member->group.type && value_equal(one->group, member->group) && !one->is_friend);
}

bool being_obeys(const Being *being, const Being *leader)
{
    return being->leader == leader->id && !being->player;
}

bool being_is_free(const Mud *mud, const Being *being)
{
    return being->is_friend && !being->player && !(being->has_account && mud->options.is_shared);
}

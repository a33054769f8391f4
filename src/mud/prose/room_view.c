#include "mud/prose/room_view.h"

#include "model/tally.h"
#include "mud/fight/skirmish.h"
#include "mud/turn/passage.h"

enum {
    BEINGS_DESCRIBED = 8, /* beyond that, only named */
    THINGS_NAMED = 40,
};

const char *being_health(const Being *being)
{
    if (being_is_down(being)) {
        return being_is(being, IS_(DEAD)) ? "dead" : "unconscious";
    }
    if (being->hp >= being->max_hp) {
        return "unhurt";
    }
    if (4 * being->hp <= being->max_hp) {
        return "barely standing";
    }
    return being_is_badly_hurt(being) ? "badly hurt" : "hurt";
}

void things_tell(Player *player, const char *label, Things things)
{
    Document *text = &player->reply.text;
    if (things.count == 0) {
        return;
    }
    Block *line = document_add(text, BLOCK_LINE, label);
    for (size_t i = 0; i < things.count && i < THINGS_NAMED; i++) {
        block_add(text, line, i > 0 ? "; " : " ", TONE_PLAIN);
        block_add(text, line, thing_title(text->arena, &things.items[i], 0), TONE_GOOD);
    }
    block_add(text, line, things.count > THINGS_NAMED ? "; and more." : ".", TONE_PLAIN);
}

static Tone tone_of(const Being *being)
{
    if (being->is_hostile) {
        return TONE_BAD;
    }
    return being->is_friend ? TONE_COOL : TONE_NOTICE;
}

static const char *bearing_of(Arena *arena, const Being *being)
{
    if (being_is_down(being) || being_is_asleep(being)) {
        return text_format(arena, " lies here, %s.",
                           being_is_asleep(being) ? "asleep" : being_health(being));
    }
    bool is_hurt = being->hp < being->max_hp;
    return text_format(arena, " is here%s%s%s%s.", being->is_hidden ? ", hidden" : "",
                       is_hurt ? ", " : "", is_hurt ? being_health(being) : "",
                       being->fight ? ", fighting" : "");
}

static void tell_names(Document *text, const char *label, TextList names, Tone tone)
{
    if (names.count > 0) {
        Block *line = document_add(text, BLOCK_LINE, label);
        block_add(text, line, words_joined(text->arena, names, " and "), tone);
        block_add(text, line, ".", TONE_PLAIN);
    }
}

static void describe_beings(const Place *place, const Being *viewer, Document *text)
{
    TextList party = {0};
    TextList others = {0};
    TextList dead = {0};
    const char *last_desc = NULL;
    int described = 0;
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *being = &place->beings.items[i];
        if (being == viewer || !being_sees(place, viewer, being)) {
            continue;
        }
        if (being_is(being, IS_(DEAD))) {
            LIST_PUSH(text->arena, &dead, being->name);
        } else if (being_is_with(being, viewer) && !being_is_down(being)) {
            LIST_PUSH(text->arena, &party, being->name);
        } else if (described++ >= BEINGS_DESCRIBED && !being->is_hostile) {
            LIST_PUSH(text->arena, &others, being->name);
        } else {
            Block *line = document_add(text, BLOCK_LINE, NULL);
            block_add(text, line, being->name, tone_of(being));
            block_add(text, line, bearing_of(text->arena, being), TONE_PLAIN);
            if (being->short_desc && !text_equal(being->short_desc, last_desc)) {
                block_add(text, line, text_format(text->arena, " %s", being->short_desc), TONE_DIM);
            }
            last_desc = being->short_desc;
        }
    }
    tell_names(text, "Also here: ", others, TONE_COOL);
    tell_names(text, "With you: ", party, TONE_COOL);
    tell_names(text, "Dead: ", dead, TONE_DIM);
}

static void describe_exits(Mud *mud, Passages exits, KnownRoom *known, Document *text)
{
    Block *line = document_add(text, BLOCK_LINE, exits.count ? "Exits:" : "You see no way out");
    for (size_t i = 0; i < exits.count; i++) {
        const Passage *exit = &exits.items[i];
        const Way *way = mud_way(mud, exit->direction);
        block_add(text, line, i > 0 ? ", " : " ", TONE_PLAIN);
        block_add(text, line, way->name, TONE_CALM);
        block_add(text, line, passage_remarks(text->arena, exit), TONE_PLAIN);
        LIST_PUSH(text->arena, &known->exits,
                  (KnownExit){text_copy(text->arena, text_or(way->abbreviation, way->name)),
                              exit->destination});
    }
    block_add(text, line, ".", TONE_PLAIN);
}

static bool describe_ground(Mud *mud, const Place *place, bool in_full, Document *text)
{
    Value description;
    if (!db_value(&mud->work,
                  "SELECT iif(?2, ifnull(long_desc, short_desc), ifnull(short_desc, long_desc))"
                  " FROM location WHERE id = ?1",
                  ARGS(value_number(place->id), value_number(in_full)), &description)) {
        return false;
    }
    document_add(text, BLOCK_TITLE, place->name);
    if (description.text || !place->id) {
        document_add(text, BLOCK_TEXT,
                     text_or(description.text, "The GM has yet to put you on the map."));
    }
    if (place->difficult || place->unstable) {
        block_add(text, document_add(text, BLOCK_TEXT, NULL),
                  text_format(text->arena, "%s%s", place->difficult ? "The going is hard. " : "",
                              place->unstable ? "The footing is unsafe." : ""),
                  TONE_DIM);
    }
    return true;
}

/* Whether the player has lately read of the room. From now on it has. */
static bool recall(Player *player, int64_t room)
{
    for (int i = 0; i < ROOMS_RECALLED; i++) {
        if (player->described[i] == room) {
            return true;
        }
    }
    player->described[player->next_described] = room;
    player->next_described = (player->next_described + 1) % ROOMS_RECALLED;
    return false;
}

bool room_describe(Mud *mud, const Place *place, const Being *viewer, bool in_full)
{
    Player *player = viewer->player;
    Document *text = &player->reply.text;
    KnownRoom *known = ARENA_NEW(text->arena, KnownRoom);
    player->reply.room = known;
    player->is_in_dark = being_is_in_dark(place, viewer);
    if (!being_has_sight(place, viewer)) {
        known->name = "Darkness";
        tell_player(player, TONE_DIM,
                    player->is_in_dark
                        ? "It is pitch dark, and you can see nothing. A light would help."
                        : "You can see nothing.");
        return true;
    }
    *known = (KnownRoom){place->id,
                         text_copy(text->arena, place->name),
                         text_copy(text->arena, place->zone),
                         place->outdoors,
                         {0}};
    Things things = {0};
    Passages exits;
    bool is_familiar = recall(player, place->id);
    if (!describe_ground(mud, place, in_full || !is_familiar, text) ||
        !things_lying_in(mud, place->id, &things) ||
        !passages_from(mud, place->id, player->is_gm, &exits)) {
        return false;
    }
    describe_beings(place, viewer, text);
    things_tell(player, "You see:", things);
    describe_exits(mud, exits, known, text);
    return true;
}

bool room_notice_light(Mud *mud, int64_t room)
{
    Place place;
    bool ok = place_load(mud, room, &place);
    for (size_t i = 0; ok && i < place.beings.count; i++) {
        const Being *viewer = &place.beings.items[i];
        Player *player = viewer->player;
        if (player && player->has_entered && !being_is_asleep(viewer) &&
            player->is_in_dark != being_is_in_dark(&place, viewer)) {
            ok = room_describe(mud, &place, viewer, true);
        }
    }
    return ok && (skirmish_provoke(mud, &place) || !mud_file_failed(mud));
}

/* Looking at the room, and at what is in it. */
#include "mud/verb/verbs.h"

#include "base/scan.h"
#include "model/store.h"
#include "model/world/item.h"
#include "mud/prose/room_view.h"
#include "mud/turn/passage.h"

static bool tell_contents(Turn *turn, const Thing *bag)
{
    Things contents = {0};
    if (!things_inside(turn->mud, bag->id, &contents)) {
        return false;
    }
    things_tell(turn->player, "It holds:", contents);
    if (contents.count == 0) {
        tell_player(turn->player, TONE_PLAIN, "It is empty.");
    }
    return true;
}

static void tell_descriptions(const Turn *turn, const Record *record)
{
    static const FieldId texts[] = {F_SHORT_DESC, F_LONG_DESC, F_INFO_TEXT};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        bool is_secret = texts[i] == F_INFO_TEXT;
        if (record_has(record, texts[i]) && (!is_secret || turn->player->is_gm)) {
            tell_player(turn->player, is_secret ? TONE_DIM : TONE_PLAIN, "%s%s",
                        is_secret ? "For the GM: " : "", record_text(record, texts[i]));
        }
    }
}

static bool look_at_thing(Turn *turn, const Thing *thing)
{
    Record *item = NULL;
    if (!store_load(turn->work, KIND_ITEM, thing->id, &item)) {
        return false;
    }
    /* That it lacks a price is a remark for the GM. */
    record_put(item, F_COST, value_number(0));
    const char *summary = thing->is_identified ? item_summary(turn->arena, item) : "";
    Block *title = tell_player(turn->player, TONE_STRONG, "%s", thing_title(turn->arena, thing, 0));
    if (*summary) {
        block_add(&turn->player->reply.text, title, text_format(turn->arena, " (%s)", summary),
                  TONE_DIM);
    }
    if (thing->is_identified) {
        tell_descriptions(turn, item);
    } else {
        tell_player(turn->player, TONE_PLAIN, "You cannot tell what it is.");
    }
    return !thing_is_container(thing) || tell_contents(turn, thing);
}

static bool look_at_being(Turn *turn, const Being *being)
{
    Record *record = NULL;
    Things held = {0};
    if (!store_load(turn->work, KIND_CHARACTER, being->id, &record) ||
        !things_held_by(turn->mud, being->id, &held)) {
        return false;
    }
    Block *title = tell_player(turn->player, TONE_STRONG, "%s", being->name);
    block_add(&turn->player->reply.text, title,
              text_format(turn->arena, ", %s", being_health(being)), TONE_PLAIN);
    tell_descriptions(turn, record);
    things_tell(turn->player,
                "Wearing and bearing:", things_where(turn->arena, held, thing_is_equipped));
    return true;
}

static bool tell_exit(Turn *turn, const Passage *exit)
{
    Document *text = &turn->player->reply.text;
    Value beyond;
    if (!db_value(turn->work, "SELECT iif(dark, 'darkness', name) FROM location WHERE id = ?1",
                  ARG_ID(exit->destination), &beyond)) {
        return false;
    }
    Block *line = document_add(text, BLOCK_LINE, NULL);
    block_add(text, line, mud_way(turn->mud, exit->direction)->name, TONE_CALM);
    block_add(text, line, passage_remarks(turn->arena, exit), TONE_PLAIN);
    if (!passage_is_shut(exit)) {
        block_add(text, line, text_format(turn->arena, ": %s", text_or(beyond.text, "")),
                  TONE_PLAIN);
    }
    block_add(text, line, ". ", TONE_PLAIN);
    block_add(text, line, text_or(exit->short_desc, ""), TONE_DIM);
    return true;
}

/* Of one direction, or for NULL of all. */
static bool tell_exits(Turn *turn, const Way *way)
{
    Passages exits;
    if (!being_has_sight(&turn->place, turn->self)) {
        return REFUSE(turn, "you can see nothing, but you could feel your way");
    }
    bool ok = passages_from(turn->mud, turn->place.id, turn->player->is_gm, &exits);
    size_t told = 0;
    for (size_t i = 0; ok && i < exits.count; i++) {
        if (!way || exits.items[i].direction == way->id) {
            ok = tell_exit(turn, &exits.items[i]);
            told++;
        }
    }
    return ok && (told > 0 || REFUSE(turn, way ? "you see no way there" : "you see no way out"));
}

bool verb_exits(Turn *turn)
{
    return tell_exits(turn, NULL);
}

/* What only the room's description speaks of is there all the same. */
static bool look_at_scenery(Turn *turn, const char *words)
{
    const char *word = phrase_read(turn->arena, words).key;
    Value description;
    if (!being_has_sight(&turn->place, turn->self)) {
        return REFUSE(turn, "you can see nothing");
    }
    if (text_equal(word, "door")) {
        return tell_exits(turn, NULL);
    }
    if (!db_value(turn->work, "SELECT ifnull(long_desc, short_desc) FROM location WHERE id = ?1",
                  ARG_ID(turn->place.id), &description)) {
        return false;
    }
    bool is_there = *word && has_word(description.text, word);
    return REFUSE(turn,
                  is_there ? "a closer look shows nothing more" : "you see nothing like that here");
}

static const char *without_preposition(Arena *arena, const char *words)
{
    const char *after = words;
    bool has_one = scan_word(&after, "at") || scan_word(&after, "in") || scan_word(&after, "into");
    return has_one && *after == ' ' ? text_trim(arena, after) : words;
}

bool verb_examine(Turn *turn)
{
    const Way *way = way_called(turn->mud, turn->words);
    if (way) {
        return tell_exits(turn, way);
    }
    const char *words = without_preposition(turn->arena, turn->words);
    Things things;
    if (!turn_things_at_hand(turn, words, &things)) {
        return false;
    }
    bool names_thing = things.count > 0;
    const Being *being = names_thing ? turn_being(turn, words) : turn_being_loosely(turn, words);
    /* "Aria's backpack" is no reason not to look at Aria, and a corpse is duller than its gear. */
    if (being && being_sees(&turn->place, turn->self, being) &&
        !(names_thing && being_is(being, IS_(DEAD)))) {
        return look_at_being(turn, being);
    }
    return names_thing ? look_at_thing(turn, &things.items[0]) : look_at_scenery(turn, words);
}

bool verb_look(Turn *turn)
{
    if (*turn->words && !text_equal_nocase(turn->words, "around")) {
        return verb_examine(turn);
    }
    const Being *viewer = place_being(&turn->place, turn->player->character);
    Value secret = value_null();
    bool ok = room_describe(turn->mud, &turn->place, viewer, true) &&
              (!turn->player->is_gm ||
               db_value(turn->work, "SELECT info_text FROM location WHERE id = ?1",
                        ARG_ID(turn->place.id), &secret));
    if (secret.text) {
        tell_player(turn->player, TONE_DIM, "For the GM: %s", secret.text);
    }
    return ok;
}

#include "mud/turn/cue.h"

#include "model/time/clock.h"
#include "model/world/item.h"
#include "mud/fight/spoils.h"

/* Those of the room that the story has reached. The newest come first, so that a later part of the
 * story takes the place of an earlier. After an ending, only talk goes on. */
static bool load_cues(Mud *mud, const char *occasion, int64_t room, Cues *cues)
{
    *cues = (Cues){0};
    Query row =
        query_begin(&mud->work,
                    "SELECT id, long_desc, topic, at, character_id, item_id, ends, fired FROM cue c"
                    " WHERE occasion = ?1 AND ifnull(location_id, ?2) = ?2"
                    " AND ifnull((SELECT fired FROM cue WHERE id = c.needs_id), 1)"
                    " AND NOT ifnull((SELECT fired FROM cue WHERE id = c.unless_id), 0)"
                    " AND (occasion IN ('ask', 'show') AND (fired OR NOT ends)"
                    "  OR NOT fired AND NOT EXISTS (SELECT 1 FROM cue WHERE ends AND fired))"
                    " ORDER BY id DESC",
                    ARGS(value_text(occasion), value_number(room)));
    while (query_next(&row)) {
        LIST_PUSH(mud->work.arena, cues,
                  (Cue){query_number(&row, 0), text_or(query_text(&row, 1), ""),
                        query_text(&row, 2), query_text(&row, 3), query_number(&row, 4),
                        query_number(&row, 5), query_int(&row, 6), query_int(&row, 7)});
    }
    return query_end(&row);
}

/* What a deed is done to. Of what it leaves 0, a cue's character must be at hand and its item
 * carried by the party. */
typedef struct {
    const char *name;
    int64_t character;
    int64_t item;
} Occasion;

static bool party_carries(Turn *turn, int64_t item, bool *carries)
{
    int64_t carrier = 0;
    bool ok = item_carrier(turn->work, item, &carrier);
    const Being *bearer = place_being(&turn->place, carrier);
    *carries = bearer && (bearer == turn->self || bearer->is_friend);
    return ok;
}

static bool find_cues(Turn *turn, Occasion occasion, Cues *found)
{
    Cues all;
    bool ok = load_cues(turn->mud, occasion.name, turn->place.id, &all);
    *found = (Cues){0};
    for (size_t i = 0; ok && i < all.count; i++) {
        const Cue *cue = &all.items[i];
        const Being *its = place_being(&turn->place, cue->character);
        bool has_character =
            occasion.character ? cue->character == occasion.character : !cue->character || its;
        bool has_item = !cue->item || cue->item == occasion.item;
        if (!has_character || (its && (its->fight || being_is_down(its)))) {
            continue;
        }
        ok = has_item || occasion.item || party_carries(turn, cue->item, &has_item);
        if (has_item) {
            LIST_PUSH(turn->arena, found, *cue);
        }
    }
    return ok;
}

static void tell_ending(Mud *mud)
{
    for (Player *player = mud->players; player; player = player->next) {
        document_add(&player->reply.text, BLOCK_TITLE, "The End");
        tell_player(player, TONE_DIM, "The story is over, but you may go on wandering.");
    }
}

static bool tell_gift(Turn *turn)
{
    Mud *mud = turn->mud;
    for (size_t i = 0; i < mud->game.events.count; i++) {
        Things gift = {0};
        if (mud->game.events.items[i].type == EVENT_GIVEN &&
            !things_with_id(mud, mud->game.events.items[i].id, &gift)) {
            return false;
        }
        if (gift.count > 0) {
            turn_tell(turn, "$n {receive|receives} $t.", thing_title(turn->arena, gift.items, 0),
                      NULL);
        }
    }
    return true;
}

bool cue_fire(Turn *turn, const Cue *cue)
{
    Mud *mud = turn->mud;
    Turn leaders = *turn;
    const Being *leader = place_being(&turn->place, turn->self->leader);
    leaders.self = leader ? leader : turn->self;
    Command command = {.type = COMMAND_CUE,
                       .id = cue->id,
                       .destination = turn->self->id,
                       .characters = company_pcs(turn->arena, turn_company(&leaders))};
    if (!cue->has_fired && !mud_apply(mud, &command)) {
        return false;
    }
    tell_place(&turn->place,
               (Telling){"$t", .thing = cue->text, .tone = TONE_NOTICE, .is_heard = true});
    if (cue->has_fired) {
        return true;
    }
    bool ok = tell_gift(turn);
    spoils_tell_awards(mud);
    if (cue->ends) {
        tell_ending(mud);
    }
    return ok && turn_refresh(turn);
}

bool cues_of_asking(Turn *turn, const Being *asked, Cues *cues)
{
    return find_cues(turn, (Occasion){"ask", asked->id, 0}, cues);
}

bool cues_of_entering(Turn *turn)
{
    Cues cues;
    bool ok = find_cues(turn, (Occasion){.name = "enter"}, &cues);
    for (size_t i = cues.count; ok && i > 0; i--) {
        ok = cue_fire(turn, &cues.items[i - 1]);
        if (cues.items[i - 1].ends) {
            break;
        }
    }
    return ok;
}

bool cues_of_showing(Turn *turn, const Being *shown_to, const Thing *thing, bool *is_answered)
{
    Cues cues = {0};
    if (!find_cues(turn, (Occasion){"show", shown_to->id, thing->id}, &cues)) {
        return false;
    }
    *is_answered = cues.count > 0;
    if (*is_answered) {
        tell_place(&turn->place, (Telling){"$n {show|shows} $t to $N.", turn->self, shown_to,
                                           .thing = thing->name});
    }
    return !*is_answered || cue_fire(turn, cues.items);
}

bool cues_of_using(Turn *turn, const Thing *thing, bool *is_answered)
{
    Cues cues = {0};
    bool ok = turn->self->fight || find_cues(turn, (Occasion){"use", 0, thing->id}, &cues);
    *is_answered = cues.count > 0;
    return ok && (!*is_answered || cue_fire(turn, cues.items));
}

/* The earliest whose time has come, or NULL. */
static bool find_due(Mud *mud, const Cue **due)
{
    Cues cues;
    int64_t earliest = mud->clock;
    bool ok = load_cues(mud, "time", 0, &cues);
    *due = NULL;
    for (size_t i = 0; ok && i < cues.count; i++) {
        int64_t time = 0;
        /* A date that a new calendar has done away with never comes. */
        if (!cues.items[i].at || !clock_parse(&mud->work, cues.items[i].at, &time)) {
            ok = !mud_file_failed(mud);
        } else if (time <= earliest) {
            earliest = time;
            *due = &cues.items[i];
        }
    }
    return ok;
}

/* They are looked for afresh after each, which may have ruled out the rest. */
bool cues_of_time(Mud *mud)
{
    const Cue *cue = NULL;
    while (find_due(mud, &cue)) {
        if (!cue) {
            return true;
        }
        if (!mud_apply(mud, &(Command){.type = COMMAND_CUE, .id = cue->id})) {
            return !mud_file_failed(mud);
        }
        for (Player *player = mud->players; player; player = player->next) {
            tell_player(player, TONE_NOTICE, "%s", cue->text);
        }
        if (cue->ends) {
            tell_ending(mud);
        }
    }
    return false;
}

#include "mud/session.h"

#include "base/unicode.h"
#include "db/journal.h"
#include "mud/fight/skirmish.h"
#include "mud/prose/room_view.h"
#include "mud/upkeep.h"
#include "mud/verb/verbs.h"

/* Enter alone lets a lone player's fight go on. */
static const char *line_of(const Player *player)
{
    Mud *mud = player->mud;
    const char *line = text_trim(mud->work.arena, unicode_printable(mud->work.arena, player->line));
    bool goes_on = !*line && !mud->options.is_shared &&
                   skirmish_in(mud, census_room(&mud->census, player->character));
    return goes_on ? "wait" : line;
}

LineNeeds session_needs(Player *player)
{
    if (!player->has_entered) {
        return player->leads_party ? LINE_WRITES : LINE_READS;
    }
    const char *words = NULL;
    const Verb *verb = verb_of_line(player->mud->work.arena, player, line_of(player), &words);
    if (!verb || !verb_is(verb, VERB_WRITES)) {
        return LINE_READS;
    }
    return verb_is(verb, VERB_OF_GM) ? LINE_EDITS : LINE_WRITES;
}

static bool has_idle_companion(const Turn *turn)
{
    for (size_t i = 0; i < turn->place.beings.count; i++) {
        const Being *other = &turn->place.beings.items[i];
        if (being_is_free(turn->mud, other) && !other->leader && !being_is_down(other)) {
            return true;
        }
    }
    return false;
}

/* The campaign's name, and its opening words until the story has begun. */
static bool tell_opening(Turn *turn)
{
    Document *text = &turn->player->reply.text;
    Query row =
        query_begin(turn->work,
                    "SELECT name, iif(EXISTS (SELECT 1 FROM cue WHERE fired), NULL, long_desc)"
                    " FROM campaign",
                    NO_ARGS);
    if (query_next(&row)) {
        document_add(text, BLOCK_TITLE, query_text(&row, 0));
        if (query_text(&row, 1)) {
            document_add(text, BLOCK_TEXT, query_text(&row, 1));
        }
    }
    return query_end(&row);
}

static bool greet(Turn *turn)
{
    Player *player = turn->player;
    player->has_entered = true;
    tell_place(&turn->place, (Telling){"$n {come|comes} into the game.", turn->self,
                                       .tone = TONE_DIM, .spares_actor = true});
    if (!tell_opening(turn)) {
        return false;
    }
    tell_player(player, TONE_DIM, "You are %s. `help` lists the commands.", turn->self->name);
    if (!room_describe(turn->mud, &turn->place, turn->self, true) ||
        (player->leads_party && !party_gather(turn))) {
        return false;
    }
    if (!player->leads_party && has_idle_companion(turn)) {
        tell_player(player, TONE_DIM, "`group all` takes your companions along.");
    }
    turn->mud->is_stirred = true;
    return true;
}

static bool note_in_history(const Turn *turn, const char *line)
{
    Mud *mud = turn->mud;
    return journal_note_player(turn->work,
                               text_format(turn->arena, "%s: %s", turn->self->name,
                                           unicode_cut(turn->arena, line, WORDS_SIZE)),
                               text_or(turn->player->account, "player"), mud->game.now);
}

/* A light may have been lit, stowed, or carried out of one room and into another. */
static bool notice_lights(const Turn *turn, const Place *start)
{
    bool has_moved = turn->place.id != start->id;
    return (!start->needs_light || room_notice_light(turn->mud, start->id)) &&
           (!has_moved || !turn->place.needs_light || room_notice_light(turn->mud, turn->place.id));
}

bool session_play(Player *player)
{
    Mud *mud = player->mud;
    Turn turn;
    const char *line = player->has_entered ? line_of(player) : "enter the game";
    player->has_line = false;
    player->waits_since = 0;
    player->reply.answers = true;
    mud->has_written = false;
    mud->error = (Error){0};
    if (!turn_begin(player, &turn)) {
        return false;
    }
    if (!turn.self || !*line) {
        return true;
    }
    Place start = turn.place;
    bool done = player->has_entered ? verb_perform(&turn, line) : greet(&turn);
    if (!done && !turn_tell_refusal(&turn)) {
        return false;
    }
    /* A fight that the GM's step brings about is no part of that step, and starts after it. */
    if (!mud->has_written || !mud->game.unrecorded) {
        return true;
    }
    return note_in_history(&turn, line) && notice_lights(&turn, &start) && mud_follow_clock(mud);
}

static const char *state_of(const Player *player, const Being *self)
{
    if (being_is_down(self)) {
        return being_is(self, IS_(DEAD)) ? ", dead" : ", fallen";
    }
    if (player->posture != POSTURE_STANDING) {
        return player->posture == POSTURE_ASLEEP ? ", asleep" : ", resting";
    }
    return self->fight ? ", fighting" : "";
}

bool session_seal(Player *player)
{
    Reply *reply = &player->reply;
    Being self;
    if (!being_load(player->mud, player->character, &self)) {
        return false;
    }
    if (!self.id) {
        tell_player(player, TONE_BAD, "Your character is no longer in the campaign.");
        reply->is_last = true;
        return true;
    }
    reply->hp = player->known_hp = self.hp;
    reply->max_hp = self.max_hp;
    reply->is_fighting = self.fight != 0;
    player->known_conditions = self.conditions;
    reply->prompt = text_format(player->mud->batch, "%d/%d hp%s%s> ", self.hp, self.max_hp,
                                state_of(player, &self), player->mud->is_paused ? ", paused" : "");
    return true;
}

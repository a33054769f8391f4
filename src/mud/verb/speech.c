/* Players' words to each other. They have been made printable by the time that they get here. */
#include "mud/verb/verbs.h"

#include "model/tally.h"

static bool check_voice(Turn *turn)
{
    return turn->player->posture != POSTURE_ASLEEP || REFUSE(turn, "you are asleep; `wake` first");
}

bool verb_say(Turn *turn)
{
    if (!check_voice(turn)) {
        return false;
    }
    tell_place(&turn->place, (Telling){"$n {say|says}, \"$t\"", turn->self, .thing = turn->words,
                                       .tone = TONE_CALM, .is_heard = true});
    return true;
}

bool verb_emote(Turn *turn)
{
    if (!check_voice(turn)) {
        return false;
    }
    /* The star keeps a player from passing one off as the game's own word. */
    tell_place(&turn->place, (Telling){"* $t $u", turn->self, .thing = turn->self->name,
                                       .other = turn->words, .tone = TONE_CALM});
    return true;
}

static bool whisper(Turn *turn, const Being *hearer, const char *words)
{
    if (!hearer->player || hearer->player == turn->player) {
        return REFUSE(
            turn,
            "nobody like that is playing; `who` lists the players, and `ask` talks to others");
    }
    if (!*words) {
        return REFUSE(turn, "tell %s what?", hearer->name);
    }
    hearer->player->last_teller = turn->self->id;
    tell_player(hearer->player, TONE_COOL, "%s tells you, \"%s\"", turn->self->name, words);
    tell_player(turn->player, TONE_COOL, "You tell %s, \"%s\"", hearer->name, words);
    return true;
}

/* Null if its character has been removed. */
static bool load_name(Turn *turn, const Player *player, Value *name)
{
    return db_value(turn->work, "SELECT name FROM character WHERE id = ?1",
                    ARG_ID(player->character), name);
}

bool verb_tell(Turn *turn)
{
    const char *words = NULL;
    Phrase name = phrase_read(turn->arena, words_first(turn->arena, turn->words, &words));
    int64_t best = 0;
    Fit best_fit = FITS_NOT;
    for (const Player *player = turn->mud->players; player; player = player->next) {
        Value called;
        if (!load_name(turn, player, &called)) {
            return false;
        }
        Fit fit = phrase_fit(turn->arena, &name, text_or(called.text, ""), NULL);
        if (fit > best_fit && player != turn->player) {
            best = player->character;
            best_fit = fit;
        }
    }
    Being hearer;
    return being_load(turn->mud, best, &hearer) && whisper(turn, &hearer, words);
}

bool verb_reply(Turn *turn)
{
    Being teller;
    return being_load(turn->mud, turn->player->last_teller, &teller) &&
           whisper(turn, &teller, turn->words);
}

bool verb_who(Turn *turn)
{
    TextList names = {0};
    for (const Player *player = turn->mud->players; player; player = player->next) {
        Value name;
        if (!load_name(turn, player, &name)) {
            return false;
        }
        LIST_PUSH(turn->arena, &names,
                  text_format(turn->arena, "%s%s", text_or(name.text, "?"),
                              player->is_gm ? " (GM)" : ""));
    }
    tell_player(turn->player, TONE_PLAIN, "Playing: %s.",
                words_joined(turn->arena, names, " and "));
    return true;
}

/* Talking to those of the world, and recalling what has been learned. */
#include "mud/verb/verbs.h"

#include "mud/turn/cue.h"

static void offer_topics(Turn *turn, Cues cues)
{
    TextList topics = {0};
    for (size_t i = cues.count; i > 0; i--) {
        TextList words = text_split(turn->arena, cues.items[i - 1].topic, ";");
        if (words.count > 0 && !text_list_has(topics, words.items[0])) {
            LIST_PUSH(turn->arena, &topics, words.items[0]);
        }
    }
    if (topics.count > 0) {
        tell_player(turn->player, TONE_DIM, "You could ask about: %s.",
                    text_join(turn->arena, topics, ", "));
    }
}

/* "nan about the key", "to nan", or "nan key". */
static const Being *read_question(const Turn *turn, const char **topic)
{
    const char *whom = NULL;
    const char *words =
        text_starts_with(turn->words, "to ") ? turn->words + sizeof "to" : turn->words;
    words_cut_at(turn->arena, words, "about for", &whom, topic);
    const Being *asked = turn_being_loosely(turn, whom);
    return asked || *topic ? asked
                           : turn_being_loosely(turn, words_first(turn->arena, words, topic));
}

/* Without a topic, it is the cue that has none. NULL if there is no such cue. */
static const Cue *answer_about(Arena *arena, Cues cues, const char *topic)
{
    Phrase phrase = phrase_read(arena, topic);
    for (size_t i = 0; i < cues.count; i++) {
        const char *its = cues.items[i].topic;
        if (its ? phrase_fit(arena, &phrase, its, NULL) != FITS_NOT : text_is_empty(topic)) {
            return &cues.items[i];
        }
    }
    return NULL;
}

bool verb_ask(Turn *turn)
{
    const char *topic = NULL;
    const Being *asked = read_question(turn, &topic);
    Cues cues;
    if (!asked || asked == turn->self) {
        return REFUSE_NOBODY(turn);
    }
    if (asked->fight || being_is_down(asked)) {
        return REFUSE(turn, "%s is in no state to talk", asked->name);
    }
    if (!cues_of_asking(turn, asked, &cues)) {
        return false;
    }
    /* Onlookers would not know whose answer it is. */
    if (turn->mud->options.is_shared) {
        tell_place(&turn->place,
                   (Telling){"$n {speak|speaks} to $N.", turn->self, asked, .tone = TONE_DIM});
    }
    const Cue *answer = answer_about(turn->arena, cues, topic);
    if (!answer) {
        tell_player(turn->player, TONE_PLAIN, "%s has nothing to say%s.", asked->name,
                    text_is_empty(topic) ? "" : " about that");
    }
    bool ok = !answer || cue_fire(turn, answer);
    if (ok && (!answer || text_is_empty(topic))) {
        offer_topics(turn, cues);
    }
    return ok;
}

bool verb_story(Turn *turn)
{
    ValueList parts;
    bool ok = db_values(
        turn->work,
        "SELECT long_desc FROM (SELECT long_desc, 0 AS id FROM campaign UNION ALL"
        " SELECT long_desc, id FROM cue WHERE fired) WHERE long_desc NOT NULL ORDER BY id",
        NO_ARGS, &parts);
    for (size_t i = 0; ok && i < parts.count; i++) {
        document_add(&turn->player->reply.text, BLOCK_PROSE, parts.items[i].text);
    }
    return ok &&
           (parts.count > 0 || REFUSE(turn, "there is no story yet but the one that you make"));
}

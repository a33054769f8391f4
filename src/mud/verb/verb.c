/* From a line to its verb, and what must hold before that runs. */
#include "mud/verb/verbs.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "base/unicode.h"
#include "mud/prose/room_view.h"

#include <string.h>

const char *verb_name(Arena *arena, const Verb *verb)
{
    return text_slice(arena, verb->names, verb->names + strcspn(verb->names, " "));
}

TextList verb_names_for(Arena *arena, const Player *player)
{
    Buffer names = {.arena = arena};
    for (const VerbGroup *group = verb_groups; group->title; group++) {
        for (const Verb *verb = group->verbs; verb->names; verb++) {
            if (verb_is_open_to(verb, player)) {
                buffer_format(&names, "%s ", verb->names);
            }
        }
    }
    return text_split(arena, buffer_text(&names), " ");
}

static bool is_called(const Verb *verb, const char *word, bool in_part)
{
    size_t length = strlen(word);
    for (const char *name = verb->names; *name; name += strspn(name, " ")) {
        size_t whole = strcspn(name, " ");
        if ((in_part ? length <= whole : length == whole) && strncmp(name, word, length) == 0) {
            return true;
        }
        name += whole;
    }
    return false;
}

static const Verb *find(const Player *player, const char *word, bool in_part)
{
    for (const VerbGroup *group = verb_groups; group->title; group++) {
        for (const Verb *verb = group->verbs; verb->names; verb++) {
            bool may = verb_is_open_to(verb, player) && !(in_part && verb_is(verb, VERB_IN_FULL));
            if (may && is_called(verb, word, in_part)) {
                return verb;
            }
        }
    }
    return NULL;
}

/* A whole verb, then a direction, then the start of a verb. */
const Verb *verb_of_line(Arena *arena, const Player *player, const char *line, const char **words)
{
    skip_spaces(&line);
    if (*line == '\'' || *line == '"' || *line == ':') {
        *words = text_trim(arena, line + 1);
        return find(player, *line == ':' ? "emote" : "say", false);
    }
    const char *word = unicode_fold(arena, words_first(arena, line, words));
    const Verb *verb = find(player, word, false);
    *words = text_trim(arena, *words);
    if (!verb && way_named(player->mud, line)) {
        *words = text_trim(arena, line);
        return find(player, "go", false);
    }
    return verb || !*word ? verb : find(player, word, true);
}

static bool refuse_unknown(Turn *turn, const char *line)
{
    const char *rest = NULL;
    Suggestion suggestion = suggestion_begin(turn->arena, words_first(turn->arena, line, &rest));
    TextList names = verb_names_for(turn->arena, turn->player);
    for (size_t i = 0; i < names.count; i++) {
        if (strlen(names.items[i]) > 1) {
            suggestion_consider(&suggestion, names.items[i]);
        }
    }
    for (size_t i = 0; i < turn->mud->lore.ways.count; i++) {
        suggestion_consider(&suggestion, turn->mud->lore.ways.items[i].name);
    }
    return REFUSE(turn, "that is no command%s",
                  text_or(suggestion_text(&suggestion), "; `help` lists them"));
}

static bool refuse_unable(Turn *turn)
{
    const Being *self = turn->self;
    bool is_down = being_is_down(self);
    const char *state = is_down ? being_health(self)
                                : condition_names[condition_first(self->conditions & CANNOT_ACT)];
    if (!self->player) {
        return REFUSE(turn, "%s is %s", self->name, state);
    }
    return REFUSE(turn, "you are %s%s", state,
                  is_down ? "; `help fallen` says what can be done" : "");
}

static bool check_able(Turn *turn)
{
    const Being *self = turn->self;
    Player *player = self->player;
    /* In a fight, what stuns or dazes may have passed by the time that its turn comes. */
    if (being_is_down(self) || (being_is(self, CANNOT_ACT) && !self->fight)) {
        return refuse_unable(turn);
    }
    if (player && player->posture == POSTURE_ASLEEP) {
        return REFUSE(turn, "you are asleep; `wake` first");
    }
    if (player && player->posture == POSTURE_RESTING) {
        player->posture = POSTURE_STANDING;
        turn_tell(turn, "$n {get|gets} up.", NULL, NULL);
    }
    return true;
}

static bool check_state(Turn *turn, const Verb *verb)
{
    bool is_deed = verb_is(verb, VERB_WRITES) && !verb_is(verb, VERB_OF_GM);
    if (verb_is(verb, VERB_NEEDS_WORDS) && !*turn->words) {
        return REFUSE(turn, "try: %s %s", verb_name(turn->arena, verb), verb->usage);
    }
    if (verb_is(verb, VERB_OF_PLAYER) && turn->self->player != turn->player) {
        return REFUSE(turn, "that is for you to do yourself");
    }
    if (is_deed && turn->mud->is_paused && !turn->player->is_gm) {
        return REFUSE(turn, "the GM has paused the game; you can still look and talk");
    }
    if (verb_is(verb, VERB_AT_PEACE) && turn->self->fight) {
        return REFUSE(turn, "not in the middle of a fight");
    }
    return !verb_is(verb, VERB_ACTS) || check_able(turn);
}

bool verb_perform(Turn *turn, const char *line)
{
    const Verb *verb = verb_of_line(turn->arena, turn->player, line, &turn->words);
    if (!verb) {
        return refuse_unknown(turn, line);
    }
    return check_state(turn, verb) && verb->run(turn);
}

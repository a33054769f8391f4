/* Picking things up, putting them down, and handing them on. */
#include "mud/verb/verbs.h"

#include "mud/fight/spoils.h"
#include "mud/turn/cue.h"

typedef struct {
    StepType type;
    int64_t target;
    const char *text;
    const Being *receiver;
    const char *container;
} Transfer;

/* `all` leaves alone what is fixed in place, what is worn, and the bag that is being filled. */
static bool is_spared(const Thing *thing, const Phrase *phrase, Transfer transfer)
{
    if (phrase->is_all && transfer.type == STEP_PUT && thing->id == transfer.target) {
        return true;
    }
    return phrase_is_everything(phrase) &&
           (transfer.type == STEP_ADD ? !thing->is_carriable : thing_is_equipped(thing));
}

/* Of several, those that are refused are told of and passed over. */
static bool move_each(Turn *turn, Things things, const Phrase *phrase, Transfer transfer)
{
    size_t moved = 0;
    for (size_t i = 0; i < things.count; i++) {
        const Thing *thing = &things.items[i];
        if (is_spared(thing, phrase, transfer)) {
            continue;
        }
        moved++;
        Step step = {.type = transfer.type,
                     .subject = thing->id,
                     .quantity = phrase->count,
                     .target = transfer.target};
        if (turn_step(turn, step)) {
            tell_place(&turn->place, (Telling){transfer.text, turn->self, transfer.receiver,
                                               thing_title(turn->arena, thing, phrase->count),
                                               .other = transfer.container});
        } else if (!turn_tell_refusal(turn)) {
            return false;
        }
    }
    return moved > 0 ? turn_warn_of_load(turn) : REFUSE(turn, "there is nothing loose to move");
}

static bool find_bag(Turn *turn, const char *text, Thing *bag)
{
    Things things = {0};
    Phrase phrase = phrase_read(turn->arena, text);
    if (!turn_things_here(turn, &things) ||
        !things_carried_by(turn->mud, turn->self->id, &things)) {
        return false;
    }
    Things bags =
        things_named(turn->arena, things_where(turn->arena, things, thing_is_container), &phrase);
    if (bags.count > 0) {
        *bag = bags.items[0];
    }
    return bags.count > 0 || REFUSE(turn, "you see no container like that");
}

static bool take_named(Turn *turn, Things things, const char *what, const Thing *bag)
{
    Phrase phrase = phrase_read(turn->arena, what);
    const char *text = bag ? "$n {take|takes} $t from $u." : "$n {take|takes} $t.";
    things = things_named(turn->arena, things, &phrase);
    return (things.count > 0 || REFUSE(turn, "you find nothing like that there")) &&
           move_each(turn, things, &phrase,
                     (Transfer){STEP_ADD, .text = text, .container = bag ? bag->name : NULL});
}

static bool names_corpse(const Turn *turn, const char *text)
{
    const Being *body = turn_being(turn, text);
    return body && being_is(body, IS_(DEAD));
}

static bool get_from(Turn *turn, const char *what, const char *where)
{
    Things things = {0};
    Thing bag = {0};
    if (find_bag(turn, where, &bag)) {
        return things_inside(turn->mud, bag.id, &things) && take_named(turn, things, what, &bag);
    }
    /* What the dead had lies beside them. */
    return !mud_file_failed(turn->mud) && names_corpse(turn, where) &&
           spoils_drop(turn->mud, &turn->place) && turn_things_here(turn, &things) &&
           take_named(turn, things, what, NULL);
}

bool verb_get(Turn *turn)
{
    const char *what = NULL;
    const char *where = NULL;
    if (words_cut_at(turn->arena, turn->words, "from", &what, &where)) {
        return get_from(turn, what, where);
    }
    Phrase phrase = phrase_read(turn->arena, what);
    Things lying = {0};
    Thing bag;
    if (!turn_things_here(turn, &lying)) {
        return false;
    }
    bool is_lying = things_named(turn->arena, lying, &phrase).count > 0;
    /* "get all chest" empties the chest, and does not lift it. */
    if (words_cut_at_last(turn->arena, turn->words, &what, &where) &&
        (!is_lying || text_equal_nocase(what, "all")) &&
        (names_corpse(turn, where) || find_bag(turn, where, &bag))) {
        return get_from(turn, what, where);
    }
    if (is_lying) {
        return take_named(turn, lying, turn->words, NULL);
    }
    bool has_sight = being_has_sight(&turn->place, turn->self);
    return !mud_file_failed(turn->mud) &&
           REFUSE(turn, has_sight ? "you see nothing like that lying here"
                                  : "you can see nothing to take");
}

bool verb_drop(Turn *turn)
{
    Phrase phrase = phrase_read(turn->arena, turn->words);
    Things things;
    return turn_own_things(turn, turn->words, &things) &&
           move_each(turn, things, &phrase, (Transfer){STEP_DROP, .text = "$n {drop|drops} $t."});
}

bool verb_put(Turn *turn)
{
    const char *what = NULL;
    const char *where = NULL;
    Things things;
    Thing bag;
    if (!words_cut_at(turn->arena, turn->words, "in into", &what, &where) &&
        !words_cut_at_last(turn->arena, turn->words, &what, &where)) {
        return REFUSE(turn, "put it in what?");
    }
    Phrase phrase = phrase_read(turn->arena, what);
    return turn_own_things(turn, what, &things) && find_bag(turn, where, &bag) &&
           move_each(
               turn, things, &phrase,
               (Transfer){STEP_PUT, bag.id, "$n {put|puts} $t in $u.", .container = bag.name});
}

static bool read_offer(Turn *turn, Things *things, Phrase *phrase, const Being **receiver)
{
    const char *what = NULL;
    const char *whom = NULL;
    if (!words_cut_at(turn->arena, turn->words, "to", &what, &whom) &&
        !words_cut_at_last(turn->arena, turn->words, &what, &whom)) {
        return REFUSE(turn, "to whom?");
    }
    *phrase = phrase_read(turn->arena, what);
    *receiver = turn_being_loosely(turn, whom);
    if (!*receiver || *receiver == turn->self || being_is(*receiver, IS_(DEAD))) {
        return REFUSE(turn, "you see nobody like that to take it");
    }
    return turn_own_things(turn, what, things);
}

/* Where the story has a cue for it, the cue says whether it changes hands. */
bool verb_give(Turn *turn)
{
    Things things;
    Phrase phrase;
    const Being *receiver = NULL;
    bool is_answered = false;
    return read_offer(turn, &things, &phrase, &receiver) &&
           (phrase.is_all || cues_of_showing(turn, receiver, things.items, &is_answered)) &&
           (is_answered ||
            move_each(turn, things, &phrase,
                      (Transfer){STEP_TRADE, receiver->id, "$n {give|gives} $t to $N.",
                                 .receiver = receiver}));
}

bool verb_show(Turn *turn)
{
    Things things;
    Phrase phrase;
    const Being *receiver = NULL;
    bool is_answered = false;
    if (!read_offer(turn, &things, &phrase, &receiver) ||
        !cues_of_showing(turn, receiver, things.items, &is_answered)) {
        return false;
    }
    if (!is_answered) {
        tell_place(&turn->place,
                   (Telling){receiver->player
                                 ? "$n {show|shows} $t to $N."
                                 : "$n {show|shows} $t to $N, who has nothing to say of it.",
                             turn->self, receiver, .thing = things.items[0].name});
    }
    return true;
}

/* Casting, drinking, and using things. */
#include "mud/verb/verbs.h"

#include "mud/fight/skirmish.h"
#include "mud/fight/violence.h"
#include "mud/prose/fight_prose.h"
#include "mud/turn/cue.h"
#include "report/view/power_view.h"

#include <string.h>

static bool load_powers(Turn *turn, PowerRows *rows)
{
    Character *character = NULL;
    return character_load_derived(turn->work, turn->self->id, &character) &&
           power_rows_load(turn->work, character, rows);
}

/* What an unidentified item gives is reached only by using that, and a hidden one gives nothing. */
static bool load_own_powers(Turn *turn, PowerRows *own)
{
    PowerRows all = {0};
    *own = (PowerRows){0};
    bool ok = load_powers(turn, &all);
    for (size_t i = 0; ok && i < all.count; i++) {
        const Power *power = &all.items[i].power;
        Things source = {0};
        ok = !power->item || things_with_id(turn->mud, power->item, &source);
        if (!power->item || (source.count > 0 && source.items[0].is_identified)) {
            LIST_PUSH(turn->arena, own, all.items[i]);
        }
    }
    return ok;
}

bool verb_abilities(Turn *turn)
{
    PowerRows rows;
    if (!load_own_powers(turn, &rows)) {
        return false;
    }
    view_powers(rows, &turn->player->reply.text);
    return true;
}

static bool find_target(Turn *turn, const AbilityRule *ability, const char *text,
                        const Being **target)
{
    if (!text_is_empty(text)) {
        *target = turn_being(turn, text);
        return *target || REFUSE_NOBODY(turn);
    }
    *target = ability->targets == TARGETS_FOES ? violence_usual_victim(turn) : turn->self;
    return *target || REFUSE(turn, "on whom?");
}

static bool use_at_once(Turn *turn, const Deed *deed)
{
    if (!mud_do_deed(turn->mud, deed)) {
        return false;
    }
    fight_tell_events(turn->mud, &turn->place);
    return true;
}

/* It is tried first, so that what cannot be done is refused now and costs no turn. */
static bool use_next_turn(Turn *turn, const Deed *deed, int64_t ability)
{
    StandingOrder order = {
        .type = ORDER_USE, .target = deed->target, .item = deed->item, .ability = ability};
    if (!skirmish_check_not_gms(turn) || !mud_rehearse(turn->mud, deed, 1)) {
        return false;
    }
    if (turn_is_deferred(turn)) {
        turn_tell(turn, "$n {make|makes} ready.", NULL, NULL);
    }
    return skirmish_order(turn, order);
}

static bool invoke(Turn *turn, const PowerRow *row, const char *whom)
{
    const Power *power = &row->power;
    const Being *target = NULL;
    if (row->left == 0) {
        return REFUSE(turn,
                      power->item ? "it is used up" : "you have none of that left until you sleep");
    }
    if (!find_target(turn, power->ability, whom, &target)) {
        return false;
    }
    if (power->ability->targets == TARGETS_FOES) {
        if (!violence_begin(turn, target)) {
            return false;
        }
        /* Those who were quicker may have settled it. */
        if (!turn->self->fight) {
            return true;
        }
    }
    Deed deed = {.type = DEED_USE,
                 .who = turn->self->id,
                 .target = target->id,
                 .text = power->ability->name,
                 .item = power->item};
    bool done = turn->self->fight ? use_next_turn(turn, &deed, power->ability->id)
                                  : use_at_once(turn, &deed);
    /* The game's own reason would say what the thing does. */
    if (!done && power->is_unidentified && !mud_file_failed(turn->mud)) {
        return REFUSE(turn, "that cannot be used just now");
    }
    return done;
}

static const PowerRow *power_named(Arena *arena, PowerRows rows, const char *text)
{
    Phrase phrase = phrase_read(arena, text);
    Fit *fits = ARENA_ARRAY(arena, Fit, rows.count + 1);
    for (size_t i = 0; i < rows.count; i++) {
        fits[i] = phrase_fit(arena, &phrase, rows.items[i].power.ability->name, NULL);
    }
    int picked = phrase_pick(&phrase, fits, rows.count);
    if (rows.count == 0 || picked < 0) {
        return NULL;
    }
    /* A second class may still have a slot for it. */
    const PowerRow *row = &rows.items[picked];
    for (size_t i = 0; row->left == 0 && i < rows.count; i++) {
        if (rows.items[i].power.ability == row->power.ability) {
            row = &rows.items[i];
        }
    }
    return row;
}

/* "cure light on pell", "'cure light' pell" or "cure light pell": the most words that name one. */
static const PowerRow *read_spell(Turn *turn, PowerRows rows, const char **whom)
{
    const char *name = NULL;
    if (*turn->words == '\'' || *turn->words == '"') {
        name = words_first(turn->arena, turn->words, whom);
        const char *before = NULL;
        const char *after = NULL;
        *whom = words_cut_at(turn->arena, *whom, "on at", &before, &after) ? after : *whom;
        return power_named(turn->arena, rows, name);
    }
    const PowerRow *whole = power_named(turn->arena, rows, turn->words);
    if (whole || words_cut_at(turn->arena, turn->words, "at", &name, whom)) {
        return whole ? whole : power_named(turn->arena, rows, name);
    }
    for (const char *end = turn->words + strlen(turn->words); end > turn->words; end--) {
        const PowerRow *row =
            *end == ' ' ? power_named(turn->arena, rows, text_slice(turn->arena, turn->words, end))
                        : NULL;
        if (row) {
            *whom = text_starts_with(end, " on ") ? end + sizeof " on" : end + 1;
            return row;
        }
    }
    return NULL;
}

bool verb_cast(Turn *turn)
{
    PowerRows rows;
    const char *whom = NULL;
    if (!load_own_powers(turn, &rows)) {
        return false;
    }
    const PowerRow *row = read_spell(turn, rows, &whom);
    return row ? invoke(turn, row, whom)
               : REFUSE(turn, "you know nothing like that; `abilities` has the list");
}

static bool use_thing(Turn *turn, const Thing *thing, const char *whom)
{
    PowerRows rows;
    if (!load_powers(turn, &rows)) {
        return false;
    }
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.items[i].power.item == thing->id) {
            return invoke(turn, &rows.items[i], whom);
        }
    }
    if (thing->has_ability) {
        return REFUSE(turn, "it must be worn, or is beyond you");
    }
    return REFUSE(turn, "nothing comes of it; what it does is for the GM to say");
}

static bool is_potion(const Thing *thing)
{
    return thing_is(thing, "potion");
}

bool verb_quaff(Turn *turn)
{
    Things carried = {0};
    Phrase phrase = phrase_read(turn->arena, turn->words);
    if (!things_carried_by(turn->mud, turn->self->id, &carried)) {
        return false;
    }
    Things potions =
        things_named(turn->arena, things_where(turn->arena, carried, is_potion), &phrase);
    if (potions.count == 0) {
        return REFUSE(turn, "you have no potion like that");
    }
    if (potions.items[0].has_ability) {
        return use_thing(turn, potions.items, "me");
    }
    bool drunk = turn_step(
        turn, (Step){.type = STEP_DESTROY, .subject = potions.items[0].id, .quantity = 1});
    if (drunk) {
        turn_tell(turn, "$n {drink|drinks} $t. What it does is for the GM to say.",
                  potions.items[0].name, NULL);
    }
    return drunk;
}

bool verb_use(Turn *turn)
{
    const char *what = NULL;
    const char *whom = NULL;
    Things things;
    bool is_answered = false;
    words_cut_at(turn->arena, turn->words, "on at", &what, &whom);
    if (!turn_things_at_hand(turn, what, &things) ||
        (things.count > 0 && !cues_of_using(turn, things.items, &is_answered))) {
        return false;
    }
    if (is_answered) {
        return true;
    }
    if (things.count == 0) {
        return verb_cast(turn) ||
               (!mud_file_failed(turn->mud) && REFUSE(turn, "you have nothing like that to use"));
    }
    if (!turn_own_things(turn, what, &things)) {
        return !mud_file_failed(turn->mud) && REFUSE(turn, "nothing comes of it where it lies");
    }
    const Thing *thing = &things.items[0];
    return thing->glows && !thing->has_ability ? verb_light(turn) : use_thing(turn, thing, whom);
}

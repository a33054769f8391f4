#include "mud/turn.h"

#include "base/scan.h"

#include <string.h>

bool turn_refresh(Turn *turn)
{
    int64_t id = turn->self->id;
    if (!place_load_around(turn->mud, id, &turn->place)) {
        return false;
    }
    const Being *self = place_being(&turn->place, id);
    turn->self = self ? self : turn->self;
    return true;
}

const Being *turn_being(const Turn *turn, const char *text)
{
    const Place *place = &turn->place;
    if (text_equal_nocase(text, "me") || text_equal_nocase(text, "self")) {
        return turn->self;
    }
    Phrase phrase = phrase_read(turn->arena, text);
    Fit *fits = ARENA_ARRAY(turn->arena, Fit, place->beings.count + 1);
    for (int dead = 0; dead <= 1; dead++) {
        for (size_t i = 0; i < place->beings.count; i++) {
            const Being *other = &place->beings.items[i];
            bool counts =
                being_is(other, IS_(DEAD)) == dead && being_sees(place, turn->self, other);
            const char *keywords = dead
                                       ? text_format(turn->arena, "%s corpse body", other->keywords)
                                       : other->keywords;
            fits[i] = counts ? phrase_fit(turn->arena, &phrase, other->name, keywords) : FITS_NOT;
        }
        int picked = phrase_pick(&phrase, fits, place->beings.count);
        if (picked >= 0) {
            return &place->beings.items[picked];
        }
    }
    return NULL;
}

const Being *turn_being_loosely(const Turn *turn, const char *text)
{
    const Being *found = turn_being(turn, text);
    const char *word = phrase_read(turn->arena, text).key;
    for (size_t i = 0; !found && strlen(word) > sizeof "an" && i < turn->place.beings.count; i++) {
        const Being *other = &turn->place.beings.items[i];
        bool fits =
            being_sees(&turn->place, turn->self, other) && has_word(other->short_desc, word);
        found = fits ? other : NULL;
    }
    return found;
}

bool turn_things_here(const Turn *turn, Things *things)
{
    return !being_has_sight(&turn->place, turn->self) ||
           things_lying_in(turn->mud, turn->place.id, things);
}

bool turn_own_things(const Turn *turn, const char *text, Things *things)
{
    Things own = {0};
    Phrase phrase = phrase_read(turn->arena, text);
    /* Plain `all` does not turn out its bags. */
    bool is_everything = phrase.is_all && phrase.words.count == 0;
    if (!(is_everything ? things_held_by : things_carried_by)(turn->mud, turn->self->id, &own)) {
        return false;
    }
    *things = things_named(turn->arena, own, &phrase);
    return things->count > 0 ||
           REFUSE(turn, is_everything ? "you carry nothing" : "you have nothing like that");
}

bool turn_things_at_hand(const Turn *turn, const char *text, Things *things)
{
    Things all = {0};
    Phrase phrase = phrase_read(turn->arena, text);
    bool ok = turn_things_here(turn, &all);
    size_t lying = all.count;
    ok = ok && things_carried_by(turn->mud, turn->self->id, &all);
    for (size_t i = 0; ok && i < lying; i++) {
        ok = !all.items[i].is_container || things_inside(turn->mud, all.items[i].id, &all);
    }
    *things = things_named(turn->arena, all, &phrase);
    return ok;
}

Company turn_company(const Turn *turn)
{
    Company company = {0};
    LIST_PUSH(turn->arena, &company, turn->self);
    for (size_t i = 0; i < turn->place.beings.count; i++) {
        const Being *other = &turn->place.beings.items[i];
        if (other->leader == turn->self->id) {
            LIST_PUSH(turn->arena, &company, other);
        }
    }
    return company;
}

ValueList company_pcs(Arena *arena, Company company)
{
    ValueList pcs = {0};
    for (size_t i = 0; i < company.count; i++) {
        if (company.items[i]->is_pc && !being_is(company.items[i], IS_(DEAD))) {
            LIST_PUSH(arena, &pcs, being_reference(company.items[i]));
        }
    }
    return pcs;
}

bool turn_step(Turn *turn, Step step)
{
    step.id = 1;
    return mud_apply(turn->mud, &(Command){.type = COMMAND_SET,
                                           .kind = KIND_CHARACTER,
                                           .id = turn->self->id,
                                           .steps = {&step, 1, 1}});
}

bool turn_tell_refusal(Turn *turn)
{
    Error *error = turn->work->error;
    if (error->kind == ERROR_FILE) {
        return false;
    }
    const char *text = turn->player->is_gm ? error->message
                                           : text_veiled(turn->mud, turn->self->id, error->message);
    bool is_closed = *text && strchr(".?!", text[strlen(text) - 1]);
    tell_player(turn->player, TONE_PLAIN, "%s%s", text_capitalize(turn->arena, text),
                is_closed ? "" : ".");
    *error = (Error){0};
    return true;
}

void turn_tell(const Turn *turn, const char *text, const char *thing, const char *other)
{
    tell_place(&turn->place, (Telling){text, turn->self, .thing = thing, .other = other});
}

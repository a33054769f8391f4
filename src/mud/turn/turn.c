#include "mud/turn/turn.h"

#include "base/scan.h"
#include "mud/scene/veil.h"

#include <string.h>

bool turn_begin(Player *player, Turn *turn)
{
    Mud *mud = player->mud;
    *turn = (Turn){.mud = mud, .work = &mud->work, .arena = mud->work.arena, .player = player};
    bool ok = place_glimpse(mud, player->character, &turn->place);
    turn->self = place_being(&turn->place, player->character);
    return ok;
}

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

static const Being *find_among(const Turn *turn, const Phrase *phrase, bool the_dead)
{
    const Place *place = &turn->place;
    Fit *fits = ARENA_ARRAY(turn->arena, Fit, place->beings.count + 1);
    for (size_t i = 0; i < place->beings.count; i++) {
        const Being *other = &place->beings.items[i];
        if (being_is(other, IS_(DEAD)) == the_dead && being_makes_out(place, turn->self, other)) {
            const char *keywords =
                text_format(turn->arena, "%s%s", other->keywords, the_dead ? " corpse body" : "");
            fits[i] = phrase_fit(turn->arena, phrase, other->name, keywords);
        }
    }
    int picked = phrase_pick(phrase, fits, place->beings.count);
    return picked < 0 ? NULL : &place->beings.items[picked];
}

const Being *turn_being(const Turn *turn, const char *text)
{
    if (text_equal_nocase(text, "me") || text_equal_nocase(text, "self")) {
        return turn->self;
    }
    Phrase phrase = phrase_read(turn->arena, text);
    const Being *living = find_among(turn, &phrase, false);
    return living ? living : find_among(turn, &phrase, true);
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

bool turn_is_deferred(const Turn *turn)
{
    return turn->mud->options.is_shared || turn->self->player != turn->player;
}

bool turn_names_foe(const Turn *turn)
{
    const Being *named = *turn->words ? turn_being(turn, turn->words) : NULL;
    return named && !named->is_friend && !being_is(named, IS_(DEAD));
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
    bool is_everything = phrase_is_everything(&phrase);
    bool ok = is_everything ? things_held_by(turn->mud, turn->self->id, &own)
                            : things_carried_by(turn->mud, turn->self->id, &own);
    if (!ok) {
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
        ok = !thing_is_container(&all.items[i]) || things_inside(turn->mud, all.items[i].id, &all);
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

bool company_move(Mud *mud, Company company, int64_t room)
{
    Command step = {.type = COMMAND_STEP, .destination = room};
    for (size_t i = 0; i < company.count; i++) {
        LIST_PUSH(mud->work.arena, &step.characters, being_reference(company.items[i]));
    }
    if (!mud_apply(mud, &step)) {
        return false;
    }
    for (size_t i = 0; i < company.count; i++) {
        census_find(&mud->census, company.items[i]->id)->room = room;
    }
    return true;
}

bool turn_step(Turn *turn, Step step)
{
    step.id = 1;
    return mud_apply(turn->mud, &(Command){.type = COMMAND_SET,
                                           .kind = KIND_CHARACTER,
                                           .id = turn->self->id,
                                           .steps = {&step, 1, 1}});
}

bool turn_warn_of_load(Turn *turn)
{
    Being after;
    if (!being_load(turn->mud, turn->self->id, &after)) {
        return false;
    }
    if (after.load > turn->self->load) {
        const char *text = after.load == LOAD_OVERLOADED
                               ? "$n now {carry|carries} too much to walk."
                               : "$n now {carry|carries} a $t load.";
        turn_tell_player(turn, (Telling){text, turn->self, .thing = load_names[after.load],
                                         .tone = TONE_NOTICE});
    }
    return true;
}

bool turn_tell_refusal(Turn *turn)
{
    Error *error = turn->work->error;
    if (error->kind == ERROR_FILE) {
        return false;
    }
    const char *text =
        turn->player->is_gm ? error->message : mud_veil(turn->mud, turn->self->id, error->message);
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

void turn_tell_player(const Turn *turn, Telling telling)
{
    tell_one(&turn->place, place_being(&turn->place, turn->player->character), telling);
}

#include "mud/prose/fight_prose.h"

#include "mud/prose/spectacle.h"
#include "mud/scene/veil.h"

static const Being *being_of(const Place *place, const Fighter *fighter)
{
    return fighter ? place_being(place, fighter->profile->id) : NULL;
}

/* With the target as the sentence's subject. */
static void befalls(const Spectacle *scene, const char *text, const char *thing, Tone tone)
{
    tell_place(scene->place, (Telling){text, scene->target, .thing = thing, .tone = tone});
}

static void does(const Spectacle *scene, const char *text, const char *thing, const char *other,
                 Tone tone)
{
    tell_place(scene->place, (Telling){text, scene->actor, scene->target, thing, other, tone,
                                       .is_heard = scene->target != NULL});
}

const char *damage_text(Arena *arena, const Happening *hurt)
{
    if (harm_is_to_score(hurt->harm)) {
        return text_format(arena, "%d %s", hurt->amount, ability_names[hurt->harm - HARM_STR]);
    }
    bool is_plain = hurt->harm == HARM_PHYSICAL || hurt->harm == HARM_UNTYPED;
    return text_format(arena, "%d%s%s", hurt->amount, is_plain ? "" : " ",
                       is_plain ? "" : harm_names[hurt->harm]);
}

/* `hurt` is what came of it, or NULL. */
static void tell_attack(const Spectacle *scene, const Happening *hurt)
{
    HappeningType type = scene->it->type;
    if (!scene->actor) {
        if (hurt) {
            befalls(scene, "$n {take|takes} $t damage.", damage_text(scene->arena, hurt), TONE_BAD);
        } else if (type == HAPPENS_MISS) {
            befalls(scene, "It misses $n.", NULL, TONE_PLAIN);
        }
        return;
    }
    if (type == HAPPENS_MISS || type == HAPPENS_CONCEALED) {
        does(scene, "$n {miss|misses} $N.", NULL, NULL, TONE_DIM);
        return;
    }
    const char *outcome = "";
    if (hurt) {
        outcome = hurt->amount > 0
                      ? text_format(scene->arena, " for %s", damage_text(scene->arena, hurt))
                      : ", to no effect";
    }
    bool is_seen = scene->place->is_lit && !being_is(scene->actor, IS_(INVISIBLE));
    const char *weapon = is_seen
                             ? text_format(scene->arena, " with %s",
                                           mud_veil(scene->mud, scene->actor->id, scene->it->name))
                             : "";
    does(scene,
         type == HAPPENS_CRITICAL ? "$n {land|lands} a critical hit on $N$t$u!"
                                  : "$n {hit|hits} $N$t$u.",
         weapon, outcome, tone_of_harm_to(scene->target));
}

static void tell_state(const Spectacle *scene)
{
    Conditions state = scene->it->conditions;
    Tone tone = scene->target->is_friend ? TONE_DIRE : TONE_STRONG;
    if (state & FALLEN) {
        const char *text = state & IS_(DEAD) ? "$n {are|is} dead!" : "$n {go|goes} down!";
        tell_place(scene->place, (Telling){text, scene->target, .tone = tone, .is_heard = true});
    } else if (state & (IS_(DISABLED) | IS_(STAGGERED))) {
        befalls(scene, "$n {are|is} barely standing.", NULL, TONE_PLAIN);
    } else if (!state) {
        befalls(scene, "$n {are|is} up again.", NULL, TONE_GOOD);
    }
}

static void tell_attachment(const Spectacle *scene)
{
    const Happening *it = scene->it;
    bool begins = it->type == HAPPENS_ATTACH;
    if (it->conditions & IS_(STABLE)) {
        return;
    }
    if (it->conditions) {
        const char *state = it->conditions == IS_(BLEED)
                                ? "bleeding"
                                : conditions_format(scene->arena, it->conditions);
        befalls(scene, begins ? "$n {are|is} $t." : "$n {are|is} no longer $t.", state,
                begins ? TONE_NOTICE : TONE_DIM);
    } else if (scene->target->player) {
        /* A blessing on a whole party would be a line for each of them. */
        tell_one(scene->place, scene->target,
                 (Telling){begins ? "$t takes hold of you." : "$t wears off.", .thing = it->name,
                           .tone = begins ? TONE_NOTICE : TONE_DIM});
    }
}

/* A thing that is used up may be gone from the file by now, so the use itself says what it was. */
static const char *name_of_use(const Spectacle *scene)
{
    const Happening *it = scene->it;
    if (!it->item) {
        return it->name;
    }
    return it->item->is_unidentified ? "something unidentified" : it->item->source;
}

static void tell_flight(const Spectacle *scene)
{
    const char *way = scene->it->name;
    const char *text = way ? "$n {turn|turns} tail and {flee|flees} $t!" : "$n {flee|flees}!";
    does(scene, scene->it->check.passed ? text : "$n {try|tries} to flee, but cannot get clear.",
         way, NULL, TONE_NOTICE);
}

static void tell_deed(const Spectacle *scene)
{
    const Happening *it = scene->it;
    switch (it->type) {
    case HAPPENS_USE:
        does(scene,
             scene->target && scene->target != scene->actor ? "$n {use|uses} $t on $N."
                                                            : "$n {use|uses} $t.",
             name_of_use(scene), NULL, TONE_CALM);
        break;
    case HAPPENS_STAND_UP:
        does(scene, "$n {get|gets} up.", NULL, NULL, TONE_DIM);
        break;
    case HAPPENS_IDLE:
        if (it->name) {
            does(scene, "$n {are|is} $t, and can do nothing.", it->name, NULL, TONE_DIM);
        } else if (scene->actor->player) {
            tell_player(scene->actor->player, TONE_DIM, "You have no attack that reaches a foe.");
        }
        break;
    case HAPPENS_FLIGHT:
        tell_flight(scene);
        break;
    default:
        break;
    }
}

static void tell_effect(const Spectacle *scene)
{
    const Happening *it = scene->it;
    switch (it->type) {
    case HAPPENS_HURT:
        /* The dying lose a point each round, which is no news. */
        if (!it->is_fading) {
            befalls(scene, "$n {take|takes} $t.",
                    text_format(scene->arena, "%s damage%s%s", damage_text(scene->arena, it),
                                it->name ? " from " : "", text_or(it->name, "")),
                    tone_of_harm_to(scene->target));
        }
        break;
    case HAPPENS_HEALED:
        if (it->harm == HARM_TEMPORARY || it->amount > 0) {
            befalls(scene,
                    it->harm == HARM_TEMPORARY ? "$n {are|is} filled with vigor."
                                               : "$n {regain|regains} $t hp.",
                    text_format(scene->arena, "%d", it->amount), TONE_GOOD);
        }
        break;
    case HAPPENS_SAVE:
        if (it->check.passed && it->save != SAVE_MANEUVER) {
            befalls(scene, "$n {resist|resists} $t.", it->name, TONE_DIM);
        }
        break;
    case HAPPENS_UNAFFECTED:
    case HAPPENS_RESISTED:
        befalls(scene, "$t does nothing to $n.", it->name, TONE_DIM);
        break;
    case HAPPENS_LAUNCH:
    case HAPPENS_ASTRAY:
        befalls(scene,
                it->type == HAPPENS_LAUNCH ? "$t flies toward $n." : "$t lands where $n stood.",
                it->name, TONE_PLAIN);
        break;
    case HAPPENS_ATTACH:
    case HAPPENS_DETACH:
        tell_attachment(scene);
        break;
    case HAPPENS_WOUND_STATE:
        tell_state(scene);
        break;
    default:
        break;
    }
}

const Happening *spectacle_take_wound(const Spectacle *scene, size_t index)
{
    const Happening *blow = spectacle_happening(scene, index);
    size_t last = index + 1;
    const Happening *next = spectacle_happening(scene, last);
    while (next && next->type == HAPPENS_USE && next->actor == blow->actor) {
        next = spectacle_happening(scene, ++last);
    }
    if (!next || next->type != HAPPENS_HURT || next->target != blow->target) {
        return NULL;
    }
    for (size_t i = index; i <= last; i++) {
        scene->is_told[i] = true;
    }
    return next;
}

static void tell_happening(const Spectacle *scene)
{
    if (spectacle_goes_without_saying(scene) || spectacle_tell_phrase(scene)) {
        return;
    }
    if (happening_is_attack(scene->it) && scene->target) {
        tell_attack(scene,
                    happening_is_hit(scene->it) ? spectacle_take_wound(scene, scene->index) : NULL);
        return;
    }
    if (scene->actor) {
        tell_deed(scene);
    }
    if (scene->target) {
        tell_effect(scene);
    }
}

static void tell_events(Mud *mud, const Place *place, bool only_of_friends)
{
    Arena *arena = mud->work.arena;
    Spectacle scene = {mud, arena, place,
                       .is_told = ARENA_ARRAY(arena, bool, mud->game.events.count + 1)};
    for (; scene.index < mud->game.events.count; scene.index++) {
        scene.it = spectacle_happening(&scene, scene.index);
        if (!scene.it || scene.is_told[scene.index]) {
            continue;
        }
        scene.actor = being_of(place, scene.it->actor);
        scene.target = being_of(place, scene.it->target);
        const Being *subject = scene.target ? scene.target : scene.actor;
        if (subject && (!only_of_friends || subject->is_friend)) {
            tell_happening(&scene);
        }
    }
}

void fight_tell_events(Mud *mud, const Place *place)
{
    tell_events(mud, place, false);
}

void fight_tell_aftermath(Mud *mud, const Place *place)
{
    tell_events(mud, place, true);
}

void fight_tell_ambushes(Mud *mud, const Place *place)
{
    if (fight_events_have_ambush(mud, 0)) {
        tell_events(mud, place, false);
    }
}

bool fight_events_have_ambush(const Mud *mud, int64_t lurker)
{
    for (size_t i = 0; i < mud->game.events.count; i++) {
        const Happening *it = mud->game.events.items[i].happening;
        if (it && it->type == HAPPENS_AMBUSH && (!lurker || it->actor->profile->id == lurker)) {
            return true;
        }
    }
    return false;
}

bool fight_events_hurt(const Mud *mud)
{
    for (size_t i = 0; i < mud->game.events.count; i++) {
        const Happening *it = mud->game.events.items[i].happening;
        if (it && it->type == HAPPENS_HURT) {
            return true;
        }
    }
    return false;
}

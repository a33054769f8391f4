/* The sentences of combos, maneuvers and moods, which are built from the engine's phrases. */
#include "mud/prose/spectacle.h"

#include "combat/wording.h"
#include "mud/scene/veil.h"
#include "rules/fight/verb_phrase.h"

#include <string.h>

enum {
    WIDE_MISS = 10 /* short of the AC */
};

/* "longsword", rather than all that its attack line says of it. */
static const char *plain_name(const Spectacle *scene, const Being *owner, const char *name)
{
    const char *veiled = mud_veil(scene->mud, owner->id, text_or(name, ""));
    const char *space = strchr(veiled, ' ');
    bool has_prefix = space && (*veiled == '+' || text_starts_with(veiled, "mwk "));
    return telling_quote(scene->arena, has_prefix ? space + 1 : veiled);
}

/* The wording with its things filled in, since one sentence may join several phrases. */
static const char *clause_of(const Spectacle *scene, const Being *subject, Wording wording)
{
    Buffer clause = {.arena = scene->arena};
    const char *words = verb_phrase_problem(wording.words) ? "{strike|strikes}" : wording.words;
    for (const char *at = words; *at; at++) {
        if (*at == '$' && at[1] != 'N') {
            buffer_add(&clause,
                       plain_name(scene, subject, *++at == 't' ? wording.thing : wording.part));
        } else {
            buffer_add_bytes(&clause, at, 1);
        }
    }
    return buffer_text(&clause);
}

/* A combo, or a single blow, while it is being put into words. */
typedef struct {
    TextList clauses;
    const Happening *last;
    int hits;
    int damage;
    bool is_striking;
} Flurry;

/* " (9, sneak attack)" */
static const char *toll_of(const Spectacle *scene, size_t index, Flurry *flurry)
{
    Arena *arena = scene->arena;
    const Happening *hurt = spectacle_take_wound(scene, index);
    const Happening *next = spectacle_happening(scene, index + 1);
    TextList notes = {0};
    if (!hurt) {
        return "";
    }
    flurry->damage += hurt->amount;
    LIST_PUSH(arena, &notes, hurt->amount > 0 ? damage_text(arena, hurt) : "no harm");
    if (spectacle_happening(scene, index)->type == HAPPENS_CRITICAL) {
        LIST_PUSH(arena, &notes, "critical");
        flurry->is_striking = true;
    }
    if (next->type == HAPPENS_USE) {
        LIST_PUSH(arena, &notes, telling_quote(arena, text_lower(arena, next->name)));
    }
    return text_format(arena, " (%s)", text_join(arena, notes, ", "));
}

/* Where the combo goes on, past whatever its last blow brought about; or 0. */
static size_t next_blow(const Spectacle *scene, size_t index)
{
    const Happening *last = spectacle_happening(scene, index);
    for (size_t i = index + 1; i < scene->mud->game.events.count; i++) {
        const Happening *it = spectacle_happening(scene, i);
        if (it && happening_is_attack(it)) {
            bool follows = it->actor == last->actor && it->flourish.manner == MANNER_PLAIN &&
                           it->flourish.blow == last->flourish.blow + 1;
            return follows ? i : 0;
        }
    }
    return 0;
}

/* Whether what is picked up at that index is thrown at once. */
static bool is_snatched_to_hurl(const Spectacle *scene, size_t index)
{
    const Happening *it = spectacle_happening(scene, index);
    const Happening *next = spectacle_happening(scene, index + 1);
    return it && next && it->type == HAPPENS_PICK_UP && next->flourish.manner == MANNER_HURL &&
           next->actor == it->actor && text_equal(next->name, it->name);
}

static Flurry gather_blows(const Spectacle *scene)
{
    Flurry flurry = {0};
    size_t index = scene->index;
    do {
        const Happening *blow = flurry.last = scene->mud->game.events.items[index].happening;
        bool lands = happening_is_hit(blow);
        Wording wording = wording_of(blow);
        if (index > 0 && is_snatched_to_hurl(scene, index - 1)) {
            wording.words = "{snatch|snatches} up the $t and {hurl|hurls} it at $N";
        }
        scene->is_told[index] = true;
        flurry.hits += lands;
        LIST_PUSH(scene->arena, &flurry.clauses,
                  text_format(scene->arena, "%s%s", clause_of(scene, scene->actor, wording),
                              lands ? toll_of(scene, index, &flurry) : ""));
        index = lands ? next_blow(scene, index) : 0;
    } while (index);
    return flurry;
}

static const char *ending_of(const Flurry *flurry)
{
    const Happening *last = flurry->last;
    int shortfall = last->check.against - last->check.die - last->check.bonus;
    if (happening_is_hit(last)) {
        return flurry->is_striking || flurry->hits > 2 ? "!" : ".";
    }
    if (last->type == HAPPENS_CONCEALED) {
        return ", but {find|finds} only air.";
    }
    if (shortfall == 1) {
        return ", but {miss|misses} by a hair.";
    }
    return shortfall >= WIDE_MISS ? ", but {go|goes} wide." : ", but {miss|misses}.";
}

static void tell_blows(const Spectacle *scene)
{
    Arena *arena = scene->arena;
    Flurry flurry = gather_blows(scene);
    TextList first = flurry.clauses;
    const char *final = first.items[--first.count];
    const char *link =
        happening_is_hit(flurry.last) ? (first.count > 1 ? ", and " : " and ") : ", then ";
    Telling telling = {text_format(arena, "$n %s%s%s%s", text_join(arena, first, ", "),
                                   first.count > 0 ? link : "", final, ending_of(&flurry)),
                       scene->actor,
                       scene->target,
                       .tone = TONE_DIM,
                       .is_heard = true,
                       .unseen_text = "$n {miss|misses} $N."};
    if (flurry.hits > 0) {
        telling.tone = tone_of_harm_to(scene->target);
        telling.unseen_text = flurry.damage > 0
                                  ? text_format(arena, "$n {hit|hits} $N for %d.", flurry.damage)
                                  : "$n {hit|hits} $N, to no effect.";
    }
    tell_place(scene->place, telling);
}

static bool is_fall(const Happening *it)
{
    return it->type == HAPPENS_WOUND_STATE && (it->conditions & FALLEN);
}

/* Those who only look on are left to the status line, unless they lose their heads. */
static bool is_mood_slight(const Spectacle *scene)
{
    Mood mood = (Mood)scene->it->amount;
    if (mood == MOOD_BROKEN || mood == MOOD_FURIOUS) {
        return false;
    }
    for (size_t i = scene->index; mood != MOOD_STEADY && i > 0; i--) {
        const Happening *cause = spectacle_happening(scene, i - 1);
        if (cause && cause->type != HAPPENS_MOOD) {
            return cause->target != scene->it->target;
        }
    }
    return true;
}

/* A turn may change a mood or a state several times, or end in a fall. */
static bool is_outdated(const Spectacle *scene)
{
    const Fighter *mover = NULL;
    for (size_t i = scene->index; !mover && i > 0; i--) {
        const Happening *earlier = spectacle_happening(scene, i - 1);
        mover = earlier ? earlier->actor : NULL;
    }
    for (size_t i = scene->index + 1; i < scene->mud->game.events.count; i++) {
        const Happening *it = spectacle_happening(scene, i);
        if (it && it->actor && it->actor != mover && it->type != HAPPENS_HOLD_ENDS) {
            break;
        }
        if (it && it->target == scene->it->target && (it->type == scene->it->type || is_fall(it))) {
            return true;
        }
    }
    return false;
}

/* One who is tripped or thrown need not be said to be prone. */
static void pass_over_fall(const Spectacle *scene)
{
    for (size_t i = scene->index + 1; spectacle_happening(scene, i); i++) {
        const Happening *it = spectacle_happening(scene, i);
        if (it->actor) {
            break;
        }
        scene->is_told[i] |= it->type == HAPPENS_ATTACH && it->target == scene->it->target &&
                             it->conditions == IS_(PRONE);
    }
}

static bool is_dramatic(const Happening *it)
{
    if (it->type == HAPPENS_MANEUVER) {
        bool only_keeps = it->amount == MANEUVER_GRAPPLE && it->is_within_hold;
        return it->check.passed && it->amount != MANEUVER_TAUNT && !only_keeps;
    }
    return it->type == HAPPENS_AMBUSH || it->type == HAPPENS_COUNTER ||
           (it->type == HAPPENS_MOOD && it->amount == MOOD_FURIOUS);
}

static void tell_feat(const Spectacle *scene, const Being *subject, Wording wording)
{
    const Happening *it = scene->it;
    bool is_maneuver = it->type == HAPPENS_MANEUVER;
    bool is_quiet = (is_maneuver && !it->check.passed) || it->type == HAPPENS_HOLD_ENDS;
    const char *toll = "";
    if (is_maneuver && it->check.passed) {
        toll = toll_of(scene, scene->index, &(Flurry){0});
        pass_over_fall(scene);
    }
    Telling telling = {text_format(scene->arena, "$n %s%s%s", clause_of(scene, subject, wording),
                                   toll, is_dramatic(it) ? "!" : "."),
                       subject, wording.object ? scene->target : NULL,
                       .tone = is_quiet ? TONE_DIM : TONE_NOTICE,
                       .is_heard = wording.object != NULL};
    if (it->type == HAPPENS_AMBUSH) {
        telling.unseen_text = "$n {spring|springs} at $N from nowhere!";
    }
    tell_place(scene->place, telling);
}

bool spectacle_goes_without_saying(const Spectacle *scene)
{
    const Happening *it = scene->it;
    const Happening *last = scene->index > 0 ? spectacle_happening(scene, scene->index - 1) : NULL;
    bool is_cinematic = scene->mud->lore.rules->is_cinematic;
    switch (it->type) {
    case HAPPENS_MOOD:
        return is_mood_slight(scene) || is_outdated(scene);
    case HAPPENS_PICK_UP:
        return is_snatched_to_hurl(scene, scene->index);
    case HAPPENS_WOUND_STATE:
        return is_cinematic && it->conditions && !is_fall(it) && is_outdated(scene);
    case HAPPENS_DETACH:
        return is_cinematic && last &&
               (last->type == HAPPENS_STAND_UP ? last->actor == it->target
                                               : is_fall(last) && last->target == it->target);
    default:
        return false;
    }
}

bool spectacle_tell_phrase(const Spectacle *scene)
{
    const Happening *it = scene->it;
    Wording wording = wording_of(it);
    const Being *subject = wording.subject == it->actor ? scene->actor : scene->target;
    if (!wording.words || !subject || (wording.object && !scene->target)) {
        return false;
    }
    if (happening_is_attack(it)) {
        tell_blows(scene);
    } else {
        tell_feat(scene, subject, wording);
    }
    return true;
}

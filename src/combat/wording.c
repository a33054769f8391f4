#include "combat/wording.h"

#include "combat/cinematic/counter.h"
#include "combat/maneuver.h"
#include "rules/fight/attitude.h"
#include "rules/fight/verb_phrase.h"

static const char *maneuver_words(const Happening *it)
{
    /* When it fails, and when it works. */
    static const char *const words[MANEUVER_COUNT][2] = {
        [MANEUVER_TRIP] = {"{try|tries} to trip $N, and {fail|fails}", "{trip|trips} $N"},
        [MANEUVER_DISARM] = {"{try|tries} to disarm $N, and {fail|fails}", "{disarm|disarms} $N"},
        [MANEUVER_GRAPPLE] = {"{grab|grabs} at $N, and {get|gets} no hold", "{seize|seizes} $N"},
        [MANEUVER_PIN] = {NULL, "{pin|pins} $N"},
        [MANEUVER_SQUEEZE] = {NULL, "{crush|crushes} $N in the hold"},
        [MANEUVER_ESCAPE] = {"{strain|strains} against $N, and {stay|stays} caught",
                             "{twist|twists} free of $N"},
        [MANEUVER_CHOKE] = {NULL, "{get|gets} $N in a choke hold"},
        [MANEUVER_ARM_LOCK] = {NULL, "{wrench|wrenches} $N into an arm lock"},
        [MANEUVER_THROW] = {NULL, "{heave|heaves} $N over a hip and into the ground"},
        [MANEUVER_TAUNT] = {"{jeer|jeers} at $N, to no effect",
                            "{taunt|taunts} $N, and the words strike home"},
    };
    Maneuver maneuver = (Maneuver)it->amount;
    if (it->is_within_hold && maneuver != MANEUVER_ESCAPE && !it->check.passed) {
        return "{lose|loses} the hold on $N";
    }
    return it->is_within_hold && maneuver == MANEUVER_GRAPPLE ? "{keep|keeps} hold of $N"
                                                              : words[maneuver][it->check.passed];
}

static const char *blow_words(const Flourish *flourish)
{
    /* With a part that has no name, and with one that has. */
    static const char *const by_edge[EDGE_COUNT][2] = {
        [EDGE_PIERCE] = {"{stab|stabs} at $N with the $t", "{stab|stabs} at $N with the $t's $u"},
        [EDGE_SLASH] = {"{slash|slashes} at $N with the $t",
                        "{slash|slashes} at $N with the $t's $u"},
        [EDGE_CHOP] = {"{hack|hacks} at $N with the $t", "{hack|hacks} at $N with the $t's $u"},
        [EDGE_BASH] = {"{swing|swings} the $t at $N", "{swing|swings} the $t at $N, $u first"},
    };
    switch (flourish->manner) {
    case MANNER_PUMMEL:
        return "{pummel|pummels} $N in the hold";
    case MANNER_HURL:
        return "{hurl|hurls} the $t at $N";
    case MANNER_SHOT:
        return "{let|lets} fly at $N with the $t";
    case MANNER_FINISHING:
        return "{stand|stands} over $N and {strike|strikes}";
    case MANNER_TURNED:
        return "{strike|strikes} $N instead";
    default:
        break;
    }
    if (flourish->move) {
        return flourish->move->words;
    }
    return flourish->part ? by_edge[flourish->part->edge][flourish->part->name != NULL] : NULL;
}

static Wording blow_wording(const Happening *it)
{
    const ShapePart *part = it->flourish.part;
    bool is_own = it->flourish.manner == MANNER_TURNED && it->actor == it->target;
    return (Wording){is_own ? "{take|takes} the blow instead" : blow_words(&it->flourish),
                     it->actor, it->target, it->name, part && part->name ? part->name : it->name};
}

Wording wording_of(const Happening *happening)
{
    static const char *const counters[] = {
        [COUNTER_REDIRECT] = "{slip|slips} past $N and {steer|steers} the blow aside",
        [COUNTER_REFLECT] = "{catch|catches} $N off balance and {turn|turns} the blow back",
        [COUNTER_BLADE_CATCH] = "{trap|traps} the $t between both palms and {twist|twists}",
    };
    static const char *const moods[MOOD_COUNT] = {
        [MOOD_BROKEN] = "{lose|loses} all heart",
        [MOOD_DEFENSIVE] = "{go|goes} on the defensive",
        [MOOD_WARY] = "{grow|grows} wary",
        [MOOD_STEADY] = "{steady|steadies}",
        [MOOD_AGGRESSIVE] = "{grow|grows} aggressive",
        [MOOD_FURIOUS] = "{fly|flies} into a fury",
    };
    Wording wording = {NULL, happening->actor, happening->target, happening->name, NULL};
    switch (happening->type) {
    case HAPPENS_MISS:
    case HAPPENS_HIT:
    case HAPPENS_CRITICAL:
    case HAPPENS_CONCEALED:
        return blow_wording(happening);
    case HAPPENS_MOOD:
        return (Wording){moods[happening->amount], .subject = happening->target};
    case HAPPENS_DISARMED:
        return (Wording){"{lose|loses} hold of the $t", happening->target,
                         .thing = happening->name};
    case HAPPENS_MANEUVER:
        wording.words = maneuver_words(happening);
        break;
    case HAPPENS_COUNTER:
        wording.words = counters[happening->amount];
        break;
    case HAPPENS_HOLD_ENDS:
        wording.words = "{let|lets} go of $N";
        break;
    case HAPPENS_PICK_UP:
        wording.words = "{snatch|snatches} up the $t";
        break;
    case HAPPENS_AMBUSH:
        wording.words = happening->name
                            ? "{burst|bursts} from hiding behind $N, with the $t held high"
                            : "{burst|bursts} from hiding at $N";
        break;
    default:
        break;
    }
    return wording;
}

const char *wording_text(Arena *arena, Wording wording)
{
    PhraseCast cast = {wording.subject->profile->name,
                       wording.object ? wording.object->profile->name : NULL, wording.thing,
                       wording.part};
    return verb_phrase_say(arena, wording.words, cast);
}

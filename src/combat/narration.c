#include "combat/fight.h"
#include "combat/wording.h"

#include <stdlib.h>

static const char *name_of(const Fighter *fighter)
{
    return fighter ? fighter->profile->name : "";
}

static const char *check_text(Arena *arena, Check check)
{
    return check.die
               ? text_format(arena, " (%d%+d against %d)", check.die, check.bonus, check.against)
               : "";
}

static const char *confirmation_text(Arena *arena, const Happening *it)
{
    const char *verdict = it->type == HAPPENS_CRITICAL ? "confirms" : "does not confirm";
    return it->confirmation ? text_format(arena, "; %d%+d %s the threat", it->confirmation,
                                          it->check.bonus, verdict)
                            : "";
}

static const char *attack_text(Arena *arena, const Happening *it, const char *verb)
{
    return text_format(arena, "%s %s %s with %s%s%s", name_of(it->actor), verb, name_of(it->target),
                       it->name, check_text(arena, it->check), confirmation_text(arena, it));
}

static const char *save_text(Arena *arena, const Happening *it)
{
    static const char *const saves[] = {"Fortitude", "Reflex", "Will"};
    const char *check = check_text(arena, it->check);
    if (it->save == SAVE_MANEUVER) {
        return text_format(arena, "%s %s on %s%s", it->name, it->check.passed ? "works" : "fails",
                           name_of(it->target), check);
    }
    return text_format(arena, "%s %s a %s save against %s%s", name_of(it->target),
                       it->check.passed ? "makes" : "fails", saves[it->save], it->name, check);
}

static const char *hurt_text(Arena *arena, const Happening *it)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s takes %d", name_of(it->target), it->amount);
    if (harm_is_to_score(it->harm)) {
        buffer_format(&text, " %s", ability_names[it->harm - HARM_STR]);
    } else if (it->harm != HARM_PHYSICAL && it->harm != HARM_UNTYPED) {
        buffer_format(&text, " %s", harm_names[it->harm]);
    }
    buffer_format(&text, " damage%s%s", it->name ? " from " : "", text_or(it->name, ""));
    if (it->absorbed > 0) {
        buffer_format(&text, ", shrugging off %d", it->absorbed);
    }
    if (it->amount > 0 && !harm_is_to_score(it->harm)) {
        buffer_format(&text, " (%d hp left)", fighter_hp(it->target));
    }
    return buffer_text(&text);
}

static const char *healed_text(Arena *arena, const Happening *it)
{
    if (it->harm == HARM_TEMPORARY) {
        return text_format(arena, "%s has %d temporary hp", name_of(it->target),
                           it->target->temporary_hp);
    }
    return text_format(arena, "%s regains %d hp (%d now)", name_of(it->target), it->amount,
                       fighter_hp(it->target));
}

static const char *state_text(Arena *arena, Conditions conditions)
{
    return conditions == IS_(BLEED)
               ? "bleeding"
               : text_replace(arena, conditions_format(arena, conditions), ";", " and");
}

static const char *attach_text(Arena *arena, const Happening *it)
{
    const char *length =
        it->amount == ENDLESS
            ? ""
            : text_format(arena, " for %s", text_counted(arena, it->amount, "round"));
    if (it->conditions) {
        return text_format(arena, "%s is %s%s", name_of(it->target),
                           state_text(arena, it->conditions), length);
    }
    return text_format(arena, "%s takes hold of %s%s", it->name, name_of(it->target), length);
}

static const char *detach_text(Arena *arena, const Happening *it)
{
    if (it->conditions) {
        return text_format(arena, "%s is no longer %s", name_of(it->target),
                           state_text(arena, it->conditions));
    }
    return text_format(arena, "%s ends for %s", it->name, name_of(it->target));
}

static const char *deed_text(Arena *arena, const Happening *it)
{
    const char *actor = name_of(it->actor);
    switch (it->type) {
    case HAPPENS_MOVE:
        return text_format(arena, "%s %s %d ft.", actor, it->amount < 0 ? "falls back" : "advances",
                           abs(it->amount));
    case HAPPENS_CHARGE:
        return text_format(arena, "%s charges %s", actor, name_of(it->target));
    case HAPPENS_FLIGHT:
        return text_format(arena, "%s %s%s%s%s", actor,
                           it->check.passed ? "flees" : "fails to flee", it->name ? " " : "",
                           text_or(it->name, ""), check_text(arena, it->check));
    case HAPPENS_STAND_UP:
        return text_format(arena, "%s stands up", actor);
    case HAPPENS_IDLE:
        return it->name ? text_format(arena, "%s is %s, and does nothing", actor, it->name)
                        : text_format(arena, "%s has nothing to do", actor);
    case HAPPENS_USE:
        return text_format(arena, "%s uses %s%s%s", actor, it->name, it->target ? " on " : "",
                           name_of(it->target));
    case HAPPENS_MISS:
        return attack_text(arena, it, "misses");
    case HAPPENS_HIT:
        return attack_text(arena, it, "hits");
    case HAPPENS_CRITICAL:
        return attack_text(arena, it, "lands a critical hit on");
    case HAPPENS_CONCEALED:
        return attack_text(arena, it, "cannot see well, and misses");
    case HAPPENS_LAUNCH:
        return text_format(arena, "%s is on its way to %s", it->name, name_of(it->target));
    case HAPPENS_ASTRAY:
        return text_format(arena, "%s lands where %s was", it->name, name_of(it->target));
    case HAPPENS_FIZZLE:
        return text_format(arena, "%s dies away in the air", it->name);
    default:
        return text_format(arena, "Round %d", it->amount);
    }
}

static const char *outcome_text(HappeningType type)
{
    switch (type) {
    case HAPPENS_HIT:
        return ": a hit";
    case HAPPENS_CRITICAL:
        return ": a critical hit";
    case HAPPENS_MISS:
        return ": a miss";
    default:
        return type == HAPPENS_CONCEALED ? ": it cannot see well, and misses" : "";
    }
}

const char *happening_text(Arena *arena, const Happening *happening)
{
    const char *target = name_of(happening->target);
    const char *check = check_text(arena, happening->check);
    Wording wording = wording_of(happening);
    if (wording.words) {
        return text_format(arena, "%s%s%s%s", wording_text(arena, wording),
                           outcome_text(happening->type), check,
                           confirmation_text(arena, happening));
    }
    switch (happening->type) {
    case HAPPENS_SAVE:
        return save_text(arena, happening);
    case HAPPENS_UNAFFECTED:
        return text_format(arena, "%s is proof against %s", target, happening->name);
    case HAPPENS_RESISTED:
        return text_format(arena, "%s resists %s%s", target, happening->name, check);
    case HAPPENS_HURT:
        return hurt_text(arena, happening);
    case HAPPENS_HEALED:
        return healed_text(arena, happening);
    case HAPPENS_ATTACH:
        return attach_text(arena, happening);
    case HAPPENS_DETACH:
        return detach_text(arena, happening);
    case HAPPENS_WOUND_STATE:
        return text_format(arena, "%s is %s", target,
                           happening->conditions ? state_text(arena, happening->conditions)
                                                 : "fit to fight again");
    case HAPPENS_DYING_CHECK:
        return text_format(arena, "%s %s%s", target,
                           happening->check.passed ? "holds on" : "fails to stabilize", check);
    case HAPPENS_SEARED:
        return text_format(arena, "%s stops regenerating", target);
    default:
        return deed_text(arena, happening);
    }
}

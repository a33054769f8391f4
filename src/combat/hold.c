#include "combat/hold.h"

#include "combat/attachments.h"
#include "combat/cinematic/temper.h"
#include "combat/hands.h"
#include "combat/rule_set.h"
#include "combat/wounds.h"

enum {
    KEEPING_BONUS = 5,
    FULL_HANDS_PENALTY = -4,
    WRENCHED_STRENGTH = 2,
};

#define HELD (IS_(GRAPPLED) | IS_(PINNED))

static void let_go(Fight *fight, Fighter *holder)
{
    Fighter *held = holder->holds;
    holder->holds = held->held_by = NULL;
    /* The telling of the hold has said all this. */
    Listener listen = fight_hush(fight);
    fighter_shake_off(fight, holder, HELD);
    fighter_shake_off(fight, held, HELD);
    fight->listen = listen;
}

static void attach_quietly(Fight *fight, Fighter *fighter, Condition condition)
{
    Listener listen = fight_hush(fight);
    fighter_attach(fight, fighter, attachment_of(condition), ENDLESS);
    fight->listen = listen;
}

void hold_review(Fight *fight, Fighter *fighter)
{
    Fighter *holder = fighter->holds ? fighter : fighter->held_by;
    Fighter *held = holder ? holder->holds : NULL;
    if (held && (!holder->counts_as_standing || !held->counts_as_standing ||
                 fighter_is(holder, CANNOT_ACT) || !(holder->attached & HELD) ||
                 !(held->attached & HELD))) {
        TELL(fight, HAPPENS_HOLD_ENDS, holder, .target = held);
        let_go(fight, holder);
    }
}

const char *hold_obstacle(const Fight *fight, const Attempt *attempt)
{
    const Fighter *who = attempt->who;
    if (attempt->maneuver == MANEUVER_ESCAPE) {
        return who->held_by ? NULL : "nobody has hold of $n";
    }
    if (!who->holds) {
        return "$n must first grapple somebody";
    }
    if (attempt->target && attempt->target != who->holds) {
        return "$N is not the one whom $n holds";
    }
    if (attempt->maneuver < MANEUVER_CHOKE) {
        return NULL;
    }
    if (!fight->is_cinematic) {
        return "the book's holds allow only pin, squeeze and release";
    }
    if (!fighter_fights_plainly(who)) {
        return "that takes empty hands and no martial stance";
    }
    const Profile *held = who->holds->profile;
    if (attempt->maneuver == MANEUVER_CHOKE && held->is_lifeless) {
        return "what $n holds does not breathe";
    }
    if (attempt->maneuver == MANEUVER_ARM_LOCK && !held->has_hands) {
        return "what $n holds has no arms";
    }
    bool is_too_big = attempt->maneuver == MANEUVER_THROW && held->size > who->profile->size + 1;
    return is_too_big ? "what $n holds is too big to throw" : NULL;
}

static bool prevails(Fight *fight, const Attempt *it, Fighter *other)
{
    const Fighter *who = it->who;
    bool has_full_hands = who->profile->is_humanoid && !hands_are_free(who);
    /* Being grappled spoils attacks, but not the grapple itself. */
    int bonus = it->bonus + (who->holds ? KEEPING_BONUS : 0) -
                (fighter_is(who, IS_(GRAPPLED)) ? condition_rules[CONDITION_GRAPPLED].attack : 0) +
                (has_full_hands && !who->held_by ? FULL_HANDS_PENALTY : 0);
    Check check = maneuver_check(fight, it->who, other, bonus);
    TELL(fight, HAPPENS_MANEUVER, who, other, .check = check, .amount = (int)it->maneuver,
         .is_within_hold = fighter_is_in_hold(who));
    return check.passed;
}

/* As with one blow of its fists or its teeth. */
static void hurt(Fight *fight, Fighter *holder, Fighter *held, Harm harm)
{
    Weapon limb = hands_bare(fight, holder);
    Blow blow = {fight->rule_set->damage(fight, &(Swing){holder, held, &limb, 0}, LANDS_HIT),
                 harm == HARM_PHYSICAL ? limb.harm : harm, limb.qualities, false};
    fighter_hurt(fight, held, blow_at_least_one(blow), NULL);
}

static void choke(Fight *fight, Fighter *holder, Fighter *held)
{
    hurt(fight, holder, held, HARM_NONLETHAL);
    if (held->counts_as_standing &&
        !fighter_saves(fight, held, SAVE_FORT, might_dc(holder), "the choke")) {
        fighter_attach(fight, held, attachment_of(CONDITION_DAZED), 1);
    }
}

static void lock_arm(Fight *fight, Fighter *holder, Fighter *held)
{
    hurt(fight, holder, held, HARM_PHYSICAL);
    if (held->counts_as_standing && hands_holding(held)) {
        hands_disarm(fight, held, false);
    } else if (held->counts_as_standing) {
        fighter_hurt(fight, held, (Blow){.amount = WRENCHED_STRENGTH, .harm = HARM_STR}, NULL);
    }
}

static void throw_down(Fight *fight, Fighter *holder, Fighter *held)
{
    let_go(fight, holder);
    hurt(fight, holder, held, HARM_PHYSICAL);
    if (held->counts_as_standing && !(held->profile->traits.immune & THREAT(THREAT_TRIP))) {
        fighter_attach(fight, held, attachment_of(CONDITION_PRONE), ENDLESS);
    }
    fighter_risk_stun(fight, held, might_dc(holder));
}

static void work_on_held(Fight *fight, Maneuver maneuver, Fighter *holder)
{
    Fighter *held = holder->holds;
    switch (maneuver) {
    case MANEUVER_PIN:
        attach_quietly(fight, held, CONDITION_PINNED);
        break;
    case MANEUVER_SQUEEZE:
        hurt(fight, holder, held, HARM_PHYSICAL);
        break;
    case MANEUVER_CHOKE:
        choke(fight, holder, held);
        break;
    case MANEUVER_ARM_LOCK:
        lock_arm(fight, holder, held);
        break;
    case MANEUVER_THROW:
        throw_down(fight, holder, held);
        break;
    default:
        break;
    }
}

static void take_hold(Fight *fight, const Attempt *attempt, Fighter *other)
{
    if (other && prevails(fight, attempt, other)) {
        attach_quietly(fight, attempt->who, CONDITION_GRAPPLED);
        attach_quietly(fight, other, CONDITION_GRAPPLED);
        attempt->who->holds = other;
        other->held_by = attempt->who;
    }
}

void hold_make(Fight *fight, const Attempt *attempt)
{
    Fighter *who = attempt->who;
    if (who->held_by) {
        if (prevails(fight, attempt, who->held_by)) {
            let_go(fight, who->held_by);
        }
    } else if (!who->holds) {
        take_hold(fight, attempt, attempt->target);
    } else if (attempt->maneuver == MANEUVER_RELEASE) {
        TELL(fight, HAPPENS_HOLD_ENDS, who, .target = who->holds);
        let_go(fight, who);
    } else if (prevails(fight, attempt, who->holds)) {
        work_on_held(fight, attempt->maneuver, who);
    } else {
        let_go(fight, who);
    }
}

/* A foe with a weapon is made to drop it, and one whom friends can get at is kept on its feet. */
static Maneuver choose_for_holder(Fight *fight, Fighter *self)
{
    bool has_friends = fight->standing[self->side] > 1;
    bool is_angry = fighter_mood(self) >= MOOD_AGGRESSIVE;
    Maneuver wishes[] = {hands_holding(self->holds) ? MANEUVER_ARM_LOCK : MANEUVER_COUNT,
                         is_angry && !has_friends ? MANEUVER_THROW : MANEUVER_COUNT, MANEUVER_CHOKE,
                         MANEUVER_THROW};
    for (size_t i = 0; i < COUNT_OF(wishes); i++) {
        if (wishes[i] != MANEUVER_COUNT &&
            !hold_obstacle(fight, &(Attempt){wishes[i], .who = self})) {
            return wishes[i];
        }
    }
    return has_friends && !fighter_is(self->holds, IS_(PINNED)) ? MANEUVER_PIN : MANEUVER_SQUEEZE;
}

void hold_play(Fight *fight, Fighter *self, bool only_keeps)
{
    Maneuver maneuver = MANEUVER_ESCAPE;
    if (self->holds) {
        maneuver = only_keeps ? MANEUVER_GRAPPLE : choose_for_holder(fight, self);
    }
    hold_make(fight, &(Attempt){maneuver, .who = self});
    fighter_exert(fight, self);
}

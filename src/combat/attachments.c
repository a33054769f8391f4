#include "combat/attachments.h"

#include "combat/power_use.h"
#include "combat/wounds.h"

enum {
    STACKS_MAX = 999
};

static Conditions conditions_of(const Attachment *attachment)
{
    return attachment->condition == CONDITION_NONE ? 0 : CONDITION_BIT(attachment->condition);
}

static void after_change(Fight *fight, Fighter *fighter)
{
    Conditions before = fighter->conditions;
    fighter_refresh(fight, fighter);
    fighter_take_stock(fight, fighter, before);
}

/* It happens to many in every fight, and moves no number that their wounds do not. */
static void after_stabilizing(Fight *fight, Fighter *fighter)
{
    Conditions before = fighter->conditions;
    fighter->attached |= IS_(STABLE);
    fighter_settle(fight, fighter);
    fighter_take_stock(fight, fighter, before);
}

/* Two poisons that sap different scores are not the same one again. */
static Attachment *twin_of(Fighter *fighter, const Attachment *attachment)
{
    for (int i = 0; i < fighter->attachment_count; i++) {
        Attachment *borne = &fighter->attachments[i];
        if (borne->ability == attachment->ability && borne->condition == attachment->condition &&
            borne->harm == attachment->harm) {
            return borne;
        }
    }
    return NULL;
}

static void renew(Attachment *borne, Attachment again)
{
    again.stacks =
        again.condition == CONDITION_DRAINED ? min_int(borne->stacks + 1, STACKS_MAX) : 1;
    /* The GM's word on a bare condition is the last, even if it shortens it. */
    if (again.ability && borne->ends > again.ends) {
        again.ends = borne->ends;
        again.anchor = borne->anchor;
    }
    if (dice_mean(borne->damage) > dice_mean(again.damage)) {
        again.damage = borne->damage;
    }
    again.growth = max_int(again.growth, borne->growth);
    again.dc = max_int(again.dc, borne->dc);
    *borne = again;
}

/* Whoever has the turn; or 0, for the bearer's own turn where that is still to start. */
static int64_t anchor_for(const Fight *fight, const Fighter *bearer)
{
    if (fight->turn >= fight->present) {
        return 0;
    }
    const Fighter *current = fight->order[fight->turn];
    bool is_to_start = current == bearer && bearer->last_round != fight->round;
    return is_to_start ? 0 : current->profile->id;
}

bool fighter_attach(Fight *fight, Fighter *fighter, Attachment attachment, int rounds)
{
    if (attachment.condition == CONDITION_FATIGUED && fighter_is(fighter, IS_(FATIGUED))) {
        attachment.condition = CONDITION_EXHAUSTED;
    }
    bool is_timed = rounds != ENDLESS;
    attachment.ends = is_timed ? fight->round + rounds : ENDLESS;
    if (is_timed && !attachment.anchor) {
        attachment.anchor = anchor_for(fight, fighter);
    }
    Attachment *twin = twin_of(fighter, &attachment);
    if (twin && attachment.condition == CONDITION_STABLE) {
        return true;
    }
    if (twin) {
        renew(twin, attachment);
    } else if (fighter->attachment_count < ATTACHMENTS_MAX) {
        fighter->attachments[fighter->attachment_count++] = attachment;
    } else {
        return false;
    }
    bool is_kept_up = attachment.ability && attachment.ability->aura.sustained;
    TELL(fight, HAPPENS_ATTACH, .target = fighter, .name = attachment_name(&attachment),
         .amount = is_kept_up ? ENDLESS : rounds, .conditions = conditions_of(&attachment));
    if (attachment.condition == CONDITION_STABLE) {
        after_stabilizing(fight, fighter);
    } else {
        after_change(fight, fighter);
    }
    return true;
}

static void detach(Fight *fight, Fighter *fighter, int index)
{
    const Attachment *gone = &fighter->attachments[index];
    if (gone->condition != CONDITION_STABLE) {
        TELL(fight, HAPPENS_DETACH, .target = fighter, .name = attachment_name(gone),
             .conditions = conditions_of(gone));
    }
    fighter->attachment_count--;
    for (int i = index; i < fighter->attachment_count; i++) {
        fighter->attachments[i] = fighter->attachments[i + 1];
    }
    after_change(fight, fighter);
}

/* Each loop here counts down and checks the count again, since a death clears them all. */
static const Attachment *borne_at(const Fighter *fighter, int index)
{
    return index < fighter->attachment_count && !fighter_is(fighter, IS_(DEAD))
               ? &fighter->attachments[index]
               : NULL;
}

void fighter_shake_off(Fight *fight, Fighter *fighter, Conditions conditions)
{
    for (int i = fighter->attachment_count - 1; i >= 0; i--) {
        const Attachment *borne = borne_at(fighter, i);
        if (borne && (conditions_of(borne) & conditions)) {
            detach(fight, fighter, i);
        }
    }
}

void fighter_dispel(Fight *fight, Fighter *fighter, const AbilityRule *ability)
{
    for (int i = fighter->attachment_count - 1; i >= 0; i--) {
        const Attachment *borne = borne_at(fighter, i);
        if (borne && borne->ability == ability) {
            detach(fight, fighter, i);
        }
    }
}

bool fighter_bears(const Fighter *fighter, const AbilityRule *ability)
{
    for (int i = 0; i < fighter->attachment_count; i++) {
        if (fighter->attachments[i].ability == ability) {
            return true;
        }
    }
    return false;
}

static bool is_due(const Fight *fight, const Attachment *attachment, const Fighter *bearer,
                   const Fighter *anchor)
{
    bool is_its = attachment->anchor ? attachment->anchor == anchor->profile->id : bearer == anchor;
    return is_its && attachment->ends <= fight->round;
}

/* What was spread to friends before this fight has no anchor, until one who paid for it claims it.
 */
static bool is_to_claim(const Attachment *borne, const Fighter *bearer, const Fighter *user,
                        const Power *power)
{
    return !borne->anchor && borne->ends != ENDLESS && power->ability->targets == TARGETS_ALLIES &&
           bearer->side == user->side && power->pool != NO_POOL && user->spent[power->pool] > 0;
}

static void keep_up(Fight *fight, Fighter *anchor, const Power *power)
{
    bool is_kept = false;
    for (int i = 0; i < fight->present; i++) {
        Fighter *bearer = fight->order[i];
        for (int j = 0; j < bearer->attachment_count; j++) {
            Attachment *borne = &bearer->attachments[j];
            if (borne->ability != power->ability) {
                continue;
            }
            if (is_to_claim(borne, bearer, anchor, power)) {
                borne->anchor = anchor->profile->id;
            }
            if (is_due(fight, borne, bearer, anchor)) {
                borne->ends = fight->round + 1;
                is_kept = true;
            }
        }
    }
    if (is_kept && power->pool != NO_POOL) {
        anchor->spent[power->pool]++;
    }
}

static bool repeats(const Attachment *attachment)
{
    return attachment->ability ? attachment->ability->aura.repeats
                               : attachment->condition == CONDITION_BLEED;
}

static void repeat(Fight *fight, Fighter *fighter, Attachment it)
{
    if (!it.ability) {
        fighter_hurt(fight, fighter, (Blow){.amount = 1, .harm = HARM_BLEED}, NULL);
    } else if (it.ability->save < SAVE_MANEUVER &&
               fighter_saves(fight, fighter, it.ability->save, it.dc, it.ability->name)) {
        detach(fight, fighter, (int)(twin_of(fighter, &it) - fighter->attachments));
    } else if (dice_given(it.damage)) {
        Blow blow = {dice_roll(it.damage, &fight->random), it.harm, QUALITY_MAGIC, false};
        blow_deliver(fight, fighter, blow, it.harm == HARM_BLEED ? NULL : it.ability->name);
    }
}

/* What began in its bearer's own turn has not yet had the last of its rounds when it falls due. */
static bool has_a_last_round(const Fight *fight, const Attachment *attachment,
                             const Fighter *bearer)
{
    return attachment->anchor == bearer->profile->id && attachment->ends <= fight->round;
}

static void repeat_all(Fight *fight, Fighter *fighter, bool only_last_rounds)
{
    /* The work of one may end others, so the list is gone through as it was. */
    Attachment due[ATTACHMENTS_MAX];
    int count = 0;
    for (int i = 0; i < fighter->attachment_count; i++) {
        const Attachment *borne = &fighter->attachments[i];
        if (repeats(borne) && (!only_last_rounds || has_a_last_round(fight, borne, fighter))) {
            due[count++] = *borne;
        }
    }
    for (int i = 0; i < count; i++) {
        if (twin_of(fighter, &due[i])) {
            repeat(fight, fighter, due[i]);
        }
    }
}

void attachments_repeat(Fight *fight, Fighter *fighter)
{
    repeat_all(fight, fighter, false);
}

bool fighter_suffers_each_round(const Fighter *fighter)
{
    for (int i = 0; i < fighter->attachment_count; i++) {
        const Attachment *borne = &fighter->attachments[i];
        Blow most = {borne->damage.count * borne->damage.sides + borne->damage.modifier,
                     borne->harm, QUALITY_MAGIC, false};
        bool costs_hp = !harm_helps(borne->harm) && !harm_is_to_score(borne->harm) &&
                        damage_through(fighter, most) > 0;
        if (borne->condition == CONDITION_BLEED || costs_hp) {
            return true;
        }
    }
    return false;
}

void attachments_expire(Fight *fight, Fighter *anchor)
{
    const Powers *powers = &anchor->profile->powers;
    for (size_t i = 0; !fighter_is_out(anchor) && i < powers->list.count; i++) {
        const Power *power = &powers->list.items[i];
        if (power->ability->aura.sustained && power_uses_left(anchor, power) > 0) {
            keep_up(fight, anchor, power);
        }
    }
    repeat_all(fight, anchor, true);
    for (int i = 0; i < fight->present; i++) {
        Fighter *bearer = fight->order[i];
        for (int j = bearer->attachment_count - 1; j >= 0; j--) {
            const Attachment *borne = borne_at(bearer, j);
            if (borne && is_due(fight, borne, bearer, anchor)) {
                detach(fight, bearer, j);
            }
        }
    }
}

void attachments_outlast(Fight *fight, Fighter *fighter, int rounds)
{
    for (int i = fighter->attachment_count - 1; i >= 0; i--) {
        const Attachment *borne = borne_at(fighter, i);
        if (!borne || borne->ends == ENDLESS) {
            continue;
        }
        int left = borne->ends - fight->round - rounds;
        fighter->attachments[i].ends = left;
        fighter->attachments[i].anchor = 0;
        if (left <= 0) {
            detach(fight, fighter, i);
        }
    }
}

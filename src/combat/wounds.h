/* Losing and regaining hit points, dying and coming back. */
#pragma once

#include "combat/fight.h"

/* Damage of one kind, before the target's defences. */
typedef struct {
    int amount;
    Harm harm;
    unsigned qualities;
    bool is_area;
} Blow;

/* Weapon damage that penalties take below 1 is 1 nonlethal. */
static inline Blow blow_at_least_one(Blow blow)
{
    if (blow.amount < 1 && (blow.harm == HARM_PHYSICAL || blow.harm == HARM_NONLETHAL)) {
        blow.amount = 1;
        blow.harm = HARM_NONLETHAL;
    }
    return blow;
}

/* What is left after immunity, being incorporeal or a swarm, vulnerability, DR and resistance. */
int damage_through(const Fighter *target, Blow blow);

/* The blows of one hit, which are dealt together. Start one with its target. */
typedef struct {
    Fighter *target;
    const char *cause; /* for the telling; NULL for an attack */
    int lethal;
    int nonlethal;
    int absorbed;
    Harm harm; /* of the first blow, or untyped for a mixture */
    int blows;
    bool sears;
} Wound;

/* Damage to a score is dealt at once. */
void wound_add(Fight *fight, Wound *wound, Blow blow);
void wound_deal(Fight *fight, const Wound *wound);

/* Both, for one blow. */
void fighter_hurt(Fight *fight, Fighter *target, Blow blow, const char *cause);

/* Whether that much from one hit calls for a Fortitude save against death. */
bool is_massive_damage(const Fight *fight, const Fighter *target, int amount);

enum {
    MASSIVE_DAMAGE_DC = 15
};

/* Any healing stabilizes, stops bleeding, and takes off as much nonlethal damage. */
void fighter_heal(Fight *fight, Fighter *target, int amount);

/* They do not stack: the most counts. */
void fighter_give_temporary_hp(Fight *fight, Fighter *target, int amount);

void fighter_slay(Fight *fight, Fighter *target);

/* With 1 hit point, if it had fewer. */
void fighter_revive(Fight *fight, Fighter *target);

/* Sees to what a change of state has led to. `before` is the conditions that it had. */
void fighter_take_stock(Fight *fight, Fighter *fighter, Conditions before);

/* At the start of its turn: regeneration, and the struggle of the dying. */
void fighter_mend_or_fade(Fight *fight, Fighter *fighter);

/* After a standard action, which costs the disabled a hit point. */
void fighter_exert(Fight *fight, Fighter *fighter);

/* Tells how it went. */
bool fighter_saves(Fight *fight, Fighter *fighter, Save save, int dc, const char *against);

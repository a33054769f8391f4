/* Using an ability: what it costs, whom it reaches, and what it does there. */
#pragma once

#include "combat/wounds.h"

enum {
    UNLIMITED = INT32_MAX
};

int power_uses_left(const Fighter *user, const Power *power);
bool power_uses_up_an_item(const Fighter *user, const Power *power);

/* `power` is one of the user's own, in its profile. */
bool power_is_ready(const Fight *fight, const Fighter *user, const Power *power);
void power_spend(Fight *fight, Fighter *user, const Power *power);

int power_range(const Fighter *user, const Power *power);

/* The weapons that it swings, or NULL if it swings none or the user has none. */
const Volley *power_volley(const Fighter *user, const Power *power);

/* Spends it, and sends it on its way. One that fills the space around its user takes any target. */
void power_use(Fight *fight, Fighter *user, const Power *power, Fighter *target);

/* It has come to the target: it strikes that, or all who are in its area. */
void power_arrive(Fight *fight, Fighter *user, const Power *power, Fighter *target);

/* Lists those that it would catch in fight->scratch, and counts them. */
int power_catch(Fight *fight, const Fighter *user, const Power *power, Fighter *target);

/* Whether its kind of creature, or an immunity, keeps the target safe from it. */
bool power_is_wasted_on(const Power *power, const Fighter *target);

/* Its save, its damage and what it leaves, on one creature that it has reached. */
void power_affect(Fight *fight, Fighter *user, Fighter *target, const Power *power);

/* The same for an amount that was rolled once for a whole area. */
void power_affect_by(Fight *fight, Fighter *user, Fighter *target, const Power *power, int amount);

/* Hurts or heals, by the kind of the blow. */
void blow_deliver(Fight *fight, Fighter *target, Blow blow, const char *cause);

void risk_massive_damage(Fight *fight, Fighter *target, int amount);

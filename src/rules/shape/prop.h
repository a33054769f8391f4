/* Anything that can be lifted, as a weapon. */
#pragma once

#include "rules/dice.h"
#include "rules/shape/edge.h"
#include "rules/sheet/critical.h"

enum {
    IMPROVISED_PENALTY = -4,
    IMPROVISED_INCREMENT_FT = 10,
};

typedef struct {
    int64_t item_id;
    const char *name;
    double weight_lb;
    ShapeParts parts;
    bool is_soft;

    /* Of a real weapon; for anything else, no dice. */
    Dice damage;
    Critical critical;
    bool is_made_to_throw;
} Prop;

/* What one blow of it does, before Strength. */
typedef struct {
    Dice damage;
    int stun_dc; /* 0 if it cannot stun */
} Impact;

Impact prop_impact(const Prop *prop, Edge edge);

/* By one who can lift `lift_lb` overhead. It is 0 for what is heavier than that. */
int prop_range_ft(const Prop *prop, double lift_lb);

/* It takes both hands, and is swung once in a turn. */
bool prop_is_unwieldy(const Prop *prop, double lift_lb);

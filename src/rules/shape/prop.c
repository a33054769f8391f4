#include "rules/shape/prop.h"

/* The first is for what weighs under 1 lb, and each of the others for up to twice as much. */
static const Dice dice_by_weight[] = {{1, 2, 0}, {1, 3, 0}, {1, 4, 0}, {1, 6, 0}, {1, 8, 0},
                                      {2, 6, 0}, {2, 8, 0}, {3, 8, 0}, {4, 8, 0}, {6, 8, 0}};

enum {
    HEAVIEST_STEP = COUNT_OF(dice_by_weight) - 1,
    LIGHTEST_TO_STUN = 3, /* 4 lb */
    STUN_DC = 8,
    INCREMENTS_MAX = 5,
};

static int weight_step(double weight_lb)
{
    int step = 0;
    while (step < HEAVIEST_STEP && weight_lb >= (double)(1U << (unsigned)step)) {
        step++;
    }
    return step;
}

Impact prop_impact(const Prop *prop, Edge edge)
{
    if (dice_given(prop->damage) || prop->is_soft) {
        return (Impact){prop->is_soft ? dice_by_weight[0] : prop->damage, 0};
    }
    int step = weight_step(prop->weight_lb);
    if (edge != EDGE_BASH) {
        return (Impact){dice_by_weight[min_int(step + 1, HEAVIEST_STEP)], 0};
    }
    return (Impact){dice_by_weight[step], step >= LIGHTEST_TO_STUN ? STUN_DC + step : 0};
}

int prop_range_ft(const Prop *prop, double lift_lb)
{
    int increments = INCREMENTS_MAX;
    while (increments > 0 &&
           prop->weight_lb * (double)(1U << (unsigned)(increments - 1)) > lift_lb) {
        increments--;
    }
    return increments * IMPROVISED_INCREMENT_FT;
}

bool prop_is_unwieldy(const Prop *prop, double lift_lb)
{
    const double share_of_lift = 0.1;
    return prop->weight_lb > share_of_lift * lift_lb && !dice_given(prop->damage);
}

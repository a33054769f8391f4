#include "rules/stance.h"

const char *const stance_kind_names[STANCE_KIND_COUNT + 1] = {"armed", "unarmed", "martial",
                                                              "natural", NULL};
const char *const move_step_names[MOVE_STEP_COUNT + 1] = {"opener", "lead_in", "extender",
                                                          "finisher", NULL};
const char *const move_effect_names[MOVE_EFFECT_COUNT + 1] = {"none",   "stun",    "trip",
                                                              "disarm", "unnerve", NULL};

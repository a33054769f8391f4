#include "rules/shape/edge.h"

const char *const edge_names[EDGE_COUNT + 1] = {"pierce", "slash", "chop", "bash", NULL};

/* An inventory step from its option, such as --trade Torch:5=Bran. */
#pragma once

#include "db/db.h"
#include "game/step.h"

/* Names are looked up in the file as it is now, so earlier steps must have been applied. */
bool step_argument_parse(Work *work, Value character, StepType type, const char *argument,
                         Step *step);

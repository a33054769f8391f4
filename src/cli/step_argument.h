/* An inventory step from its option, such as --trade Torch:5=Bran. */
#pragma once

#include "cli/cli.h"

/* The parts of SUBJECT[:N][=TARGET]. */
typedef struct {
    const char *subject;
    int quantity;       /* 0 if it is not given */
    const char *target; /* may be NULL */
} StepWords;

bool step_argument_cut(Work *work, const char *argument, StepWords *words);

/* Names are looked up in the file as it is now, so earlier steps must have been applied. */
bool step_argument_parse(Cli *cli, Value character, StepType type, const char *argument,
                         Step *step);

/* Finds just the subject, for a step that has its type. */
bool step_argument_subject(Cli *cli, Value character, const char *name, Step *step);

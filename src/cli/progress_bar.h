/* A bar on standard error, for work that turns out to be slow. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *label;
    bool is_wanted; /* standard error is a terminal */
    bool is_shown;
} ProgressBar;

ProgressBar progress_bar_new(const char *label);

/* `done` runs from 0 to 1. */
void progress_bar_show(ProgressBar *bar, double done);
void progress_bar_clear(ProgressBar *bar);

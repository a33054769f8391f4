/* The migrations, reports and sample data, which the build embeds in the program. */
#pragma once

#include "base/common.h"

typedef struct {
    const char *path; /* from the project's root */
    const char *text;
} Asset;

/* In meson.build's order, and ended by a NULL path. Written by scripts/embed.py. */
extern const Asset embedded_assets[];

/* The file at this index among those whose path starts with `prefix`, or NULL past the last. */
const Asset *asset_at(const char *prefix, int index);

/* What a client can show. */
#pragma once

#include "base/common.h"

typedef struct {
    int width;
    bool has_color;
    bool takes_gmcp;
} Screen;

/* All that can be assumed of a client that tells nothing. */
Screen screen_plain(void);

/* 0 columns means that the client does not know. */
void screen_learn_width(Screen *screen, int columns);

/* From one answer to TTYPE: the name of a client or a terminal, or "MTTS" and its flags. */
void screen_learn_type(Screen *screen, const char *type);

bool screen_equal(Screen a, Screen b);

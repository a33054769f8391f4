/* A screen of things to do, each with a line that explains it. */
#pragma once

#include "tui/ui.h"

typedef struct {
    const char *label;
    const char *about;
} MenuRow;

typedef struct {
    const char *title;
    const MenuRow *rows;
    size_t count;
    void (*choose)(Ui *ui, const void *context,
                   size_t row); /* the menu stays, unless this closes it */
    const void *context;
} Menu;

void menu_run(Ui *ui, const Menu *menu);

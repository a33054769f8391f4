/* One record's form. */
#pragma once

#include "tui/ui.h"

/* Runs until the GM leaves it. `tab` is a tab's name, or NULL for the first. */
void form_open(Ui *ui, KindId kind, int64_t id, const char *tab);

/* Refuses, as wrong usage, a tab that the kind's form lacks. Takes NULL. */
bool form_check_tab(Work *work, KindId kind, const char *tab);

/* Offers the work that an earlier run left unsaved, each piece in its own form. */
void form_offer_drafts(Ui *ui);

/* The Fight section: the tracker of a fight that is going on, or else the groups to start one. */
#pragma once

#include "tui/ui.h"

/* Where the GM is in the section. It lasts while other sections are shown. */
typedef struct {
    int64_t fight; /* that the tracker shows, or 0 for the list of groups */
    bool browsing; /* the GM asked for the list, so a fight does not take its place */
} FightPlace;

/* Each returns when the section, or the place in it, changes. */
void fight_section_run(Ui *ui, FightPlace *place);
void group_screen_run(Ui *ui, FightPlace *place);
void tracker_screen_run(Ui *ui, FightPlace *place);

/* For the start of the program: says so if a fight is going on. */
void fight_section_remind(Ui *ui);

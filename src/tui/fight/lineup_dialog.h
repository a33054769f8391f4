/* How a fight begins, for one that is started and for one that is only simulated. */
#pragma once

#include "game/fight/lineup.h"
#include "tui/ui.h"

/* False if no fight was started. */
bool lineup_ask_to_start(Ui *ui, int64_t group, int64_t *fight);

/* Shows the forecast. */
void lineup_ask_to_simulate(Ui *ui, Lineup lineup);

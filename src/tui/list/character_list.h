/* The first screen: every character, the party first. */
#pragma once

#include "tui/ui.h"

/* The cursor starts on this character, if the id is not 0. */
void character_list_run(Ui *ui, int64_t id);

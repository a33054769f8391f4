/* Asks for a path, and copies the campaign there. */
#pragma once

#include "tui/ui.h"

void backup_tool_open(Ui *ui);

/* Asks what to export and where to, and writes the file. */
#pragma once

#include "tui/ui.h"

void export_tool_open(Ui *ui);

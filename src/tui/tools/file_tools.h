/* Importing and backing up. Each asks for its path. */
#pragma once

#include "tui/ui.h"

void file_tools_import(Ui *ui);
void file_tools_back_up(Ui *ui);

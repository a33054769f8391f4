/* A file's columns beside their first values, for the GM to correct. */
#pragma once

#include "import/source.h"
#include "tui/ui.h"

/* True if the file was imported in the end. */
bool mapping_screen_run(Ui *ui, Source *source);

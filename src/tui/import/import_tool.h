/* Importing in the forms: choose a file, correct its columns, preview, import. */
#pragma once

#include "tui/ui.h"

/* Asks what to import first. */
void import_tool_open(Ui *ui);

/* For a kind that has an export_kind_word. */
void import_tool_for(Ui *ui, KindId kind);

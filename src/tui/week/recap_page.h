/* The recap, as a page that follows the campaign. */
#pragma once

#include "tui/ui.h"

void recap_page_open(Ui *ui);

/* Charts as boxes with a share of the width or height, so that their labels wrap like any text. */
#pragma once

#include "report/document.h"

void html_add_chart(Buffer *out, const Chart *chart);

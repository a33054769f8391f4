/* A zone's NPCs, gathered so that those who are alike share one stat block. */
#pragma once

#include "report/booklet/booklet.h"

void cast_add_stat_blocks(const Booklet *booklet, Document *document);

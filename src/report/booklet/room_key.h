/* One room of a booklet: what to read aloud, and then what the GM needs to run it. */
#pragma once

#include "report/booklet/booklet.h"

bool room_key_add(Work *work, const Booklet *booklet, const KeyedRoom *keyed, Document *document);

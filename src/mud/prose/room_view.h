/* A room, as one who is in it sees it. */
#pragma once

#include "mud/turn/turn.h"

/* To the viewer's player. Unless `in_full`, a room that it has lately read of is told in short. */
bool room_describe(Mud *mud, const Place *place, const Being *viewer, bool in_full);

/* After a light may have come or gone: tells those who see by it, and rouses the foes who do. */
bool room_notice_light(Mud *mud, int64_t room);

/* "unhurt", "badly hurt", "dead". */
const char *being_health(const Being *being);

/* A line of things, after a label. Nothing is told of none. */
void things_tell(Player *player, const char *label, Things things);

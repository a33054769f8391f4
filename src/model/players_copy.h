/* The campaign as players may know it. Whatever is read from this copy is safe to hand over, in any
 * format: no filter, sum or suggestion can give away what is not there. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

/* Sets copy->db, which the caller closes even after a failure. The campaign is only read. The rooms
 * that no PC has been in are emptied, unless it is `for_handout`. */
bool players_copy_open(Work *work, bool for_handout, Work *copy);

/* The page of one NPC or one thing is printed before the party comes upon it. */
static inline bool is_handout_kind(KindId kind)
{
    return kind == KIND_CHARACTER || kind == KIND_ITEM;
}

/* Refuses the kinds that are the GM's plans through and through, such as cues. */
bool players_may_read(Work *work, KindId kind);

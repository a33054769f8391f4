/* The campaign as players may know it. Whatever is read from this copy is safe to hand over, in any
 * format: no filter, sum or suggestion can give away what is not there. */
#pragma once

#include "db/db.h"
#include "model/kind.h"

/* Sets copy->db, which the caller closes even after a failure. The campaign is only read. */
bool players_copy_open(Work *work, Work *copy);

/* Refuses the kinds that are the GM's plans through and through, such as cues. */
bool players_may_read(Work *work, KindId kind);

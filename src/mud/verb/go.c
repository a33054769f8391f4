/* Walking out of a room. */
#include "mud/verb/verbs.h"

#include "mud/fight/skirmish.h"
#include "mud/turn/walk.h"

bool verb_go(Turn *turn)
{
    Passage passage;
    if (turn->self->fight) {
        return skirmish_check_not_gms(turn) &&
               REFUSE(turn, "you are in a fight; `flee` to get away");
    }
    const Way *way = way_named(turn->mud, turn->words);
    return passage_toward(turn, way, &passage) && walk_check(turn, &passage) &&
           walk_through(turn, &passage, false);
}

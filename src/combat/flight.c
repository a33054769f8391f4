#include "combat/flight.h"

#include "combat/order.h"

enum {
    FEET_A_POINT = 10 /* of speed, that add 1 to an escape */
};

bool fighter_gets_clear(Fight *fight, Fighter *fighter, int dc, const char *way)
{
    Check check = {fight_d20(fight), fighter_numbers(fighter)->speed / FEET_A_POINT, dc, false};
    check.passed =
        !fighter_is(fighter, CANNOT_MOVE) && die_reaches(check.die, check.bonus, check.against);
    TELL(fight, HAPPENS_FLIGHT, fighter, .name = way, .check = check);
    return check.passed;
}

bool fighter_bolts(Fight *fight, Fighter *fighter)
{
    const char *way = NULL;
    if (fighter_numbers(fighter)->speed == 0 ||
        (fight->find_way_out && !fight->find_way_out(fight->listener, fighter, &way))) {
        return false;
    }
    if (fighter_gets_clear(fight, fighter, ESCAPE_DC, way)) {
        fighter->has_fled = true;
        fight_leave(fight, fighter);
    }
    return true;
}

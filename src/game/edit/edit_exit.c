/* An exit's door, lock and trap, which the way back shares. */
#include "game/edit/edit.h"

#include "model/store.h"
#include "model/world/exit.h"

bool plan_exit(Work *work, Record *exit, Assignments assignments)
{
    if (!assignments_apply(work, exit, assignments)) {
        return false;
    }
    bool locked_without_door = record_flag(exit, F_LOCKED) && !record_flag(exit, F_DOOR);
    if (locked_without_door && !assignments_get(assignments, F_DOOR)) {
        record_put(exit, F_DOOR, value_number(true));
    } else if (locked_without_door && !assignments_get(assignments, F_LOCKED)) {
        record_put(exit, F_LOCKED, value_number(false));
    }
    /* Whichever of the two was asked for wins. */
    if (record_flag(exit, F_LOCKED) && record_flag(exit, F_OPEN)) {
        record_put(exit, assignments_get(assignments, F_LOCKED) ? F_OPEN : F_LOCKED,
                   value_number(false));
    }
    return true;
}

bool save_exit(Work *work, Record *exit)
{
    Record *back = NULL;
    if ((exit->id != 0 && !exit_way_back(work, exit, &back)) || !store_save(work, exit)) {
        return false;
    }
    if (!back) {
        return true;
    }
    for (const FieldId *field = exit_shared_fields; *field; field++) {
        if (exit->changed[*field]) {
            record_put(back, *field, exit->values[*field]);
        }
    }
    return store_save(work, back);
}

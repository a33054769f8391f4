#include "model/world/exit.h"

#include "model/field_value.h"
#include "model/store.h"

const FieldId exit_shared_fields[] = {F_MINUTES, F_OPEN,    F_TRAP_STATE, F_DOOR, F_LOCKED,
                                      F_KEY,     F_LOCK_DC, F_OPENING,    F_TRAP, F_TRAP_DC,
                                      F_TRAP_CR, F_GROUP,   F_NONE};

static bool find_one(Work *work, const char *condition, Args args, Record **exit)
{
    RecordList exits;
    bool ok = store_load_where(work, KIND_EXIT, condition, args, &exits);
    *exit = exits.count > 0 ? exits.items[0] : NULL;
    return ok;
}

bool exit_find(Work *work, int64_t location, int64_t direction, Record **exit)
{
    return find_one(work, "t.location_id = ?1 AND t.direction_id = ?2",
                    ARGS(value_number(location), value_number(direction)), exit);
}

bool exit_load(Work *work, int64_t location, int64_t direction, Record **exit)
{
    Record *from = NULL;
    Record *way = NULL;
    return store_load(work, KIND_LOCATION, location, &from) &&
           store_load(work, KIND_DIRECTION, direction, &way) &&
           exit_find(work, location, direction, exit) &&
           (*exit || FAIL(work->error, "%s has no exit %s", record_name(from), record_name(way)));
}

bool exit_way_back(Work *work, const Record *exit, Record **back)
{
    return find_one(work,
                    "t.location_id = ?1 AND t.destination_id = ?2 AND t.id <> ?4"
                    " AND t.direction_id = (SELECT opposite_id FROM direction WHERE id = ?3)",
                    ARGS(exit->values[F_TO], exit->values[F_FROM], exit->values[F_DIRECTION],
                         value_number(exit->id)),
                    back);
}

Assignments exit_assignments(Arena *arena, const Record *exit, const FieldId *copied)
{
    Assignments assignments = {0};
    for (; *copied; copied++) {
        const char *text = *copied == F_KEY ? assignment_of_id(arena, record_number(exit, F_KEY))
                                            : record_format(arena, exit, *copied);
        if (field_is_writable(KIND_EXIT, *copied)) {
            assignments_set(arena, &assignments, *copied, text);
        }
    }
    return assignments;
}

const char *exit_features(Arena *arena, const Record *exit)
{
    static const FieldId shown[] = {F_HIDDEN, F_DOOR, F_LOCKED,  F_KEY,     F_LOCK_DC, F_OPENING,
                                    F_WARD,   F_TRAP, F_TRAP_DC, F_TRAP_CR, F_GROUP};
    Buffer features = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        const Field *field = &fields[shown[i]];
        if (field->type == TYPE_BOOL && record_flag(exit, shown[i])) {
            buffer_separate(&features, ", ");
            buffer_add(&features, field->key);
        } else if (field->type != TYPE_BOOL && record_has(exit, shown[i])) {
            buffer_separate(&features, ", ");
            buffer_format(&features, "%s %s", field->label, record_format(arena, exit, shown[i]));
        }
    }
    return buffer_text(&features);
}

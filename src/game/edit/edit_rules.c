/* The rules tables whose rows depend on each other. */
#include "game/edit/edit.h"

#include "model/field_value.h"
#include "model/store.h"

#include <string.h>

/* Only the columns whose rate changed are filled again, so that a GM's own levels survive. */
static bool fill_level(Work *work, const Record *class, int level, bool is_new)
{
    static const FieldId rates[] = {F_BAB_RATE, F_FORT_RATE, F_REF_RATE, F_WILL_RATE};
    Value values[2 + COUNT_OF(rates)] = {value_number(class->id), value_number(level)};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        const char *rate = record_text(class, rates[i]);
        int bonus = rates[i] == F_BAB_RATE ? base_attack(bab_quarters(rate), level)
                                           : base_save(text_equal(rate, "good"), level);
        values[2 + i] = is_new || class->changed[rates[i]] ? value_number(bonus) : value_null();
    }
    return db_run(
        work,
        is_new ? "INSERT INTO class_progression (class_id, level, bab, fort, ref, will)"
                 " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
               : "UPDATE class_progression SET bab = ifnull(?3, bab), fort = ifnull(?4, fort),"
                 " ref = ifnull(?5, ref), will = ifnull(?6, will)"
                 " WHERE class_id = ?1 AND level = ?2",
        (Args){values, COUNT_OF(values)});
}

bool plan_class(Work *work, Record *class, Assignments assignments)
{
    if (!plan_plain(work, class, assignments)) {
        return false;
    }
    if (strpbrk(record_name(class), "0123456789/;,()[]")) {
        return FIELD_FAIL(work, F_NAME, "a class's name cannot hold digits, brackets or / ; or ,");
    }
    return true;
}

bool save_class(Work *work, Record *class)
{
    bool is_new = class->id == 0;
    bool ok = store_save(work, class);
    for (int level = 1; ok && level <= LEVEL_MAX; level++) {
        ok = fill_level(work, class, level, is_new);
    }
    return ok;
}

bool save_rating(Work *work, Record *rating)
{
    Value old_xp;
    return db_value(work, "SELECT xp FROM challenge_rating WHERE id = ?1", ARG_ID(rating->id),
                    &old_xp) &&
           store_save(work, rating) &&
           db_run(
               work,
               "UPDATE monster SET xp_award = ?3 WHERE cr_step = ?1 AND xp_award = ?2 AND ?2 <> ?3",
               ARGS(value_number(rating->id), old_xp, rating->values[F_RATING_XP]));
}

/* Names and abbreviations are typed in the same place, so no two directions can share one. */
static bool check_word(Work *work, const Record *direction, FieldId field)
{
    Value owner;
    return db_value(work,
                    "SELECT name FROM direction"
                    " WHERE fold(?1) IN (fold(abbreviation), fold(name)) AND id <> ?2",
                    ARGS(direction->values[field], value_number(direction->id)), &owner) &&
           (!owner.text || FIELD_FAIL(work, field, "it already means %s", owner.text));
}

bool plan_direction(Work *work, Record *direction, Assignments assignments)
{
    int64_t next_order = 0;
    if (!plan_plain(work, direction, assignments) || !check_word(work, direction, F_NAME) ||
        !check_word(work, direction, F_ABBREVIATION) ||
        !db_number(work, "SELECT ifnull(max(sort_order), 0) + 1 FROM direction", NO_ARGS,
                   &next_order)) {
        return false;
    }
    if (!record_has(direction, F_ORDER)) {
        record_put(direction, F_ORDER, value_number(next_order));
    }
    return true;
}

bool save_direction(Work *work, Record *direction)
{
    /* Of a new pair, the first had no opposite to name yet. */
    return store_save(work, direction) &&
           db_run(work,
                  "UPDATE direction SET opposite_id = ?1 WHERE id = ?2 AND opposite_id IS NULL",
                  ARGS(value_number(direction->id), direction->values[F_OPPOSITE]));
}

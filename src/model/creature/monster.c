#include "model/creature/monster.h"

#include "model/creature/creature_record.h"
#include "model/rulebook/rulebook_load.h"
#include "rules/rating.h"
#include "rules/sheet/sheet.h"

void monster_list_unknown(Arena *arena, Record *monster, const bool *said)
{
    Buffer unknown = {.arena = arena};
    for (const FieldId *field = kinds[KIND_MONSTER].fields; *field; field++) {
        bool lacks = said && said[*field] && field_is(*field, FIELD_MAY_LACK);
        if (field_is(*field, FIELD_STATISTIC) && !record_has(monster, *field) && !lacks) {
            buffer_separate(&unknown, "; ");
            buffer_add(&unknown, fields[*field].key);
        }
    }
    record_put(monster, F_UNKNOWN, value_text(unknown.length > 0 ? buffer_text(&unknown) : NULL));
}

Record *monster_new(Arena *arena)
{
    Record *monster = record_new(arena, KIND_MONSTER);
    monster_list_unknown(arena, monster, NULL);
    return monster;
}

/* XP that was just what the old CR gives follows the CR; XP that was set apart stays. */
static bool release_xp(Work *work, Record *monster)
{
    if (!rulebook_load(work)) {
        return false;
    }
    if (record_has(monster, F_CR) && !monster->changed[F_XP_AWARD] &&
        record_number(monster, F_XP_AWARD) == rating_xp(work->rules, record_int(monster, F_CR))) {
        record_mark_unknown(work->arena, monster, F_XP_AWARD, true);
    }
    return true;
}

bool monster_assign(Work *work, Record *monster, Assignment assignment)
{
    FieldId field = assignment.field;
    if (!field_is(field, FIELD_STATISTIC)) {
        return assignment_apply(work, monster, assignment);
    }
    bool withdrawn =
        assignment_says_unknown(work->arena, assignment) ||
        (field_is(field, FIELD_DERIVED) && assignment_says_auto(work->arena, assignment));
    if ((field == F_CR && !release_xp(work, monster)) ||
        !assignment_apply(work, monster, withdrawn ? (Assignment){field, ""} : assignment)) {
        return false;
    }
    bool given = record_has(monster, field) || (!withdrawn && field_is(field, FIELD_MAY_LACK));
    record_mark_unknown(work->arena, monster, field, !given);
    return true;
}

static Value estimate(const Rulebook *rules, const Record *monster, const Creature *creature,
                      const Sheet *sheet, FieldId field)
{
    Value computed = value_number(sheet->stats[fields[field].stat].total);
    bool has_dice = sheet->stats[STAT_LEVEL].total > 0;
    bool possible = has_dice;
    switch (field) {
    case F_XP_AWARD:
        possible = record_has(monster, F_CR);
        computed = value_number(rating_xp(rules, record_int(monster, F_CR)));
        break;
    case F_IMMUNE:
        return value_text(creature->type ? creature->type->immunities : NULL);
    case F_INITIATIVE:
        possible = !record_is_unknown(monster, F_DEX);
        break;
    case F_AC_FLAT_TOUCH:
        possible = record_has(monster, F_AC_TOUCH) && record_has(monster, F_AC_FLAT);
        break;
    case F_CMB:
    case F_CMD:
        possible = has_dice || !record_is_unknown(monster, F_BAB);
        break;
    default:
        break;
    }
    return possible ? computed : value_null();
}

bool monster_estimate(Work *work, Record *monster)
{
    if (!rulebook_load(work)) {
        return false;
    }
    const FieldId *all = kinds[KIND_MONSTER].fields;
    Creature creature = creature_from_record(work->arena, work->rules, monster);
    for (const FieldId *field = all; *field; field++) {
        if (field_is(*field, FIELD_ALIVE) && !record_is_unknown(monster, *field)) {
            creature.typed[fields[*field].stat] =
                (TypedNumber){TYPED_NOW, record_int(monster, *field)};
        }
    }
    Sheet sheet = sheet_derive_footing(work->arena, work->rules, &creature);
    for (const FieldId *field = all; *field; field++) {
        if (field_is(*field, FIELD_ESTIMATED) && record_is_unknown(monster, *field)) {
            record_put(monster, *field, estimate(work->rules, monster, &creature, &sheet, *field));
        }
    }
    return true;
}

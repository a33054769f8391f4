#include "game/generate/rebuild.h"

#include "game/generate/outfit.h"
#include "model/creature/creature_record.h"
#include "model/rulebook/rulebook_load.h"
#include "model/store.h"
#include "rules/rating.h"

#include <string.h>

bool templates_parse(Work *work, const char *text, Templates *templates)
{
    TextList names = text_split(work->arena, text, ",; ");
    *templates = 0;
    for (size_t i = 0; i < names.count; i++) {
        int which = text_index(template_names, names.items[i]);
        if (which < 0) {
            return FAIL(work->error, "template: takes advanced, giant or young, not \"%s\"",
                        names.items[i]);
        }
        *templates |= template_bit((SimpleTemplate)which);
    }
    return true;
}

bool rebuild_as_character(Work *work, const Record *monster, Character **character)
{
    Outfit outfit;
    if (!rulebook_load(work) || !outfit_plan(work, monster, &outfit)) {
        return false;
    }
    *character = character_from_monster(work->arena, work->rules, monster);
    (*character)->items = outfit_items(work->arena, &outfit, &(Random){0});
    outfit_discount_scores(work, &outfit, (*character)->record);
    character_derive(work->arena, work->rules, *character);
    return true;
}

/* Few bestiaries give it, but it is what printed AC has beyond touch AC and what is worn. */
static int natural_armor_of(Arena *arena, const Character *character)
{
    if (character->creature.natural_armor > 0) {
        return character->creature.natural_armor;
    }
    Creature untyped = character->creature;
    memset(untyped.typed, 0, sizeof untyped.typed);
    Sheet bare = sheet_derive_footing(arena, character->rules, &untyped);
    int worn = bare.stats[STAT_AC].total - bare.stats[STAT_AC_TOUCH].total;
    const Sum *printed = character->sheet.stats;
    return max_int(0, printed[STAT_AC].total - printed[STAT_AC_TOUCH].total - worn);
}

static Build build_of(Arena *arena, const Record *monster, const Character *copy)
{
    Creature printed = creature_from_record(arena, copy->rules, monster);
    Build build = {.cr = record_int(monster, F_CR),
                   .size = printed.size,
                   .natural_armor = natural_armor_of(arena, copy)};
    memcpy(build.scores, printed.scores, sizeof build.scores);
    return build;
}

static void put_known(Arena *arena, Record *monster, FieldId field, Value value)
{
    record_put(monster, field, value);
    record_mark_unknown(arena, monster, field, false);
}

static bool put_build(Work *work, Record *monster, const Build *before, const Build *after)
{
    Arena *arena = work->arena;
    record_put(monster, F_NATURAL_ARMOR, value_number(after->natural_armor));
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        FieldId field = F_STR + ability;
        int score = min_int(after->scores[ability].value, (int)fields[field].max);
        if (score != before->scores[ability].value) {
            put_known(arena, monster, field, value_number(score));
        }
    }
    if (record_has(monster, F_CR)) {
        record_put(monster, F_CR, value_number(after->cr));
        record_put(monster, F_XP_AWARD, value_number(rating_xp(work->rules, after->cr)));
    }
    if (after->size == before->size) {
        return true;
    }
    put_known(arena, monster, F_SIZE, size_to_value(work->rules, after->size));
    if (record_has(monster, F_REACH)) {
        double reach = reach_at_size(monster->values[F_REACH].real,
                                     record_flag(monster, F_QUADRUPED), before->size, after->size);
        record_put(monster, F_REACH, value_real(reach));
    }
    return !record_has(monster, F_SPACE) ||
           db_value(work, "SELECT space FROM size WHERE id = ?1",
                    ARG_ID(record_number(monster, F_SIZE)), &monster->values[F_SPACE]);
}

static void shift_words(const Work *work, Record *monster, const Build *before, const Build *after)
{
    static const FieldId with_dcs[] = {F_ABILITIES, F_SPECIAL, F_MELEE, F_RANGED};
    for (size_t i = 0; i < COUNT_OF(with_dcs); i++) {
        const char *text = record_text(monster, with_dcs[i]);
        record_put(monster, with_dcs[i],
                   value_text(printed_dcs_shift(work->arena, work->rules, text, before, after)));
    }
    const char *skills = record_text(monster, F_SKILLS);
    record_put(monster, F_SKILLS,
               value_text(printed_skills_shift(work->arena, work->rules, skills, before, after)));
}

/* The printed numbers keep their distance from the computed ones, as typed numbers do. */
static bool shift_numbers(Work *work, Record *monster, const Character *original)
{
    Character *copy = NULL;
    if (!rebuild_as_character(work, monster, &copy)) {
        return false;
    }
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (field_is(field, FIELD_ALIVE) && character_is_typed(copy, field)) {
            copy->typed[field] =
                (TypedNumber){TYPED_EARLIER, original->sheet.adjustments[fields[field].stat]};
        }
    }
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        copy->lines[line].when = copy->lines[line].text ? TYPED_EARLIER : TYPED_NOT;
        copy->lines[line].basis = original->sheet.lines[line].basis;
    }
    character_derive(work->arena, work->rules, copy);
    for (const FieldId *field = kinds[KIND_MONSTER].fields; *field; field++) {
        bool moves = (field_is(*field, FIELD_ALIVE) && *field != F_SPEED) || *field == F_MELEE ||
                     *field == F_RANGED;
        if (moves && record_has(monster, *field)) {
            record_put(monster, *field, copy->record->values[*field]);
        }
    }
    return true;
}

bool rebuild_monster(Work *work, int64_t id, Templates templates, Record **monster)
{
    Character *original = NULL;
    if (!store_load(work, KIND_MONSTER, id, monster)) {
        return false;
    }
    if (!templates) {
        return true;
    }
    Record *record = *monster;
    if (!rebuild_as_character(work, record, &original)) {
        return false;
    }
    Build before = build_of(work->arena, record, original);
    const char *obstacle = templates_obstacle(templates, before.size);
    if (obstacle) {
        return FAIL(work->error, "template: %s: %s", record_name(record), obstacle);
    }
    Build after = templates_apply(templates, before);
    /* Both sides of the comparison must count natural armor the same way. */
    record_put(record, F_NATURAL_ARMOR, value_number(before.natural_armor));
    if (!rebuild_as_character(work, record, &original) ||
        !put_build(work, record, &before, &after) || !shift_numbers(work, record, original)) {
        return false;
    }
    shift_words(work, record, &before, &after);
    record_put(record, F_NAME,
               value_text(templates_title(work->arena, templates, record_name(record))));
    return true;
}

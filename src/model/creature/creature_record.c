#include "model/creature/creature_record.h"

#include "model/creature/class_list.h"

int size_from_value(Value size, int fallback)
{
    return size.type == VALUE_NULL ? fallback : clamp_int((int)size.number, 1, SIZE_COUNT) - 1;
}

Value size_to_value(const Rulebook *rules, int size)
{
    return value_reference(size + 1, rules->sizes[size].name);
}

/* A class whose dice the printed total does not hold is left to count as racial dice. */
static void split_hit_dice(Arena *arena, Creature *creature, ClassList printed)
{
    bool has_total = hit_dice_count(&creature->racial_dice) > 0;
    for (size_t i = 0; i < printed.count; i++) {
        ClassLevels levels = printed.items[i];
        bool repeated = i > 0 && printed.items[i - 1].rule == levels.rule;
        if (!repeated && (!has_total || hit_dice_remove(&creature->racial_dice, levels.level,
                                                        levels.rule->hit_die))) {
            LIST_PUSH(arena, &creature->classes, levels);
        }
    }
}

Creature creature_from_record(Arena *arena, const Rulebook *rules, const Record *record)
{
    Creature creature = {
        .race = rulebook_race(rules, record_number(record, F_RACE)),
        .type = rulebook_type(rules, record_number(record, F_CREATURE_TYPE)),
        .size = size_from_value(record->values[F_SIZE], SIZE_MEDIUM),
        .quadruped = record_flag(record, F_QUADRUPED),
        .first_die_max = record_flag(record, F_FIRST_DIE_MAX),
        .favored_hp = record_int(record, F_FAVORED_HP),
        .natural_armor = record_int(record, F_NATURAL_ARMOR),
        .feats = record_text(record, F_FEATS),
        .skill_ranks = record_text(record, F_RANKS),
        .class_skills = record_text(record, F_CLASS_SKILLS),
        .printed_skills = record_text(record, F_SKILLS),
        .has_base_cr = record_has(record, F_BASE_CR),
        .base_cr = record_int(record, F_BASE_CR),
        .words = {.abilities = record_text(record, F_ABILITIES),
                  .special = record_text(record, F_SPECIAL),
                  .subtypes = record_text(record, F_SUBTYPES),
                  .reduction = record_text(record, F_DR),
                  .immune = record_text(record, F_IMMUNE),
                  .resist = record_text(record, F_RESIST),
                  .spell_resistance = record_int(record, F_SR)},
    };
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        FieldId field = F_STR + ability;
        creature.scores[ability] =
            record_is_unknown(record, field)
                ? (Score){true, ORDINARY_SCORE}
                : (Score){record_has(record, field), record_int(record, field)};
    }
    hit_dice_parse(record_text(record, F_HIT_DICE), &creature.racial_dice);
    if (record->kind == KIND_MONSTER) {
        split_hit_dice(arena, &creature, class_list_read(arena, rules, record, F_PRINTED_CLASSES));
    } else {
        creature.classes = class_list_read(arena, rules, record, F_CLASSES);
    }
    return creature;
}

CrawlerBasis crawler_basis_of(Arena *arena, const Record *record)
{
    bool is_monster = record->kind == KIND_MONSTER;
    const char *line = text_or(record_text(record, is_monster ? F_MELEE : F_MELEE_LINE),
                               record_text(record, is_monster ? F_RANGED : F_RANGED_LINE));
    return (CrawlerBasis){.max_hp = record_int(record, F_MAX_HP),
                          .ac = record_int(record, F_AC),
                          .dex = record_has(record, F_DEX) ? record_int(record, F_DEX)
                                                           : ORDINARY_SCORE,
                          .routines = routines_parse(arena, line)};
}

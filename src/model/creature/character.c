#include "model/creature/character.h"

#include "model/creature/class_list.h"
#include "model/creature/creature_record.h"
#include "model/creature/skill_ranks.h"
#include "model/field_value.h"
#include "model/rulebook/rulebook_load.h"
#include "model/stored_number.h"
#include "model/world/item.h"
#include "rules/rating.h"

const FieldId typed_line_fields[LINE_COUNT] = {F_MELEE, F_RANGED};
const FieldId shown_line_fields[LINE_COUNT] = {F_MELEE_LINE, F_RANGED_LINE};

Character *character_new(Arena *arena)
{
    Character *character = ARENA_NEW(arena, Character);
    character->record = record_new(arena, KIND_CHARACTER);
    for (FieldId score = F_STR; score <= F_CHA; score++) {
        record_put(character->record, score, value_number(ORDINARY_SCORE));
    }
    return character;
}

bool character_is_dead(const Record *character)
{
    return text_equal(record_text(character, F_CONDITIONS), condition_names[CONDITION_DEAD]);
}

bool character_is_foe(const Record *character)
{
    return !record_flag(character, F_PC) && !text_equal(record_text(character, F_SIDE), "party");
}

static void type_over(Character *character, FieldId field)
{
    character->typed[field] = (TypedNumber){TYPED_NOW, record_int(character->record, field)};
}

static void type_line(Character *character, Line line)
{
    const char *text = record_text(character->record, typed_line_fields[line]);
    character->lines[line] = (TypedLine){.when = text ? TYPED_NOW : TYPED_NOT, .text = text};
}

static void copy_classes(Arena *arena, Record *record, const Creature *creature)
{
    Buffer classes = {.arena = arena};
    for (size_t i = 0; i < creature->classes.count; i++) {
        class_entry_add(&classes, creature->classes.items[i].rule->name,
                        creature->classes.items[i].level);
    }
    record_put(record, F_CLASSES, value_text(classes.bytes));
    record_put(record, F_HIT_DICE, value_text(hit_dice_format(arena, &creature->racial_dice)));
}

Character *character_from_monster(Arena *arena, const Rulebook *rules, const Record *monster)
{
    Character *character = ARENA_NEW(arena, Character);
    Record *record = character->record = record_copy_as(arena, monster, KIND_CHARACTER);
    Creature creature = creature_from_record(arena, rules, monster);
    record_put(record, F_FROM_MONSTER, record_reference(monster));
    copy_classes(arena, record, &creature);
    if (creature.classes.count == 0) {
        record_put(record, F_BASE_CR, monster->values[F_CR]);
    }
    for (const FieldId *field = kinds[KIND_MONSTER].fields; *field; field++) {
        /* An estimated number is held too, or the copy's gear could set it apart. */
        bool held = field_is(*field, FIELD_ALIVE) || !record_is_unknown(monster, *field);
        if (field_is(*field, FIELD_DERIVED) && record_has(monster, *field) && held) {
            type_over(character, *field);
        }
    }
    /* XP that merely follows from the CR should go on following it. */
    if (record_has(monster, F_CR) &&
        record_number(monster, F_XP_AWARD) == rating_xp(rules, record_int(monster, F_CR))) {
        character->typed[F_XP_AWARD].when = TYPED_NOT;
    }
    type_line(character, LINE_MELEE);
    type_line(character, LINE_RANGED);
    return character;
}

static bool assign_one(Work *work, Character *character, Assignment assignment)
{
    Record *record = character->record;
    FieldId field = assignment.field;
    bool is_line = field == F_MELEE || field == F_RANGED;
    bool automatic = (field_is(field, FIELD_DERIVED) || is_line) &&
                     assignment_says_auto(work->arena, assignment);
    bool unknown =
        fields[field].type == TYPE_SCORE && assignment_says_unknown(work->arena, assignment);
    if (!assignment_apply(work, record,
                          automatic || unknown ? (Assignment){field, ""} : assignment)) {
        return false;
    }
    if (field_is(field, FIELD_STATISTIC)) {
        record_mark_unknown(work->arena, record, field, unknown);
    }
    if (field == F_MAX_HP || field == F_CRAWLER_HEALTH) {
        record_put(record, F_ROLLED_HEALTH, value_null());
    }
    if (is_line) {
        type_line(character, field == F_MELEE ? LINE_MELEE : LINE_RANGED);
    } else if (field == F_HP) {
        character->hp_typed = record_has(record, F_HP);
        character->wounds = 0;
    } else if (field_is(field, FIELD_DERIVED) && record_has(record, field)) {
        type_over(character, field);
    } else {
        character->typed[field].when = TYPED_NOT;
    }
    return true;
}

bool character_assign(Work *work, Character *character, Assignments assignments)
{
    if (!rulebook_load(work)) {
        return false;
    }
    ClassList before = class_list_read(work->arena, work->rules, character->record, F_CLASSES);
    for (size_t i = 0; i < assignments.count; i++) {
        if (!assign_one(work, character, assignments.items[i])) {
            return false;
        }
    }
    return assignments.count == 0 ||
           class_list_reconcile(work, character->record, before, assignments);
}

/* Whether the record shows another number than the one that typing would set. */
static bool is_overlaid(const Character *character, FieldId field)
{
    if (field == F_MAX_HP) {
        return record_has(character->record, F_ROLLED_HEALTH) ||
               character_is_typed(character, F_CRAWLER_HEALTH);
    }
    Plight plight = {character->attachments.items, (int)character->attachments.count, {0}, 0};
    bool is_disabled =
        record_has(character->record, F_HP) && record_int(character->record, F_HP) == 0;
    return field == F_SPEED &&
           (is_disabled || (plight_conditions(&plight) & (CANNOT_MOVE | HALF_SPEED)));
}

void character_keep_totals(Character *character)
{
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (character_is_typed(character, field) && !is_overlaid(character, field)) {
            type_over(character, field);
        }
    }
    type_line(character, LINE_MELEE);
    type_line(character, LINE_RANGED);
}

static void put_unless_typed(Character *character, FieldId field, Value value)
{
    if (!character_is_typed(character, field)) {
        record_put(character->record, field, value);
    }
}

static Value type_of_race(const Rulebook *rules, const RaceRule *race)
{
    for (size_t i = 0; race && i < rules->types.count; i++) {
        if (text_equal(rules->types.items[i].name, "humanoid")) {
            return value_reference(rules->types.items[i].id, rules->types.items[i].name);
        }
    }
    return value_null();
}

/* The derived fields that the sheet starts from. */
static void put_defaults(const Rulebook *rules, Character *character)
{
    Record *record = character->record;
    const RaceRule *race = rulebook_race(rules, record_number(record, F_RACE));
    bool pc = record_flag(record, F_PC);
    const char *npc_side = record_has(record, F_GROUP) ? "hostile" : "neutral";
    put_unless_typed(character, F_SIZE, size_to_value(rules, race ? race->size : SIZE_MEDIUM));
    put_unless_typed(character, F_CREATURE_TYPE, type_of_race(rules, race));
    put_unless_typed(character, F_FIRST_DIE_MAX, value_number(pc));
    put_unless_typed(character, F_SIDE, value_text(pc ? "party" : npc_side));
    const TypeRule *type = rulebook_type(rules, record_number(record, F_CREATURE_TYPE));
    put_unless_typed(character, F_IMMUNE, value_text(type ? type->immunities : NULL));
}

static Creature creature_of(Arena *arena, const Rulebook *rules, const Character *character)
{
    Creature creature = creature_from_record(arena, rules, character->record);
    for (size_t i = 0; i < character->items.count; i++) {
        LIST_PUSH(arena, &creature.carried, item_as_carried(character->items.items[i]));
    }
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (field_is(field, FIELD_ALIVE)) {
            creature.typed[fields[field].stat] = character->typed[field];
        }
    }
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        creature.lines[line] = character->lines[line];
    }
    creature.plight.attachments = character->attachments.items;
    creature.plight.attachment_count = (int)character->attachments.count;
    score_damage_parse(record_text(character->record, F_SCORE_DAMAGE),
                       creature.plight.score_damage);
    return creature;
}

static void put_statistics(const Rulebook *rules, Character *character)
{
    Record *record = character->record;
    const Sheet *sheet = &character->sheet;
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (field_is(field, FIELD_ALIVE)) {
            bool absent = field == F_XP_NEEDED && !sheet->has_next_level;
            int total = sheet->stats[fields[field].stat].total;
            record_put(record, field, absent ? value_null() : value_number(total));
        }
    }
    put_unless_typed(character, F_CR, sheet->has_cr ? value_number(sheet->cr) : value_null());
    Value award = value_number(rating_xp(rules, record_int(record, F_CR)));
    put_unless_typed(character, F_XP_AWARD, record_has(record, F_CR) ? award : value_null());

    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        Value text = value_text(sheet->lines[line].text);
        bool typed = character->lines[line].when != TYPED_NOT;
        record_put(record, shown_line_fields[line], text);
        record_put(record, typed_line_fields[line], typed ? text : value_null());
    }
}

static void put_state(Character *character)
{
    Record *record = character->record;
    const Sheet *sheet = &character->sheet;
    record_put(record, F_CARRIED, value_real(sheet->burden.carried_lb));
    record_put(record, F_LOAD, value_text(load_names[sheet->burden.load]));
    record_put(record, F_TOTAL_PENALTY, value_number(sheet->check_penalty.total));
    record_put(record, F_COINS, value_number(sheet->coins_cp));
    record_put(record, F_WEALTH, value_number(sheet->wealth_cp));
    record_put(record, F_EXPECTED_WEALTH, value_number(sheet->expected_wealth_cp));
}

/* They follow from the creature as it is on its feet. */
static void put_crawler_stats(Arena *arena, Character *character)
{
    CrawlerBasis basis = crawler_basis_of(arena, character->record);
    for (CrawlerStat stat = 0; stat < CRAWLER_STAT_COUNT; stat++) {
        put_unless_typed(character, F_CRAWLER_HEALTH + stat,
                         value_number(min_int(crawler_stat(stat, basis), AMOUNT_MAX)));
    }
}

static void put_health(const Rulebook *rules, Character *character)
{
    Record *record = character->record;
    if (rules->is_crawler) {
        FieldId health = record_has(record, F_ROLLED_HEALTH) ? F_ROLLED_HEALTH : F_CRAWLER_HEALTH;
        record_put(record, F_MAX_HP, value_number(max_int(1, record_int(record, health))));
    }
    if (!character->hp_typed) {
        record_put(record, F_HP, value_number(record_int(record, F_MAX_HP) - character->wounds));
    }
}

static void put_plight(Arena *arena, Character *character)
{
    const Plight *plight = &character->creature.plight;
    Conditions shown = (plight_attached(plight) & ~IS_(STABLE)) | plight->wounds;
    Buffer effects = {.arena = arena};
    for (int i = 0; i < plight->attachment_count; i++) {
        if (plight->attachments[i].ability) {
            buffer_separate(&effects, "; ");
            buffer_add(&effects, plight->attachments[i].ability->name);
        }
    }
    shown = shown & IS_(DEAD) ? IS_(DEAD) : shown & conditions_in_effect(shown);
    record_put(character->record, F_CONDITIONS, value_text(conditions_format(arena, shown)));
    record_put(character->record, F_EFFECTS, value_text(effects.bytes));
}

/* A number is stored as it will be read. One that went one way and back has not changed. */
static void settle_changes(Record *record, const Record *before)
{
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (!record->changed[field]) {
            continue;
        }
        record->values[field] = stored_value(KIND_CHARACTER, field, record->values[field]);
        if (value_equal(record->values[field], before->values[field])) {
            record->changed[field] = before->changed[field];
        }
    }
}

void character_derive(Arena *arena, const Rulebook *rules, Character *character)
{
    Record *record = character->record;
    Creature *creature = &character->creature;
    const Record before = *record;
    put_defaults(rules, character);
    character->rules = rules;
    *creature = creature_of(arena, rules, character);
    character->sheet = sheet_derive(arena, rules, creature);
    put_statistics(rules, character);
    put_crawler_stats(arena, character);
    put_health(rules, character);

    /* Wounds follow from the hit points, and then bear on the other numbers. */
    creature->plight.wounds =
        sheet_wounds(arena, rules, &character->sheet, creature, record_int(record, F_HP),
                     record_int(record, F_NONLETHAL));
    if (creature->plight.wounds) {
        character->sheet = sheet_derive(arena, rules, creature);
        put_statistics(rules, character);
        put_health(rules, character);
    }
    put_state(character);
    put_plight(arena, character);
    settle_changes(record, &before);
}

Skills character_skills(Arena *arena, const Character *character)
{
    return skills_derive(arena, character->rules, &character->creature, &character->sheet);
}

bool character_check(Work *work, const Character *character)
{
    const Record *record = character->record;
    if (record_int(record, F_HP) > record_int(record, F_MAX_HP)) {
        return FIELD_FAIL(work, F_HP,
                          "%d is more than max_hp, which is %d; set that for a sheet's total",
                          record_int(record, F_HP), record_int(record, F_MAX_HP));
    }
    int levels = class_levels_total(character->creature.classes);
    if (record->changed[F_FAVORED_HP] && levels > 0 && record_int(record, F_FAVORED_HP) > levels) {
        return FIELD_FAIL(work, F_FAVORED_HP, "is at most 1 a level, which is %d", levels);
    }
    int allowed = character->sheet.favored_classes_allowed;
    size_t favored = class_entries_parse(work->arena, record_text(record, F_FAVORED_CLASS)).count;
    if (record->changed[F_FAVORED_CLASS] && favored > (size_t)allowed) {
        return FIELD_FAIL(work, F_FAVORED_CLASS, "%s can favor only %d", record_name(record),
                          allowed);
    }
    return skill_ranks_check(work, record, character->stored_ranks);
}

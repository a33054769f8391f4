#include "model/rulebook/ability_load.h"

#include "model/store.h"
#include "rules/name.h"

static unsigned choice_of(const Record *record, FieldId field, unsigned fallback)
{
    int index = text_index(fields[field].choices, text_or(record_text(record, field), ""));
    return index < 0 ? fallback : (unsigned)index;
}

static void read_use(const Record *record, AbilityRule *ability)
{
    ability->kind = choice_of(record, F_ABILITY_KIND, ABILITY_MELEE);
    ability->timing = choice_of(record, F_TIMING, TAKES_STANDARD);
    ability->targets = choice_of(record, F_TARGETS, TARGETS_FOES);
    ability->basic = record_flag(record, F_BASIC);
    ability->hidden = record_flag(record, F_HIDDEN);
    ability->automatic = record_flag(record, F_AUTOMATIC);
    ability->min_level = record_int(record, F_MIN_LEVEL);
    ability->spell_level =
        record_has(record, F_SPELL_LEVEL) ? record_int(record, F_SPELL_LEVEL) : NOT_A_SPELL;
    ability->score = choice_of(record, F_KEY_SCORE, CON);
    formula_parse(record_text(record, F_COOLDOWN), &ability->cooldown);
    formula_parse(record_text(record, F_USES), &ability->uses);
    ability->pool = record_text(record, F_POOL);
    ability->range_ft = record_int(record, F_RANGE);
}

static void read_defences(Arena *arena, const Record *record, AbilityRule *ability)
{
    ability->roll = choice_of(record, F_ATTACK_ROLL, ROLL_NONE);
    ability->has_attack_bonus = record_has(record, F_ATTACK_BONUS);
    ability->attack_bonus = record_int(record, F_ATTACK_BONUS);
    ability->save = choice_of(record, F_SAVE, SAVE_NONE);
    ability->save_halves = record_flag(record, F_SAVE_HALVES);
    ability->dc = record_int(record, F_DC);
    ability->threats = threats_read(arena, record_text(record, F_DESCRIPTORS), NULL);
    ability->only_type = record_number(record, F_ONLY_TYPE);
    ability->most_hit_dice = record_int(record, F_MOST_HIT_DICE);
}

static void read_effect(const Record *record, AbilityRule *ability)
{
    formula_parse(record_text(record, F_AMOUNT), &ability->damage);
    ability->harm = choice_of(record, F_ENERGY, HARM_UNTYPED);
    ability->flight.speed_ft = record_int(record, F_FLIGHT_SPEED);
    ability->flight.lifetime = record_int(record, F_LIFETIME);
    ability->area.shape = choice_of(record, F_AREA_SHAPE, SHAPE_BURST);
    ability->area.size_ft = record_int(record, F_AREA_SIZE);
    ability->area.most_targets = record_int(record, F_MOST_TARGETS);
    ability->attitude = record_int(record, F_SWAY);
}

static void read_aura(Arena *arena, const Rulebook *rules, const Record *record, Aura *aura)
{
    aura->bonuses =
        bonuses_of(arena, rules, record_text(record, F_AURA_BONUSES), record_name(record));
    formula_parse(record_text(record, F_GROWTH), &aura->growth);
    aura->condition = choice_of(record, F_CONDITION, CONDITION_NONE);
    aura->concealment = record_int(record, F_CONCEALMENT);
    formula_parse(record_text(record, F_ROUNDS), &aura->rounds);
    aura->repeats = record_flag(record, F_REPEATS);
    aura->sustained = record_flag(record, F_SUSTAINED);
}

AbilityRule ability_rule_of(Arena *arena, const Rulebook *rules, const Record *record)
{
    AbilityRule ability = {.id = record->id, .name = record_name(record)};
    ability.key = name_key(arena, ability.name);
    read_use(record, &ability);
    read_defences(arena, record, &ability);
    read_effect(record, &ability);
    read_aura(arena, rules, record, &ability.aura);
    return ability;
}

static const char *column_sql(Arena *arena, FieldId field)
{
    const Field *descriptor = &fields[field];
    if (descriptor->type == TYPE_PROSE || field == F_SHORT_DESC || field == F_GRANTED_BY) {
        return "NULL";
    }
    return descriptor->detail
               ? text_format(arena, "ability_%s.%s", descriptor->detail, descriptor->key)
               : store_field_sql(arena, KIND_ABILITY, field);
}

/* Every command reads the rules, so this joins where the store would ask for each field apart, and
 * leaves out what no rule needs. */
static const char *abilities_sql(Arena *arena)
{
    Buffer sql = {.arena = arena};
    buffer_add(&sql, "SELECT t.id");
    for (const FieldId *field = kinds[KIND_ABILITY].fields; *field; field++) {
        buffer_format(&sql, ", %s", column_sql(arena, *field));
    }
    buffer_add(&sql, " FROM ability t"
                     " LEFT JOIN ability_damage ON ability_damage.ability_id = t.id"
                     " LEFT JOIN ability_projectile ON ability_projectile.ability_id = t.id"
                     " LEFT JOIN ability_area ON ability_area.ability_id = t.id"
                     " LEFT JOIN ability_aura ON ability_aura.ability_id = t.id ORDER BY t.id");
    return buffer_text(&sql);
}

static bool load_rows(Work *work, Rulebook *rules)
{
    Record *record = record_new(work->arena, KIND_ABILITY);
    Query query = query_begin(work, abilities_sql(work->arena), NO_ARGS);
    while (query_next(&query)) {
        int column = 0;
        record->id = query_number(&query, column++);
        for (const FieldId *field = kinds[KIND_ABILITY].fields; *field; field++) {
            record->values[*field] = query_value(&query, column++);
        }
        AbilityRule ability = ability_rule_of(work->arena, rules, record);
        LIST_PUSH(work->arena, &rules->abilities, ability);
    }
    return query_end(&query);
}

static bool load_links(Work *work, Rulebook *rules)
{
    Query query = query_begin(work,
                              "SELECT ability_id, class_id, level FROM class_ability UNION ALL"
                              " SELECT id, inflicts_id, NULL FROM ability WHERE inflicts_id",
                              NO_ARGS);
    while (query_next(&query)) {
        const AbilityRule *found = ability_with_id(rules, query_number(&query, 0));
        AbilityRule *ability =
            found ? &rules->abilities.items[found - rules->abilities.items] : NULL;
        ClassGrant grant = {query_number(&query, 1), query_int(&query, 2)};
        if (ability && grant.level > 0) {
            LIST_PUSH(work->arena, &ability->classes, grant);
        } else if (ability) {
            ability->inflicts = ability_with_id(rules, query_number(&query, 1));
        }
    }
    return query_end(&query);
}

bool abilities_load(Work *work, Rulebook *rules)
{
    return load_rows(work, rules) && load_links(work, rules);
}

#include "model/rulebook/ability_load.h"

#include "db/cursor.h"
#include "rules/name.h"

/* The columns are read in this order. */
static const char abilities_sql[] =
    "SELECT a.id, name, kind, action, targets, basic, hidden, automatic, min_level,"
    " ifnull(spell_level, -1), score, cooldown, uses, pool, range_ft,"
    " attack, attack_bonus NOT NULL, attack_bonus, save, save_halves, dc, descriptors,"
    " only_type_id, most_hit_dice,"
    " damage, energy, speed_ft, lifetime, shape, size_ft, most_targets,"
    " bonuses, growth, condition, concealment, rounds, repeats, sustained, attitude"
    " FROM ability a LEFT JOIN ability_damage d ON d.ability_id = a.id"
    " LEFT JOIN ability_projectile p ON p.ability_id = a.id"
    " LEFT JOIN ability_area r ON r.ability_id = a.id"
    " LEFT JOIN ability_aura u ON u.ability_id = a.id ORDER BY a.id";

static void read_use(Cursor *at, AbilityRule *ability)
{
    ability->id = next_id(at);
    ability->name = next_text(at);
    ability->kind = next_choice(at, ability_kind_names, ABILITY_MELEE);
    ability->timing = next_choice(at, timing_names, TAKES_STANDARD);
    ability->targets = next_choice(at, targets_names, TARGETS_FOES);
    ability->basic = next_int(at);
    ability->hidden = next_int(at);
    ability->automatic = next_int(at);
    ability->min_level = next_int(at);
    ability->spell_level = next_int(at);
    ability->score = next_choice(at, ability_keys, CON);
    formula_parse(next_text(at), &ability->cooldown);
    formula_parse(next_text(at), &ability->uses);
    ability->pool = next_text(at);
    ability->range_ft = next_int(at);
}

static void read_defences(Cursor *at, AbilityRule *ability)
{
    ability->roll = next_choice(at, attack_roll_names, ROLL_NONE);
    ability->has_attack_bonus = next_int(at);
    ability->attack_bonus = next_int(at);
    ability->save = next_choice(at, save_names, SAVE_NONE);
    ability->save_halves = next_int(at);
    ability->dc = next_int(at);
    ability->threats = threats_read(at->row->work->arena, next_text(at), NULL);
    ability->only_type = next_id(at);
    ability->most_hit_dice = next_int(at);
}

static void read_details(Cursor *at, const Rulebook *rules, AbilityRule *ability)
{
    formula_parse(next_text(at), &ability->damage);
    ability->harm = next_choice(at, harm_names, HARM_UNTYPED);
    ability->flight.speed_ft = next_int(at);
    ability->flight.lifetime = next_int(at);
    ability->area.shape = next_choice(at, area_shape_names, SHAPE_BURST);
    ability->area.size_ft = next_int(at);
    ability->area.most_targets = next_int(at);

    Aura *aura = &ability->aura;
    aura->bonuses = bonuses_of(at->row->work->arena, rules, next_text(at), ability->name);
    formula_parse(next_text(at), &aura->growth);
    aura->condition = next_choice(at, condition_names, CONDITION_NONE);
    aura->concealment = next_int(at);
    formula_parse(next_text(at), &aura->rounds);
    aura->repeats = next_int(at);
    aura->sustained = next_int(at);
    ability->attitude = next_int(at);
}

static bool load_rows(Work *work, Rulebook *rules)
{
    Query query = query_begin(work, abilities_sql, NO_ARGS);
    while (query_next(&query)) {
        Cursor at = {&query, 0};
        AbilityRule ability = {0};
        read_use(&at, &ability);
        read_defences(&at, &ability);
        read_details(&at, rules, &ability);
        ability.key = name_key(work->arena, ability.name);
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

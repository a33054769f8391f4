/* A record's JSON: its fields by their descriptors, and then what each kind adds. */
#include "report/json.h"

#include "model/creature/character.h"
#include "model/creature/creature_record.h"
#include "model/field_value.h"
#include "model/origin.h"
#include "model/store.h"

static void add_field(Arena *arena, json_t *json, const Record *record, FieldId field)
{
    const char *key = fields[field].key;
    Value value = record->values[field];
    json_t *item = NULL;
    switch (fields[field].type) {
    case TYPE_REFERENCE:
        json_object_set_new(json, key, json_of_text(arena, value.text));
        key = text_format(arena, "%s_id", key);
        break;
    case TYPE_MONEY:
        key = text_format(arena, "%s_cp", key);
        break;
    case TYPE_BOOL:
        item = json_boolean(value.number);
        break;
    case TYPE_RATING:
        item = json_of_text(arena, text_or(field_format(arena, field, value), NULL));
        break;
    case TYPE_ARRAY:
        item = json_of_texts(arena, text_split(arena, value.text, ";"));
        break;
    default:
        break;
    }
    json_object_set_new(json, key, item ? item : json_of_value(arena, value));
}

static json_t *json_of_fields(Arena *arena, const Record *record)
{
    json_t *json = json_pack("{sI}", "id", (json_int_t)record->id);
    for (const FieldId *field = kinds[record->kind].fields; *field; field++) {
        add_field(arena, json, record, *field);
    }
    return json;
}

static json_t *json_of_attack(Arena *arena, const Attack *attack)
{
    json_t *bonuses = json_array();
    for (int i = 0; i < attack->bonus_count; i++) {
        json_array_append_new(bonuses, json_integer(attack->bonuses[i]));
    }
    const char *damage = attack->deals_damage ? dice_format(arena, attack->damage) : NULL;
    return json_pack("{so si so so si si sb so}", "name", json_of_text(arena, attack->name),
                     "count", attack->count, "bonuses", bonuses, "damage",
                     json_of_text(arena, damage), "threat", attack->critical.threat, "multiplier",
                     attack->critical.multiplier, "touch", attack->touch, "extra",
                     json_of_text(arena, attack->extra));
}

static void add_routines(Arena *arena, json_t *json, Line line, RoutineList routines)
{
    json_t *alternatives = json_array();
    for (size_t i = 0; i < routines.count; i++) {
        json_t *attacks = json_array();
        for (size_t j = 0; j < routines.items[i].count; j++) {
            json_array_append_new(attacks, json_of_attack(arena, &routines.items[i].items[j]));
        }
        json_array_append_new(alternatives, attacks);
    }
    json_object_set_new(json, line == LINE_MELEE ? "melee_routines" : "ranged_routines",
                        alternatives);
}

static void add_scores(json_t *json, const Score *scores)
{
    json_t *by_key = json_object();
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        json_object_set_new(by_key, fields[F_STR + ability].key,
                            scores[ability].present ? json_integer(scores[ability].value)
                                                    : json_null());
    }
    json_object_set_new(json, "scores", by_key);
}

static void add_skills(json_t *json, Skills skills)
{
    json_t *totals = json_object();
    for (size_t i = 0; i < skills.rows.count; i++) {
        const SkillRow *skill = &skills.rows.items[i];
        json_object_set_new(totals, skill->name,
                            skill->usable ? json_integer(skill->total.total) : json_null());
    }
    json_object_set_new(json, "skill_totals", totals);
    json_object_set_new(json, "skill_ranks_spent", json_integer(skills.ranks_spent));
    json_object_set_new(json, "skill_ranks_available",
                        skills.budget_known ? json_integer(skills.ranks_available) : json_null());
}

static json_t *json_of_character(Arena *arena, const Character *character)
{
    json_t *json = json_of_fields(arena, character->record);
    TextList typed = {0};
    for (const FieldId *field = kinds[KIND_CHARACTER].fields; *field; field++) {
        if (character_is_typed(character, *field)) {
            LIST_PUSH(arena, &typed, fields[*field].key);
        }
    }
    json_object_set_new(json, "typed", json_of_texts(arena, typed));
    add_scores(json, character->sheet.scores);
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        add_routines(arena, json, line, character->sheet.lines[line].routines);
    }
    add_skills(json, character_skills(arena, character));
    return json;
}

static void add_monster_extras(Arena *arena, json_t *json, const Record *monster)
{
    Score scores[ABILITY_COUNT];
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        scores[ability] =
            (Score){record_has(monster, F_STR + ability), record_int(monster, F_STR + ability)};
    }
    add_scores(json, scores);
    CrawlerBasis basis = crawler_basis_of(arena, monster);
    for (CrawlerStat stat = 0; stat < CRAWLER_STAT_COUNT; stat++) {
        FieldId field = F_CRAWLER_HEALTH + stat;
        if (!record_has(monster, field)) {
            json_object_set_new(json, fields[field].key, json_integer(crawler_stat(stat, basis)));
        }
    }
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        add_routines(arena, json, line,
                     routines_parse(arena, record_text(monster, typed_line_fields[line])));
    }
}

static bool add_children(Work *work, json_t *json, const char *key, KindId kind,
                         const char *condition, int64_t id)
{
    RecordList children;
    bool ok = store_load_where(work, kind, condition, ARG_ID(id), &children);
    json_t *array = json_array();
    for (size_t i = 0; i < children.count; i++) {
        json_array_append_new(array, json_of_fields(work->arena, children.items[i]));
    }
    json_object_set_new(json, key, array);
    return ok;
}

static bool add_original(Work *work, json_t *json, KindId kind, int64_t id)
{
    TextList headers;
    TextList cells;
    bool ok = origin_cells(work, kind, id, &headers, &cells);
    json_t *original = cells.count > 0 ? json_object() : json_null();
    for (size_t i = 0; i < cells.count; i++) {
        json_object_set_new(original, headers.items[i], json_of_text(work->arena, cells.items[i]));
    }
    json_object_set_new(json, "original", original);
    return ok;
}

static bool json_of_own(Work *work, KindId kind, int64_t id, json_t **json)
{
    Character *character = NULL;
    Record *record = NULL;
    *json = NULL;
    if (kind == KIND_CHARACTER) {
        bool loaded = character_load_derived(work, id, &character);
        *json = loaded ? json_of_character(work->arena, character) : NULL;
        return loaded;
    }
    if (!store_load(work, kind, id, &record)) {
        return false;
    }
    *json = json_of_fields(work->arena, record);
    switch (kind) {
    case KIND_MONSTER:
        add_monster_extras(work->arena, *json, record);
        return true;
    case KIND_LOCATION:
        return add_children(work, *json, "exits", KIND_EXIT, "t.location_id = ?1", id);
    case KIND_STANCE:
        return add_children(work, *json, "moves", KIND_MOVE, "t.stance_id = ?1", id);
    case KIND_CLASS:
        return add_children(work, *json, "progression", KIND_PROGRESSION, "t.class_id = ?1", id);
    default:
        return true;
    }
}

bool json_of_record(Work *work, KindId kind, int64_t id, json_t **json)
{
    return json_of_own(work, kind, id, json) &&
           (!origin_applies(kind) || add_original(work, *json, kind, id));
}

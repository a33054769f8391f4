#include "report/view/character_sheet.h"

#include "model/field_value.h"
#include "model/world/item.h"
#include "report/view/power_view.h"
#include "report/view/record_view.h"
#include "rules/measure.h"

typedef struct {
    Arena *arena;
    Document *document;
    const Character *character;
    const Record *record;
} Writer;

static const char *shown(const Writer *writer, FieldId field)
{
    return record_format(writer->arena, writer->record, field);
}

/* A box with a label, a large value, and a small note. */
static void add_tile(const Writer *writer, const char *label, const char *value, const char *note)
{
    Block *tile = document_add(writer->document, BLOCK_LINE, NULL);
    tile->style = "tile";
    block_add(writer->document, tile, label, TONE_CALM);
    block_add(writer->document, tile, value, TONE_STRONG);
    block_add(writer->document, tile, text_or(note, ""), TONE_DIM);
}

static void add_sum_tile(const Writer *writer, const char *label, FieldId field)
{
    const Sum *sum = &writer->character->sheet.stats[fields[field].stat];
    add_tile(writer, label, shown(writer, field),
             sum->terms.count > 0 ? sum_explain(writer->arena, sum) : NULL);
}

/* A line for each of the fields that has something to say. */
static void add_lines(const Writer *writer, const FieldId *wanted)
{
    for (; *wanted; wanted++) {
        const char *text = shown(writer, *wanted);
        if (*text && !text_equal(text, "0")) {
            view_add_labelled(writer->document, fields[*wanted].label, text);
        }
    }
}

static void write_opening(const Writer *writer)
{
    static const FieldId parts[] = {F_ALIGNMENT, F_SIZE, F_GENDER, F_RACE, F_CLASSES};
    Block *title = document_add(writer->document, BLOCK_TITLE, record_name(writer->record));
    block_add(writer->document, title,
              text_format(writer->arena, "Level %s", shown(writer, F_LEVEL)), TONE_STRONG);
    Buffer identity = {.arena = writer->arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (record_has(writer->record, parts[i])) {
            buffer_separate(&identity, " ");
            buffer_add(&identity, shown(writer, parts[i]));
        }
    }
    document_open(writer->document, "byline");
    document_add(writer->document, BLOCK_LINE, buffer_text(&identity));
    add_lines(writer, (const FieldId[]){F_DEITY, F_NONE});
    view_add_labelled(writer->document, "XP", shown(writer, F_XP));
    view_add_labelled(writer->document, "Next level", shown(writer, F_XP_NEEDED));
    document_close(writer->document);
}

static void write_scores(const Writer *writer)
{
    document_open(writer->document, "tiles scores");
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        Score score = writer->character->sheet.scores[ability];
        add_tile(writer, ability_names[ability],
                 score.present ? text_format(writer->arena, "%d", score.value) : "—",
                 score.present ? text_format(writer->arena, "%+d", score_modifier(score)) : NULL);
    }
    document_close(writer->document);
}

static void write_defense(const Writer *writer)
{
    bool is_hurt = record_int(writer->record, F_HP) < record_int(writer->record, F_MAX_HP);
    document_add(writer->document, BLOCK_RULE, "Defense");
    document_open(writer->document, "tiles");
    add_tile(writer, "Hit points", shown(writer, F_MAX_HP),
             is_hurt ? text_format(writer->arena, "now %s", shown(writer, F_HP)) : NULL);
    add_tile(writer, "Wounds", "", NULL);
    add_sum_tile(writer, "Initiative", F_INITIATIVE);
    add_sum_tile(writer, "AC", F_AC);
    add_sum_tile(writer, "Touch", F_AC_TOUCH);
    add_sum_tile(writer, "Flat-footed", F_AC_FLAT);
    add_sum_tile(writer, "Fortitude", F_FORT);
    add_sum_tile(writer, "Reflex", F_REF);
    add_sum_tile(writer, "Will", F_WILL);
    document_close(writer->document);
    add_lines(writer, (const FieldId[]){F_TEMPORARY_HP, F_NONLETHAL, F_CONDITIONS, F_EFFECTS,
                                        F_SCORE_DAMAGE, F_DR, F_IMMUNE, F_RESIST, F_SR, F_NONE});
}

static void add_attack(const Writer *writer, Block *table, const Attack *attack, const char *lead)
{
    Arena *arena = writer->arena;
    const char *count = attack->count > 1 ? text_format(arena, "%d ", attack->count) : "";
    Buffer damage = {.arena = arena};
    buffer_add(&damage, attack->deals_damage ? dice_format(arena, attack->damage) : "");
    if (attack->extra) {
        buffer_separate(&damage, " plus ");
        buffer_add(&damage, attack->extra);
    }
    table_add_cells(
        writer->document, table,
        (const char *[]){text_format(arena, "%s%s%s", lead, count, attack->name),
                         text_format(arena, "%s%s", attack_bonuses_format(arena, attack),
                                     attack->touch ? " touch" : ""),
                         buffer_text(&damage), critical_format(arena, attack->critical)},
        TONE_PLAIN);
}

static void write_attacks(const Writer *writer, Line line)
{
    RoutineList routines = writer->character->sheet.lines[line].routines;
    if (routines.count == 0) {
        add_lines(writer, (const FieldId[]){shown_line_fields[line], F_NONE});
        return;
    }
    const char *name = line == LINE_MELEE ? "Melee" : "Ranged";
    const Column columns[] = {
        {name, false, 0}, {"Attack", false, 0}, {"Damage", false, 0}, {"Critical", false, 0}};
    Block *table = document_add_columns(writer->document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < routines.count; i++) {
        for (size_t j = 0; j < routines.items[i].count; j++) {
            add_attack(writer, table, &routines.items[i].items[j], j > 0 ? "and " : "");
        }
    }
}

static void write_offense(const Writer *writer)
{
    document_add(writer->document, BLOCK_RULE, "Offense");
    document_open(writer->document, "tiles four");
    add_tile(writer, "Speed", text_format(writer->arena, "%s ft.", shown(writer, F_SPEED)),
             shown(writer, F_MOVEMENT));
    add_tile(writer, "Base attack", shown(writer, F_BAB), NULL);
    add_tile(writer, "CMB", shown(writer, F_CMB), NULL);
    add_tile(writer, "CMD", shown(writer, F_CMD), NULL);
    document_close(writer->document);
    write_attacks(writer, LINE_MELEE);
    write_attacks(writer, LINE_RANGED);
}

/* A line for its race, and one for what each class has given it so far. */
static bool write_features(Work *work, const Writer *writer)
{
    Query query = query_begin(
        work,
        "SELECT r.name, r.traits FROM character c JOIN race r ON r.id = c.race_id WHERE c.id = ?1"
        " UNION ALL SELECT d.name, (SELECT group_concat(features, '; ') FROM ("
        "  SELECT features FROM class_progression WHERE class_id = d.id AND level <= k.level"
        "  ORDER BY level))"
        " FROM character_class k JOIN class_definition d ON d.id = k.class_id"
        " WHERE k.character_id = ?1",
        ARG_ID(writer->record->id));
    while (query_next(&query)) {
        view_add_labelled(writer->document, text_capitalize(writer->arena, query_text(&query, 0)),
                          query_text(&query, 1));
    }
    return query_end(&query);
}

static bool write_traits(Work *work, const Writer *writer)
{
    const RaceRule *race = writer->character->creature.race;
    document_add(writer->document, BLOCK_RULE, "Feats and traits");
    add_lines(writer, (const FieldId[]){F_FEATS, F_SPECIAL, F_LANGUAGES, F_NONE});
    view_add_labelled(writer->document, "Senses",
                      text_or(shown(writer, F_SENSES), race ? race->senses : NULL));
    return write_features(work, writer);
}

static void write_skills(const Writer *writer)
{
    Arena *arena = writer->arena;
    Skills skills = character_skills(arena, writer->character);
    document_add(writer->document, BLOCK_RULE, "Skills");
    static const Column columns[] = {
        {"Skill", false, 0}, {"", false, 0}, {"Ranks", true, 0}, {"Total", true, 0}};
    Block *table = document_add_columns(writer->document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < skills.rows.count; i++) {
        const SkillRow *skill = &skills.rows.items[i];
        if (skill->usable) {
            table_add_cells(
                writer->document, table,
                (const char *[]){
                    text_format(arena, "%s%s", skill->name, skill->class_skill ? " •" : ""),
                    ability_names[skill->ability],
                    skill->ranks ? text_format(arena, "%d", skill->ranks) : "",
                    text_format(arena, "%+d", skill->total.total)},
                skill_is_trained(skill) ? TONE_STRONG : TONE_PLAIN);
        }
    }
    document_add(writer->document, BLOCK_LINE, "• A class skill. Those not listed need a rank.")
        ->style = "footnote";
}

static bool write_powers(Work *work, const Writer *writer)
{
    PowerRows all;
    PowerRows own = {0};
    bool ok = power_rows_load(work, writer->character, &all);
    for (size_t i = 0; ok && i < all.count; i++) {
        if (!all.items[i].power.ability->basic) {
            LIST_PUSH(writer->arena, &own, all.items[i]);
        }
    }
    if (own.count > 0) {
        document_add(writer->document, BLOCK_RULE, "Abilities and spells");
        view_powers(own, writer->document);
    }
    return ok;
}

static void add_item(const Writer *writer, Block *table, const Record *item)
{
    Arena *arena = writer->arena;
    /* That it lacks a price is a remark for the GM. */
    Record priced = *item;
    record_put(&priced, F_COST, value_number(0));
    const char *place = record_has(item, F_CONTAINER)
                            ? item_place_label(arena, item)
                            : slot_label(arena, record_text(item, F_SLOT));
    table_add_cells(
        writer->document, table,
        (const char *[]){item_title(arena, item),
                         text_thousands(arena, record_number(item, F_QUANTITY)), place,
                         item_summary(arena, &priced), weight_format(arena, item_weight(item)),
                         record_has(item, F_COST) ? money_format(arena, item_value_cp(item)) : ""},
        TONE_PLAIN);
}

static void write_gear(const Writer *writer)
{
    Arena *arena = writer->arena;
    const Burden *burden = &writer->character->sheet.burden;
    document_add(writer->document, BLOCK_RULE, "Gear");
    static const Column columns[] = {{"Item", false, 0},  {"Qty", true, 0}, {"Where", false, 0},
                                     {"Stats", false, 0}, {"lb", true, 0},  {"Value", true, 0}};
    Block *table = document_add_columns(writer->document, columns, COUNT_OF(columns));
    for (int equipped = 1; equipped >= 0; equipped--) {
        for (size_t i = 0; i < writer->character->items.count; i++) {
            const Record *item = writer->character->items.items[i];
            if (record_has(item, F_SLOT) == equipped) {
                add_item(writer, table, item);
            }
        }
    }
    const char *limits = text_format(arena, "; light to %s, medium to %s, heavy to %s",
                                     weight_format(arena, burden->limits_lb[LOAD_LIGHT]),
                                     weight_format(arena, burden->limits_lb[LOAD_MEDIUM]),
                                     weight_format(arena, burden->limits_lb[LOAD_HEAVY]));
    document_open(writer->document, "byline");
    view_add_labelled(writer->document, "Load",
                      text_format(arena, "%s lb (%s)%s", weight_format(arena, burden->carried_lb),
                                  load_names[burden->load], burden->limited ? limits : ""));
    add_lines(writer, (const FieldId[]){F_COINS, F_WEALTH, F_NONE});
    document_close(writer->document);
}

bool character_sheet_add(Work *work, const Character *character, Document *document)
{
    const Writer *writer = &(Writer){document->arena, document, character, character->record};
    document_open(document, "sheet");
    write_opening(writer);
    write_scores(writer);
    document_open(document, "halves");
    document_open(document, NULL);
    write_defense(writer);
    write_offense(writer);
    bool ok = write_traits(work, writer);
    document_close(document);
    document_open(document, NULL);
    write_skills(writer);
    document_close(document);
    document_close(document);
    ok = ok && write_powers(work, writer);
    write_gear(writer);
    view_prose(character->record, document);
    document_close(document);
    return ok;
}

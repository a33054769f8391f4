#include "report/view/stat_block.h"

#include "model/field_value.h"
#include "model/world/item.h"
#include "report/view/power_view.h"
#include "report/view/record_view.h"
#include "rules/measure.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Document *document;
    const Record *record;
    const Character *character;
    Block *line; /* being filled, or NULL */
    bool has_estimates;
} Writer;

/* Nothing is written for an empty value. */
static void entry(Writer *writer, const char *separator, const char *label, const char *value)
{
    if (text_is_empty(value)) {
        return;
    }
    if (writer->line) {
        block_add(writer->document, writer->line, separator, TONE_PLAIN);
    } else {
        writer->line = document_add(writer->document, BLOCK_LINE, NULL);
    }
    if (label) {
        block_add(writer->document, writer->line, text_format(writer->arena, "%s ", label),
                  TONE_STRONG);
    }
    block_add(writer->document, writer->line, value, TONE_PLAIN);
}

static void line(Writer *writer, const char *label, const char *value)
{
    writer->line = NULL;
    entry(writer, "", label, value);
}

static void rule(Writer *writer, const char *title)
{
    document_add(writer->document, BLOCK_RULE, title);
}

/* "" for null. An estimate is marked. */
static const char *text(Writer *writer, FieldId field)
{
    const char *value = record_format(writer->arena, writer->record, field);
    bool certain = field == F_XP_AWARD || !field_is(field, FIELD_STATISTIC);
    if (!*value || certain || !record_is_unknown(writer->record, field)) {
        return value;
    }
    writer->has_estimates = true;
    return text_format(writer->arena, "~%s", value);
}

static const char *number(Writer *writer, FieldId field)
{
    return text_or(text(writer, field), "?");
}

/* " (text)", or "" for none. */
static const char *aside(const Writer *writer, const char *remark)
{
    return text_is_empty(remark) ? "" : text_format(writer->arena, " (%s)", remark);
}

static const char *words(Arena *arena, const Record *record, const FieldId *parts)
{
    Buffer joined = {.arena = arena};
    for (; *parts; parts++) {
        if (record_has(record, *parts)) {
            buffer_separate(&joined, " ");
            buffer_add(&joined, record_text(record, *parts));
        }
    }
    return buffer_text(&joined);
}

const char *view_identity(Arena *arena, const Record *character)
{
    bool of_a_race = record_has(character, F_RACE);
    if (!of_a_race && !record_has(character, F_CREATURE_TYPE) &&
        !record_has(character, F_CLASSES)) {
        return text_format(arena, "%s creature", text_or(record_text(character, F_SIZE), "a"));
    }
    return words(arena, character,
                 of_a_race ? (const FieldId[]){F_RACE, F_CLASSES, F_NONE}
                           : (const FieldId[]){F_SIZE, F_CREATURE_TYPE, F_CLASSES, F_NONE});
}

const char *view_caption(Arena *arena, const Record *creature)
{
    return text_format(arena, "%s. %s", text_capitalize(arena, view_identity(arena, creature)),
                       text_or(record_text(creature, F_SHORT_DESC), ""));
}

static const char *commas(const Writer *writer, FieldId field)
{
    return text_replace(writer->arena, text_or(record_text(writer->record, field), ""), ";", ",");
}

static void write_opening(Writer *writer, const char *name)
{
    const Record *record = writer->record;
    Arena *arena = writer->arena;
    bool pc = record_flag(record, F_PC);
    Block *title = document_add(writer->document, BLOCK_TITLE, name);
    block_add(writer->document, title,
              pc ? text_format(arena, "Level %s", number(writer, F_LEVEL))
                 : text_format(arena, "CR %s", number(writer, F_CR)),
              TONE_STRONG);
    line(writer, "XP", text(writer, pc ? F_XP : F_XP_AWARD));
    entry(writer, "; ", "Next level", pc ? text(writer, F_XP_NEEDED) : NULL);
    line(writer, NULL,
         text_capitalize(arena, words(arena, record,
                                      (const FieldId[]){F_GENDER, F_RACE, F_CLASSES,
                                                        F_PRINTED_CLASSES, F_NONE})));
    line(writer, NULL,
         text_format(
             arena, "%s%s",
             words(arena, record, (const FieldId[]){F_ALIGNMENT, F_SIZE, F_CREATURE_TYPE, F_NONE}),
             aside(writer, commas(writer, F_SUBTYPES))));
    const RaceRule *race = writer->character ? writer->character->creature.race : NULL;
    line(writer, "Init", number(writer, F_INITIATIVE));
    entry(writer, "; ", "Senses", text_or(text(writer, F_SENSES), race ? race->senses : NULL));
}

const char *view_hit_points(Arena *arena, const Record *character)
{
    const char *most = record_format(arena, character, F_MAX_HP);
    bool is_hurt = record_int(character, F_HP) < record_int(character, F_MAX_HP);
    return is_hurt ? text_format(arena, "%s of %s", record_format(arena, character, F_HP), most)
                   : most;
}

static const char *hit_points(Writer *writer)
{
    const Record *record = writer->record;
    if (!writer->character) {
        return text_format(writer->arena, "%s%s", number(writer, F_MAX_HP),
                           aside(writer, text(writer, F_HIT_DICE)));
    }
    int level = record_int(record, F_LEVEL);
    return text_format(writer->arena, "%s%s%s", view_hit_points(writer->arena, record),
                       aside(writer, level ? text_format(writer->arena, "%d HD", level) : NULL),
                       aside(writer, record_text(record, F_CONDITIONS)));
}

static const char *unless_zero(Writer *writer, FieldId field)
{
    return record_int(writer->record, field) ? text(writer, field) : NULL;
}

static void write_defense(Writer *writer)
{
    rule(writer, "DEFENSE");
    line(writer, "AC",
         text_format(writer->arena, "%s, touch %s, flat-footed %s", number(writer, F_AC),
                     number(writer, F_AC_TOUCH), number(writer, F_AC_FLAT)));
    line(writer, "hp", hit_points(writer));
    entry(writer, "; ", "Temporary", unless_zero(writer, F_TEMPORARY_HP));
    entry(writer, "; ", "Nonlethal", unless_zero(writer, F_NONLETHAL));
    line(writer, "Effects", commas(writer, F_EFFECTS));
    entry(writer, "; ", "Score damage", commas(writer, F_SCORE_DAMAGE));
    line(writer, "Fort", number(writer, F_FORT));
    entry(writer, ", ", "Ref", number(writer, F_REF));
    entry(writer, ", ", "Will", number(writer, F_WILL));
    line(writer, "DR", text(writer, F_DR));
    entry(writer, "; ", "Immune", text_replace(writer->arena, text(writer, F_IMMUNE), ";", ","));
    entry(writer, "; ", "Resist", commas(writer, F_RESIST));
    entry(writer, "; ", "SR", text(writer, F_SR));
}

static const char *feet(Writer *writer, FieldId field)
{
    return record_has(writer->record, field)
               ? text_format(writer->arena, "%s ft.", text(writer, field))
               : NULL;
}

static void write_offense(Writer *writer)
{
    const Record *record = writer->record;
    const FieldId *lines = writer->character ? shown_line_fields : typed_line_fields;
    const char *movement = record_text(record, F_MOVEMENT);
    bool walks = record_int(record, F_SPEED) > 0 || !movement;
    rule(writer, "OFFENSE");
    line(writer, "Speed", walks ? text_or(feet(writer, F_SPEED), "?") : movement);
    entry(writer, movement && *movement == '(' ? " " : ", ", NULL, walks ? movement : NULL);
    line(writer, "Melee", text(writer, lines[LINE_MELEE]));
    line(writer, "Ranged", text(writer, lines[LINE_RANGED]));
    line(writer, "Space", feet(writer, F_SPACE));
    entry(writer, "; ", "Reach", feet(writer, F_REACH));
    entry(writer, " ", NULL, text(writer, F_REACH_NOTE));
    line(writer, "Abilities",
         writer->character ? view_power_names(writer->arena, writer->character)
                           : text(writer, F_ABILITIES));
    line(writer, "Stance", text(writer, F_STANCE));
}

static const char *score(Writer *writer, Ability ability)
{
    FieldId field = F_STR + ability;
    if (!record_has(writer->record, field)) {
        return record_is_unknown(writer->record, field) ? "?" : "—";
    }
    return writer->character
               ? text_format(writer->arena, "%d", writer->character->sheet.scores[ability].value)
               : text(writer, field);
}

static const char *belongings(const Writer *writer, bool equipped)
{
    Buffer list = {.arena = writer->arena};
    for (size_t i = 0; i < writer->character->items.count; i++) {
        const Record *item = writer->character->items.items[i];
        if (record_has(item, F_SLOT) != equipped ||
            (item_is(item, "coins") && item_value_cp(item) > 0)) {
            continue;
        }
        buffer_separate(&list, "; ");
        if (record_int(item, F_QUANTITY) > 1) {
            buffer_format(&list, "%d ", record_int(item, F_QUANTITY));
        }
        buffer_add(&list, item_title(writer->arena, item));
    }
    return list.bytes;
}

const char *view_skills(Arena *arena, const Character *character)
{
    Skills skills = character_skills(arena, character);
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < skills.rows.count; i++) {
        const SkillRow *skill = &skills.rows.items[i];
        if (skill_is_trained(skill)) {
            buffer_separate(&list, ", ");
            buffer_format(&list, "%s %+d", skill->name, skill->total.total);
        }
    }
    return list.bytes;
}

/* A printed line is kept whole, with its remarks, until there are ranks to add to it. */
static const char *skills_line(Writer *writer)
{
    if (!writer->character || !record_has(writer->record, F_RANKS)) {
        return text(writer, F_SKILLS);
    }
    return view_skills(writer->arena, writer->character);
}

static void write_statistics(Writer *writer)
{
    rule(writer, "STATISTICS");
    writer->line = NULL;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        entry(writer, ", ", ability_names[ability], score(writer, ability));
    }
    line(writer, "Base Atk", number(writer, F_BAB));
    entry(writer, "; ", "CMB", number(writer, F_CMB));
    entry(writer, "; ", "CMD", number(writer, F_CMD));
    line(writer, "Feats", commas(writer, F_FEATS));
    line(writer, "Skills", skills_line(writer));
    line(writer, "Printed skills",
         record_has(writer->record, F_RANKS) ? text(writer, F_SKILLS) : NULL);
    line(writer, "Languages", text(writer, F_LANGUAGES));
    line(writer, "Special", text(writer, F_SPECIAL));
}

static void write_situation(Writer *writer)
{
    const Record *record = writer->record;
    if (writer->character->items.count > 0) {
        rule(writer, "GEAR");
        line(writer, "Equipped", belongings(writer, true));
        line(writer, "Carried", belongings(writer, false));
        line(writer, "Load",
             text_format(writer->arena, "%s lb (%s)",
                         weight_format(writer->arena, record->values[F_CARRIED].real),
                         record_text(record, F_LOAD)));
        entry(writer, "; ", "Coins", text(writer, F_COINS));
        entry(writer, "; ", "Wealth", text(writer, F_WEALTH));
    }
    rule(writer, "IN PLAY");
    line(writer, "Id", text_format(writer->arena, "@%" PRId64, record->id));
    entry(writer, "; ", "At", text(writer, F_WHEREABOUTS));
    entry(writer, "; ", "Side", text(writer, F_SIDE));
    entry(writer, "; ", "Group", text(writer, F_GROUP));
    entry(writer, "; ", NULL, text_equal(record_text(record, F_ROW), "back") ? "back row" : NULL);
    entry(writer, "; ", "Deity", text(writer, F_DEITY));
    entry(writer, "; ", NULL, record_flag(record, F_ABSENT) ? "absent" : NULL);
    entry(writer, "; ", NULL, record_flag(record, F_HIDDEN) ? "hidden" : NULL);
}

static void write_ecology(Writer *writer)
{
    rule(writer, "ECOLOGY");
    line(writer, "Environment", text(writer, F_ENVIRONMENT));
    line(writer, "Organization", text(writer, F_ORGANIZATION));
    line(writer, "Treasure", text(writer, F_TREASURE));
    bool under_treasure = strstr(text(writer, F_TREASURE), text(writer, F_GEAR));
    line(writer, "Gear", under_treasure ? NULL : text(writer, F_GEAR));
    line(writer, "Id", text_format(writer->arena, "@%" PRId64, writer->record->id));
    entry(writer, "; ", "Source", text(writer, F_SOURCE));
}

static void write_numbers(Writer *writer, const char *name)
{
    write_opening(writer, name);
    write_defense(writer);
    write_offense(writer);
    write_statistics(writer);
}

static void write_closing(const Writer *writer)
{
    view_prose(writer->record, writer->document);
    if (writer->has_estimates) {
        document_add_toned(writer->document, BLOCK_PROSE,
                           "~ marks an estimate: the source does not give it.", TONE_DIM);
    }
}

void view_stat_block(const Record *record, const Character *character, Document *document)
{
    Writer writer = {
        .arena = document->arena, .document = document, .record = record, .character = character};
    write_numbers(&writer, record_name(record));
    if (character) {
        write_situation(&writer);
    } else {
        write_ecology(&writer);
    }
    write_closing(&writer);
}

void view_fighting_block(const Character *character, const char *name, Document *document)
{
    Writer writer = {.arena = document->arena,
                     .document = document,
                     .record = character->record,
                     .character = character};
    write_numbers(&writer, name);
    line(&writer, "Equipped", belongings(&writer, true));
    write_closing(&writer);
}

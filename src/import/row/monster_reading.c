#include "import/row/monster_reading.h"

#include "model/creature/creature_record.h"
#include "model/creature/monster.h"
#include "model/field_value.h"
#include "rules/generate/gear_list.h"
#include "rules/rating.h"

enum {
    PLAUSIBLE_SCORE_MAX = 99,
    PLAUSIBLE_AC_MAX = 30,
    PLAUSIBLE_SAVE_MAX = 15,
    PLAUSIBLE_GAIN_PER_CR = 2,
};

static bool parse(Work *work, const Recipe *recipe, FieldId field, const char *text, Value *value)
{
    KindId target = fields[field].target;
    if (fields[field].type != TYPE_REFERENCE || !*text) {
        return field_parse(work, field, text, value);
    }
    return vocabulary_find(recipe->context.vocabulary, target, text, value) ||
           FIELD_FAIL(work, field, "there is no %s \"%s\"",
                      text_replace(work->arena, kinds[target].name, "_", " "), text);
}

/* `said` gets the fields whose cell was understood, even as "none". */
static void read_fields(Work *work, const Recipe *recipe, Reading *reading, Record *monster,
                        bool *said)
{
    for (const FieldId *field = kinds[KIND_MONSTER].fields; *field; field++) {
        const char *text = reading->texts[*field];
        Value value;
        if (!text || *field == F_NAME || field_is(*field, FIELD_READ_ONLY) ||
            (field_is(*field, FIELD_STATISTIC) && text_equal(text, "?"))) {
            continue;
        }
        said[*field] = parse(work, recipe, *field, text, &value);
        if (said[*field]) {
            record_put(monster, *field, value);
        } else {
            reading_refuse(work->arena, reading, *field, work->error->message);
        }
    }
}

static void settle_rating(Work *work, Reading *reading, Record *monster)
{
    Arena *arena = work->arena;
    int64_t xp = record_number(monster, F_XP_AWARD);
    if (!record_has(monster, F_XP_AWARD)) {
        return;
    }
    if (!record_has(monster, F_CR) && !reading->unreadable[F_CR]) {
        record_put(monster, F_CR, value_number(min_int(rating_of_xp(work->rules, xp), CR_MAX)));
    }
    int64_t usual = rating_xp(work->rules, record_int(monster, F_CR));
    if (record_has(monster, F_CR) && xp != usual) {
        reading_remark(arena, reading, F_XP_AWARD,
                       text_format(arena, "CR %s is worth %s XP, not %s; kept as printed",
                                   record_format(arena, monster, F_CR),
                                   text_thousands(arena, usual), text_thousands(arena, xp)));
    }
}

/* A spreadsheet makes the same date of 1/2 and of 2-1/2, but the size says which it was. */
static void settle_space(Reading *reading, Record *monster)
{
    static const double tiny_space = 2.5;
    if (size_from_value(monster->values[F_SIZE], SIZE_MEDIUM) != SIZE_TINY ||
        !text_equal(reading->texts[F_SPACE], "0.5")) {
        return;
    }
    for (size_t i = 0; i < reading->remarks.count; i++) {
        if (reading->remarks.items[i].column == reading->columns[F_SPACE] - 1) {
            reading->remarks.items[i].reason =
                "it is a date; read as 2-1/2 ft., as befits its size";
            record_put(monster, F_SPACE, value_real(tiny_space));
        }
    }
}

/* Well above what a creature of its CR is ever given. */
static int plausible_most(const Record *monster, FieldId field)
{
    if (fields[field].type == TYPE_SCORE || !record_has(monster, F_CR)) {
        return PLAUSIBLE_SCORE_MAX;
    }
    bool is_save = field == F_FORT || field == F_REF || field == F_WILL;
    return (is_save ? PLAUSIBLE_SAVE_MAX : PLAUSIBLE_AC_MAX) +
           PLAUSIBLE_GAIN_PER_CR * max_int(0, record_int(monster, F_CR));
}

static void voice_doubts(Arena *arena, Reading *reading, const Record *monster)
{
    bool has_numbers = record_has(monster, F_CR) || record_has(monster, F_MAX_HP) ||
                       record_has(monster, F_AC) || record_has(monster, F_HIT_DICE);
    if (!has_numbers && reading->remarks.count == 0) {
        reading_remark(arena, reading, F_NONE, "it gives no CR, XP, HP, HD or AC");
    }
    static const FieldId checked[] = {F_STR, F_DEX,  F_CON, F_INT,  F_WIS,      F_CHA,
                                      F_AC,  F_FORT, F_REF, F_WILL, F_AC_TOUCH, F_AC_FLAT};
    for (size_t i = 0; i < COUNT_OF(checked); i++) {
        FieldId field = checked[i];
        if (record_int(monster, field) > plausible_most(monster, field)) {
            reading_remark(
                arena, reading, field,
                text_format(arena,
                            "%s %d looks like a slip, or a cell of another column; kept as printed",
                            fields[field].label, record_int(monster, field)));
        }
    }
}

bool monster_of_reading(Work *work, const Recipe *recipe, Reading *reading, Record **monster)
{
    Arena *arena = work->arena;
    bool said[FIELD_COUNT] = {0};
    Record *made = *monster = record_new(arena, KIND_MONSTER);
    if (!assignment_apply(work, made, (Assignment){F_NAME, text_or(reading->texts[F_NAME], "")})) {
        return false;
    }
    read_fields(work, recipe, reading, made, said);
    /* An export says all there is to say, and says it as the GM wanted it. */
    if (!recipe->context.style.literal) {
        if (!record_has(made, F_GEAR)) {
            record_put(made, F_GEAR,
                       value_text(gear_in_treasure(arena, record_text(made, F_TREASURE))));
        }
        settle_rating(work, reading, made);
        settle_space(reading, made);
        voice_doubts(arena, reading, made);
    }
    monster_list_unknown(arena, made, said);
    return monster_estimate(work, made);
}

/* Cleans a cell, sees whether it says anything, and gives it to the reader for its field. */
#include "import/cell/cell.h"

#include "import/cell/blank.h"
#include "import/cell/clean.h"
#include "import/cell/readers.h"

#include <string.h>

enum {
    PLAIN_DIGITS_MAX = 4 /* five could be a date's serial number */
};

static ReadCell *const field_readers[FIELD_COUNT] = {
    [F_ALIGNMENT] = cell_read_alignment,
    [F_CREATURE_TYPE] = cell_read_creature_type,
    [F_RACE] = cell_read_race,
    [F_SUBTYPES] = cell_read_subtypes,
    [F_SIDE] = cell_read_side,
    [F_CLASSES] = cell_read_classes,
    [F_LEVEL] = cell_read_level,
    [F_DOOR] = cell_read_door,
    [F_LOCKED] = cell_read_lock,
    [F_SPELL_FAILURE] = cell_read_percentage,
    [F_AC] = cell_read_armor_class,
    [F_HP] = cell_read_hit_points,
    [F_MAX_HP] = cell_read_hit_points,
    [F_HIT_DICE] = cell_read_hit_dice,
    [F_SPEED] = cell_read_speed,
    [F_MOVEMENT] = cell_read_movement,
    [F_RANGE] = cell_read_distance,
    [F_MELEE] = cell_read_attacks,
    [F_RANGED] = cell_read_attacks,
    [F_FEATS] = cell_read_feats,
    [F_ABILITIES] = cell_read_abilities,
    [F_DR] = cell_read_damage_reduction,
    [F_IMMUNE] = cell_read_terms,
    [F_RESIST] = cell_read_terms,
    [F_SENSES] = cell_read_terms,
    [F_SLOTS] = cell_read_slots,
    [F_DAMAGE] = cell_read_damage,
    [F_SECOND_DAMAGE] = cell_read_damage,
    [F_CRITICAL] = cell_read_critical,
    [F_SECOND_CRITICAL] = cell_read_critical,
    [F_DAMAGE_TYPE] = cell_read_damage_type,
    [F_ITEM_TYPE] = cell_read_category,
    [F_USE] = cell_read_category,
    [F_PROFICIENCY] = cell_read_category,
    [F_ARMOR_WEIGHT] = cell_read_category,
};

static ReadCell *const role_readers[ROLE_END] = {
    [ROLE_SCORES] = cell_read_scores,
    [ROLE_SAVES] = cell_read_saves,
    [ROLE_PLAYER] = cell_read_player,
    [ROLE_LIGHTING] = cell_read_lighting,
};

Dictionary cell_dictionary(Arena *arena, const CellContext *context)
{
    return (Dictionary){arena, vocabulary_words(context->vocabulary), context->style.language};
}

bool cell_can_parse(Meaning meaning)
{
    return meaning.field || role_readers[meaning.role];
}

static ReadCell *reader_for(Meaning meaning)
{
    const Field *field = &fields[meaning.field];
    if (meaning.role) {
        return role_readers[meaning.role];
    }
    if (field_readers[meaning.field]) {
        return field_readers[meaning.field];
    }
    switch (field->type) {
    case TYPE_NUMBER:
        return cell_read_number;
    case TYPE_SCORE:
        return cell_read_score;
    case TYPE_BOOL:
        return cell_read_answer;
    case TYPE_MONEY:
        return cell_read_price;
    case TYPE_WEIGHT:
        return cell_read_weight;
    case TYPE_FEET:
        return cell_read_distance;
    case TYPE_RATING:
        return cell_read_rating;
    case TYPE_REFERENCE:
        return vocabulary_covers(field->target) ? cell_read_name : cell_read_text;
    default:
        return cell_read_text;
    }
}

/* Most cells are a few digits that their field takes as they are. */
static bool is_plain_number(const FileColumn *column, const char *cell)
{
    FieldId field = column->meaning.field;
    FieldType type = fields[field].type;
    size_t length = 0;
    while (is_digit(cell[length])) {
        length++;
    }
    if (length == 0 || length > PLAIN_DIGITS_MAX || cell[length] || column->unit) {
        return false;
    }
    return type == TYPE_SCORE || type == TYPE_FEET || type == TYPE_RATING ||
           (type == TYPE_NUMBER && field != F_SPEED && field != F_CHECK_PENALTY);
}

static bool is_formula_error(const char *cell)
{
    static const char *const errors[] = {"#VALUE!", "#REF!",  "#NAME?",  "#DIV/0!",
                                         "#NUM!",   "#NULL!", "#ERROR!", NULL};
    return *cell == '#' && text_index(errors, cell) >= 0;
}

/* The readers are made for a line, and some would be slow on a megabyte. */
static void read_by_meaning(CellReader *reader, const char *text)
{
    ReadCell *read = reader_for(reader->column->meaning);
    if (read != cell_read_text && strlen(text) > LINE_BYTES_MAX) {
        cell_refuse(reader, text_format(reader->arena, "is longer than the limit of %d bytes",
                                        LINE_BYTES_MAX));
    } else {
        read(reader, text);
    }
}

static void read_written(CellReader *reader, const char *cell)
{
    const char *text = cell_clean(reader, cell);
    CellSays says = reader->field == F_NAME ? SAYS_SOMETHING : cell_says(reader, text);
    if (is_formula_error(text)) {
        cell_refuse(reader, "is a spreadsheet's error, not a value");
    } else if (says != SAYS_SOMETHING) {
        cell_read_blank(reader, says);
    } else if (field_is(reader->field, FIELD_DERIVED) && text_equal_nocase(text, "auto")) {
        cell_give(reader, reader->field, text);
    } else {
        read_by_meaning(reader, text);
    }
}

/* An export is as the fields take it, except where a spreadsheet has since been at its numbers. */
static void read_exported(CellReader *reader, const char *cell)
{
    FieldType type = fields[reader->field].type;
    bool is_amount = !cell_is_text(reader->field) && type != TYPE_REFERENCE && type != TYPE_CHOICE;
    if (is_amount) {
        read_by_meaning(reader, cell_plain_punctuation(reader->arena, cell));
    }
    if (reader->field && (!is_amount || reader->reading->problem)) {
        reader->reading->problem = NULL;
        cell_give(reader, reader->field, cell);
    }
}

void cell_parse(Arena *arena, const CellContext *context, const FileColumn *column,
                const char *cell, CellReading *reading)
{
    reading->count = 0;
    reading->problem = NULL;
    reading->doubt = NULL;
    if (is_plain_number(column, cell)) {
        reading->found[reading->count++] = (Assignment){column->meaning.field, cell};
        return;
    }
    Dictionary dictionary = cell_dictionary(arena, context);
    CellReader reader = {arena, context, column, column->meaning.field, dictionary, reading};
    if (!*cell) {
        cell_read_blank(&reader, SAYS_NOTHING);
    } else if (context->style.literal) {
        read_exported(&reader, cell);
    } else {
        read_written(&reader, cell);
    }
}

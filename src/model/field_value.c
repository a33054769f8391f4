#include "model/field_value.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "model/grammar.h"
#include "model/reference.h"
#include "rules/measure.h"
#include "rules/rating.h"
#include "rules/shape/solid.h"

#include <inttypes.h>
#include <string.h>

bool field_fail(Work *work, FieldId field)
{
    if (work->error->kind == ERROR_REFUSED) {
        error_prefix(work->error, "%s", fields[field].key);
        work->error->field = fields[field].key;
    }
    return false;
}

static bool parse_number(Work *work, FieldId field, const char *text, Value *value)
{
    static const char *const no_score[] = {"-", "--", "–", "—", "none", NULL};
    const Field *descriptor = &fields[field];
    if (descriptor->type == TYPE_SCORE && !is_digit(*text) && text_index(no_score, text) >= 0) {
        *value = value_null();
        return true;
    }
    const char *at = text;
    int64_t number = 0;
    if (field == F_HIT_DIE) {
        scan_text(&at, "d");
    }
    bool is_distance = field == F_SPEED || field == F_BASE_SPEED || field == F_RANGE;
    if (!scan_integer(&at, &number) || !(scan_end(&at) || (is_distance && feet_unit_ends(at)))) {
        return FAIL(work->error, "\"%s\" is not a whole number", text);
    }
    if (number < descriptor->min || number > descriptor->max) {
        return FAIL(work->error, "%s is not between %s and %s", text,
                    text_thousands(work->arena, descriptor->min),
                    text_thousands(work->arena, descriptor->max));
    }
    *value = value_number(number);
    return true;
}

static bool parse_bool(Work *work, const char *text, Value *value)
{
    static const char *const yes[] = {"yes", "y", "true", "1", "on", "x", NULL};
    static const char *const no[] = {"no", "n", "false", "0", "off", NULL};
    *value = value_number(text_index(yes, text) >= 0);
    return value->number || text_index(no, text) >= 0 ||
           FAIL(work->error, "\"%s\" is not yes or no", text);
}

static bool parse_money(Work *work, const Field *descriptor, const char *text, Value *value)
{
    int64_t copper = 0;
    if (!money_parse(text, &copper)) {
        return FAIL(work->error, "\"%s\" is not a price in whole copper, such as 15 gp or 2 sp",
                    text);
    }
    *value = value_number(copper);
    return copper <= descriptor->max || FAIL(work->error, "%s is more than %s", text,
                                             money_format(work->arena, descriptor->max));
}

static bool parse_measure(Work *work, const Field *descriptor, const char *text, Value *value)
{
    double amount = 0;
    bool is_weight = descriptor->type == TYPE_WEIGHT;
    if (!(is_weight ? weight_parse(text, &amount) : feet_parse(text, &amount))) {
        return FAIL(work->error, "\"%s\" is not a number of %s", text,
                    is_weight ? "pounds" : "feet");
    }
    *value = value_real(amount);
    return descriptor->max == 0 || amount <= (double)descriptor->max ||
           FAIL(work->error, "%s is more than %s", text,
                text_thousands(work->arena, descriptor->max));
}

static bool parse_inches(Work *work, const char *text, Value *value)
{
    int64_t length = 0;
    if (!length_parse(text, &length)) {
        return FAIL(work->error, "\"%s\" is not a number of inches from 0.01 to %d", text,
                    LENGTH_MAX_IN);
    }
    *value = value_real((double)length / INCH);
    return true;
}

static bool parse_rating(Work *work, const char *text, Value *value)
{
    int cr = 0;
    if (!rating_parse(text, &cr)) {
        return FAIL(work->error, "\"%s\" is not 1/8, 1/6, 1/4, 1/3, 1/2 or a whole number up to %d",
                    text, CR_MAX);
    }
    *value = value_number(cr);
    return true;
}

static bool parse_choice(Work *work, const Field *descriptor, const char *text, Value *value)
{
    int index = text_index(descriptor->choices, text);
    if (index < 0) {
        index = text_index(descriptor->choices, text_replace(work->arena, text, " ", "_"));
    }
    if (index < 0) {
        return FAIL(work->error, "\"%s\" is not one of %s", text,
                    text_join(work->arena, text_list_of(work->arena, descriptor->choices), ", "));
    }
    *value = value_text(descriptor->choices[index]);
    return true;
}

static bool parse_text(Work *work, FieldId field, const char *text, Value *value)
{
    const Field *descriptor = &fields[field];
    size_t limit =
        descriptor->type == TYPE_PROSE || field == F_SHORT_DESC ? PROSE_BYTES_MAX : LINE_BYTES_MAX;
    limit = field == F_NAME ? NAME_BYTES_MAX : limit;
    if (strlen(text) > limit) {
        return FAIL(work->error, "the text is longer than the limit of %zu bytes", limit);
    }
    if (descriptor->type == TYPE_LIST) {
        text = text_join(work->arena, text_split(work->arena, text, ";,\n"), "; ");
    }
    if (!grammar_tidy(work, descriptor->grammar, &text)) {
        return false;
    }
    *value = value_text(text_or(text, NULL));
    return true;
}

static bool parse_by_type(Work *work, FieldId field, const char *text, Value *value)
{
    const Field *descriptor = &fields[field];
    switch (descriptor->type) {
    case TYPE_NUMBER:
    case TYPE_SCORE:
        return parse_number(work, field, text, value);
    case TYPE_BOOL:
        return parse_bool(work, text, value);
    case TYPE_MONEY:
        return parse_money(work, descriptor, text, value);
    case TYPE_WEIGHT:
    case TYPE_FEET:
        return parse_measure(work, descriptor, text, value);
    case TYPE_INCHES:
        return parse_inches(work, text, value);
    case TYPE_RATING:
        return parse_rating(work, text, value);
    case TYPE_CHOICE:
        return parse_choice(work, descriptor, text, value);
    case TYPE_REFERENCE:
        return reference_find(work, descriptor->target, text, value);
    default:
        return parse_text(work, field, text, value);
    }
}

bool field_parse(Work *work, FieldId field, const char *text, Value *value)
{
    if (!unicode_is_valid(text, strlen(text))) {
        return FIELD_FAIL(work, field, "the text is not UTF-8");
    }
    const char *trimmed = text_trim(work->arena, text);
    if (!*trimmed) {
        *value = field_initial(field);
        return !field_is(field, FIELD_REQUIRED) || FIELD_FAIL(work, field, "cannot be empty");
    }
    text = fields[field].type == TYPE_PROSE ? text_copy(work->arena, text) : trimmed;
    return parse_by_type(work, field, text, value) || field_fail(work, field);
}

const char *field_format(Arena *arena, FieldId field, Value value)
{
    if (value.type == VALUE_NULL) {
        return "";
    }
    switch (fields[field].type) {
    case TYPE_NUMBER:
        return field_is(field, FIELD_SIGNED) ? text_format(arena, "%+" PRId64, value.number)
                                             : text_thousands(arena, value.number);
    case TYPE_BOOL:
        return value.number ? "yes" : "no";
    case TYPE_MONEY:
        return money_format(arena, value.number);
    case TYPE_RATING:
        return rating_format(arena, (int)value.number);
    default:
        return value_plain(arena, value);
    }
}

const char *record_format(Arena *arena, const Record *record, FieldId field)
{
    return field_format(arena, field, record->values[field]);
}

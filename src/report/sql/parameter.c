#include "report/sql/parameter.h"

#include "base/scan.h"
#include "model/reference.h"
#include "model/time/clock.h"
#include "rules/measure.h"
#include "rules/rating.h"

#include <string.h>

static const char *const type_names[] = {
    [PARAMETER_ANY] = "value",   [PARAMETER_TEXT] = "text", [PARAMETER_NUMBER] = "number",
    [PARAMETER_MONEY] = "money", [PARAMETER_CR] = "cr",     [PARAMETER_TIME] = "time",
    [PARAMETER_RECORD] = NULL,
};

static size_t name_length(const char *text)
{
    size_t length = 0;
    while (is_letter(text[length]) || is_digit(text[length]) || text[length] == '_') {
        length++;
    }
    return length;
}

static bool take_type(const char *word, Parameter *parameter)
{
    int index = text_index(type_names, word);
    if (index >= 0) {
        parameter->type = (ParameterType)index;
        return true;
    }
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        if (text_equal_nocase(kinds[kind].name, word)) {
            parameter->type = PARAMETER_RECORD;
            parameter->kind = kind;
            return true;
        }
    }
    return false;
}

static Parameter parameter_named(const char *name)
{
    static const char *const times[] = {"at", "from", "until", NULL};
    Parameter parameter = {.name = name};
    take_type(text_index(times, name) >= 0 ? "time" : name, &parameter);
    return parameter;
}

bool parameter_declare(Arena *arena, const char *text, Parameter *parameter, Error *error)
{
    const char *equals = text + strcspn(text, "=");
    TextList words = text_split(arena, text_slice(arena, text, equals), " \t");
    if (words.count < 1 || words.count > 2 || words.items[0][name_length(words.items[0])]) {
        return FAIL(error, "a parameter is NAME [TYPE] [= DEFAULT], such as `least number = 3`");
    }
    *parameter = parameter_named(words.items[0]);
    parameter->usual = *equals ? text_or(text_trim(arena, equals + 1), NULL) : NULL;
    return words.count == 1 || take_type(words.items[1], parameter) ||
           FAIL(error,
                "\"%s\" is no type of parameter; there are text, number, money, cr, time, and "
                "kinds of record such as zone",
                words.items[1]);
}

/* Past the string, quoted name or comment that starts here, or else past one byte. */
static const char *skip_token(const char *at)
{
    static const char *const pairs[][2] = {{"'", "'"}, {"\"", "\""}, {"`", "`"},
                                           {"[", "]"}, {"--", "\n"}, {"/*", "*/"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (text_starts_with(at, pairs[i][0])) {
            const char *end = strstr(at + strlen(pairs[i][0]), pairs[i][1]);
            return end ? end + strlen(pairs[i][1]) : at + strlen(at);
        }
    }
    return at + 1;
}

void parameters_add_used(Arena *arena, const char *sql, Parameters *parameters)
{
    for (const char *at = sql; *at; at = skip_token(at)) {
        size_t length = *at == ':' ? name_length(at + 1) : 0;
        const char *name = length ? text_slice(arena, at + 1, at + 1 + length) : NULL;
        if (name && !parameter_find(*parameters, name) && !text_equal(name, "players")) {
            LIST_PUSH(arena, parameters, parameter_named(name));
        }
    }
}

const Parameter *parameter_find(Parameters parameters, const char *name)
{
    for (size_t i = 0; i < parameters.count; i++) {
        if (text_equal(parameters.items[i].name, name)) {
            return &parameters.items[i];
        }
    }
    return NULL;
}

const char *parameter_type_name(const Parameter *parameter)
{
    return parameter->type == PARAMETER_RECORD ? kinds[parameter->kind].name
                                               : type_names[parameter->type];
}

static bool read_number(const char *text, Value *value)
{
    const char *at = text;
    int64_t whole = 0;
    if (scan_integer(&at, &whole) && scan_end(&at)) {
        *value = value_number(whole);
        return true;
    }
    at = text;
    int sign = 1;
    double amount = 0;
    scan_sign(&at, &sign);
    bool ok = scan_amount(&at, &amount) && scan_end(&at);
    *value = value_real(sign * amount);
    return ok;
}

static bool read_time(Work *work, const char *text, Value *value)
{
    Clock clock;
    int64_t time = 0;
    if (!clock_load(work, &clock) || !clock_parse(work, text, &time)) {
        return false;
    }
    *value = value_number(time);
    value->text = time_format(work->arena, &clock.calendar, time);
    return true;
}

/* A number that stands for something else has its words beside it. */
static bool read_answer(Work *work, const Parameter *parameter, const char *text, Value *value)
{
    int64_t copper = 0;
    int cr = 0;
    bool ok = true;
    switch (parameter->type) {
    case PARAMETER_RECORD:
        return reference_find(work, parameter->kind, text, value);
    case PARAMETER_TIME:
        return read_time(work, text, value);
    case PARAMETER_NUMBER:
        return read_number(text, value) || FAIL(work->error, "\"%s\" is not a number", text);
    case PARAMETER_MONEY:
        ok = money_parse(text, &copper);
        *value = (Value){.type = VALUE_NUMBER, .number = copper, .text = text};
        return ok || FAIL(work->error, "\"%s\" is not money, such as 15 gp", text);
    case PARAMETER_CR:
        ok = rating_parse(text, &cr);
        *value = (Value){.type = VALUE_NUMBER, .number = cr, .text = text};
        return ok || FAIL(work->error, "\"%s\" is not a CR, such as 3 or 1/2", text);
    default:
        if (parameter->type == PARAMETER_TEXT || !read_number(text, value)) {
            *value = value_text(text);
        }
        return true;
    }
}

bool parameters_read(Work *work, Parameters parameters, const char *const *answers,
                     Value **arguments)
{
    *arguments = ARENA_ARRAY(work->arena, Value, parameters.count);
    for (size_t i = 0; i < parameters.count; i++) {
        const Parameter *parameter = &parameters.items[i];
        const char *text = text_or(answers[i], parameter->usual);
        if (text && !read_answer(work, parameter, text, &(*arguments)[i])) {
            return FAIL_WITHIN(work->error, "%s", parameter->name);
        }
    }
    return true;
}

const char *parameters_describe(Arena *arena, Parameters parameters, const Value *arguments)
{
    Buffer words = {.arena = arena};
    for (size_t i = 0; i < parameters.count; i++) {
        if (arguments[i].type != VALUE_NULL) {
            bool is_record = parameters.items[i].type == PARAMETER_RECORD;
            buffer_separate(&words, ", ");
            buffer_format(&words, "%s %s", is_record ? "only" : parameters.items[i].name,
                          text_or(arguments[i].text, value_plain(arena, arguments[i])));
        }
    }
    return buffer_text(&words);
}

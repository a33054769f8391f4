#include "import/cell/reader.h"

#include <string.h>

void cell_give(CellReader *reader, FieldId field, const char *text)
{
    CellReading *reading = reader->reading;
    for (size_t i = 0; i < reading->count; i++) {
        if (reading->found[i].field == field) {
            return;
        }
    }
    bool wanted = field == reader->field || kind_has(reader->context->kind, field);
    if (wanted && reading->count < CELL_FINDINGS_MAX) {
        reading->found[reading->count++] = (Assignment){field, text};
    }
}

/* By hand, because printf would take longer than all the rest of reading the cell. */
void cell_give_number(CellReader *reader, FieldId field, int64_t number)
{
    const size_t size = sizeof "-9223372036854775808";
    char *text = ARENA_ARRAY(reader->arena, char, size) + size - 1;
    uint64_t left = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--text = (char)('0' + left % 10);
        left /= 10;
    } while (left > 0);
    if (number < 0) {
        *--text = '-';
    }
    cell_give(reader, field, text);
}

void cell_give_real(CellReader *reader, FieldId field, double number)
{
    if (number == (double)(int64_t)number) {
        cell_give_number(reader, field, (int64_t)number);
    } else {
        cell_give(reader, field, value_plain(reader->arena, value_real(number)));
    }
}

void cell_refuse(CellReader *reader, const char *problem)
{
    reader->reading->count = 0;
    reader->reading->problem = problem;
    reader->reading->doubt = NULL;
}

void cell_doubt(CellReader *reader, const char *doubt)
{
    reader->reading->doubt = text_or(reader->reading->doubt, doubt);
}

void cell_doubt_of_choice(CellReader *reader)
{
    cell_doubt(reader, "holds more than one value; the first was taken");
}

const char *cell_scan_word(CellReader *reader, WordGroup group, const char **at)
{
    const char *means = words_scan(reader->dictionary, group, at);
    if (means && **at == '.' && !is_digit((*at)[1])) {
        (*at)++;
    }
    return means;
}

bool cell_scan_meaning(CellReader *reader, WordGroup group, const char **at, const char *means)
{
    const char *next = *at;
    if (!text_equal(cell_scan_word(reader, group, &next), means)) {
        return false;
    }
    *at = next;
    return true;
}

/* Some fields go by another's name. */
static FieldId labelled_as(FieldId field)
{
    switch (field) {
    case F_HP:
        return F_MAX_HP;
    case F_XP:
        return F_XP_AWARD;
    case F_TRAP_DC:
        return F_LOCK_DC;
    case F_BASE_CR:
    case F_TRAP_CR:
        return F_CR;
    default:
        return field;
    }
}

bool cell_scan_label(CellReader *reader, const char **at, FieldId field)
{
    if (!cell_scan_meaning(reader, WORDS_LABEL, at, fields[labelled_as(field)].key)) {
        return false;
    }
    if (!scan_text(at, ":")) {
        scan_text(at, "=");
    }
    return true;
}

static bool has_letter(const char *text)
{
    while (*text && !is_letter(*text)) {
        text++;
    }
    return *text;
}

bool cell_rest_is_remark(CellReader *reader, const char *rest)
{
    rest += strspn(rest, " *)");
    if (scan_word(&rest, "vs") || scan_word(&rest, "each")) {
        return true;
    }
    if (!rest[strspn(rest, " .,;")] || *rest == '(' || *rest == '[') {
        return true;
    }
    if (*rest == '\n' || cell_scan_meaning(reader, WORDS_JOINT, &rest, "or")) {
        cell_doubt_of_choice(reader);
        return true;
    }
    return (*rest == ',' || *rest == ';') && has_letter(rest);
}

const char *cell_skip_punctuation(const char *at)
{
    while (is_space(*at) || *at == ',' || *at == ';') {
        at++;
    }
    return at;
}

const char *cell_unbracket(Arena *arena, const char *text)
{
    if (*text != '(') {
        return text;
    }
    const char *close = strchr(text, ')');
    return close && !close[1] ? text_trim(arena, text_slice(arena, text + 1, close)) : text;
}

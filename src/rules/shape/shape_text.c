#include "rules/shape/shape_text.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <string.h>

enum {
    DOT = '.',
    LINE_SIZE = 256,
};

typedef struct {
    Shape *shape;
    Error *error;
    char declared[SHAPE_LETTERS_MAX + 1];
    Cell next;     /* where the next row goes */
    size_t indent; /* of the first row */
} Reader;

static bool can_be_letter(char c)
{
    return c > ' ' && c <= '~' && c != DOT && c != '=';
}

static bool scan_edge(const char **at, Edge *edge)
{
    for (*edge = 0; *edge < EDGE_COUNT; (*edge)++) {
        if (scan_word(at, edge_names[*edge])) {
            return true;
        }
    }
    return false;
}

static bool read_part_name(const char *name, ShapeLetter *letter, Error *error)
{
    size_t length = strlen(name);
    if (length >= sizeof letter->name) {
        return FAIL(error, "a part's name takes at most %zu bytes", sizeof letter->name - 1);
    }
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)name[i] < ' ') {
            return FAIL(error, "a part's name cannot hold a tab or another control character");
        }
    }
    memcpy(letter->name, name, length + 1);
    return true;
}

bool shape_letter_parse(const char *line, ShapeLetter *letter, Error *error)
{
    skip_spaces(&line);
    *letter = (ShapeLetter){.letter = line[0]};
    const char *at = line + 1;
    if (!can_be_letter(line[0]) || !scan_text(&at, "=")) {
        return FAIL(error, "a declaration starts with one ASCII letter, digit or sign other than "
                           "the dot, as in \"h = bash 1 hilt\"");
    }
    if (!scan_edge(&at, &letter->edge)) {
        return FAIL(error, "%c must pierce, slash, chop or bash, as in \"%c = bash 1 hilt\"",
                    line[0], line[0]);
    }
    if (!scan_count(&at, &letter->weight) || letter->weight > SHAPE_WEIGHT_MAX ||
        (*at && !is_space(*at))) {
        return FAIL(error, "%c needs a whole weight from 0 to %d, as in \"%c = %s 1 hilt\"",
                    line[0], SHAPE_WEIGHT_MAX, line[0], edge_names[letter->edge]);
    }
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (shape_plain_letters[edge].letter == letter->letter && edge != letter->edge) {
            return FAIL(error, "%c always means %s; choose another letter", line[0],
                        edge_names[edge]);
        }
    }
    skip_spaces(&at);
    return read_part_name(at, letter, error);
}

static bool has_rows(const Reader *reader)
{
    return reader->shape->size.along[AXIS_X] > 0;
}

static bool read_declaration(Reader *reader, const char *line)
{
    ShapeLetter letter;
    if (has_rows(reader)) {
        return FAIL(reader->error, "letters are declared above the first plane");
    }
    if (!shape_letter_parse(line, &letter, reader->error)) {
        return false;
    }
    if (strchr(reader->declared, letter.letter)) {
        return FAIL(reader->error, "%c is declared twice", letter.letter);
    }
    if (!shape_declare(reader->shape, letter)) {
        return FAIL(reader->error, "a shape has at most %d letters besides P, S, C and B",
                    SHAPE_LETTERS_MAX - EDGE_COUNT);
    }
    reader->declared[strlen(reader->declared)] = letter.letter;
    return true;
}

static bool check_cell(const Reader *reader, const char *row, size_t index)
{
    const char *cell = row + index;
    if (*cell == DOT || shape_letter(reader->shape, *cell)) {
        return true;
    }
    if (is_space(*cell)) {
        return FAIL(reader->error, "cell %zu is a space; an empty cell is a dot", index + 1);
    }
    return FAIL(reader->error,
                "cell %zu is \"%.*s\", which is not a dot, P, S, C, B or a letter declared above "
                "the first plane, as in \"h = bash 1 hilt\"",
                index + 1, (int)unicode_next(cell, 0), cell);
}

static bool read_row(Reader *reader, const char *line)
{
    size_t indent = strspn(line, " \t");
    reader->indent = has_rows(reader) ? reader->indent : indent;
    if (indent != reader->indent) {
        return FAIL(reader->error,
                    "the row is not indented as the first is; an empty cell is a dot");
    }
    if (reader->next.along[AXIS_Z] == SHAPE_SIDE) {
        return FAIL(reader->error, "a shape has at most %d planes", SHAPE_SIDE);
    }
    if (reader->next.along[AXIS_Y] == SHAPE_SIDE) {
        return FAIL(reader->error, "a plane has at most %d rows; a blank line starts the next",
                    SHAPE_SIDE);
    }
    const char *row = line + indent;
    for (size_t i = 0; row[i]; i++) {
        if (!check_cell(reader, row, i)) {
            return false;
        }
        if (i == SHAPE_SIDE) {
            return FAIL(reader->error, "a row has at most %d cells", SHAPE_SIDE);
        }
        reader->next.along[AXIS_X] = (int)i;
        shape_put(reader->shape, reader->next, (char)(row[i] == DOT ? SHAPE_EMPTY : row[i]));
    }
    reader->next.along[AXIS_Y]++;
    return true;
}

static bool read_line(Reader *reader, const char *start, size_t length)
{
    while (length > 0 && is_space(start[length - 1])) {
        length--;
    }
    if (length == 0) {
        reader->next.along[AXIS_Z] += reader->next.along[AXIS_Y] > 0;
        reader->next.along[AXIS_Y] = 0;
        return true;
    }
    if (length >= LINE_SIZE) {
        return FAIL(reader->error, "the line is far longer than a row of %d cells", SHAPE_SIDE);
    }
    char line[LINE_SIZE] = {0};
    memcpy(line, start, length);
    return strchr(line, '=') ? read_declaration(reader, line) : read_row(reader, line);
}

bool shape_parse(const char *text, Shape *shape, Error *error)
{
    *shape = shape_blank((Cell){0});
    Reader reader = {.shape = shape, .error = error};
    int number = 0;
    do {
        size_t length = strcspn(text, "\r\n");
        number++;
        if (!read_line(&reader, text, length)) {
            return FAIL_WITHIN(error, "line %d", number);
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    } while (*text);
    return shape_volume(shape) > 0 ||
           FAIL(error, "line %d: the shape ends with no matter in it; draw some with P, S, C or B",
                number);
}

const char *shape_letter_format(Arena *arena, const ShapeLetter *letter)
{
    return text_format(arena, "%c = %s %d%s%s", letter->letter, edge_names[letter->edge],
                       letter->weight, letter->name[0] ? " " : "", letter->name);
}

const char *shape_view_row(Arena *arena, const ShapeView *view, int row)
{
    char *text = arena_alloc(arena, (size_t)view->width + 1);
    for (int column = 0; column < view->width; column++) {
        text[column] = (char)(view->cells[row][column] ? view->cells[row][column] : DOT);
    }
    return text;
}

const char *shape_format(Arena *arena, const Shape *shape)
{
    Buffer text = {.arena = arena};
    for (int i = 0; i < shape->letter_count; i++) {
        const ShapeLetter *letter = &shape->letters[i];
        if (i >= EDGE_COUNT || letter->name[0] || letter->weight != shape_plain_letters[i].weight) {
            buffer_separate(&text, "\n");
            buffer_add(&text, shape_letter_format(arena, letter));
        }
    }
    for (int depth = 0; depth < shape->size.along[AXIS_Z]; depth++) {
        ShapeView plane = shape_slice(shape, AXIS_Z, depth);
        buffer_separate(&text, "\n");
        for (int row = 0; row < plane.height; row++) {
            buffer_separate(&text, "\n");
            buffer_add(&text, shape_view_row(arena, &plane, row));
        }
    }
    return buffer_text(&text);
}

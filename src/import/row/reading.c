#include "import/row/reading.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "import/row/character_reading.h"
#include "import/row/item_reading.h"

#include <string.h>

enum {
    QUOTED_WIDTH = 60
};

const FieldId reading_places[] = {F_CONTAINER, F_HOLDER, F_LOCATION, F_WHEREABOUTS, F_ZONE, F_NONE};

typedef struct {
    Arena *arena;
    const Recipe *recipe;
    TextList cells;
    Reading *reading;
    LIST(struct Aside {
        Assignment finding;
        size_t column;
    }) asides; /* findings for other fields than their column's */
} Reader;

static void remark_on(Arena *arena, Reading *reading, int column, const char *reason)
{
    LIST_PUSH(arena, &reading->remarks, (Remark){column, text_copy(arena, reason)});
}

void reading_remark(Arena *arena, Reading *reading, FieldId field, const char *reason)
{
    remark_on(arena, reading, reading->columns[field] - 1, reason);
}

void reading_remark_on_cell(Arena *arena, Reading *reading, int column, const char *cell,
                            const CellReading *found)
{
    const char *reason = text_or(found->problem, found->doubt);
    if (reason) {
        const char *shown = unicode_cut(arena, cell, QUOTED_WIDTH);
        remark_on(arena, reading, column, text_format(arena, "\"%s\" %s", shown, reason));
    }
}

void reading_refuse(Arena *arena, Reading *reading, FieldId field, const char *reason)
{
    reading_remark(arena, reading, field, reason);
    reading->texts[field] = NULL;
    reading->unreadable[field] = true;
}

static const char *cell_at(const Reader *reader, size_t column)
{
    return column < reader->cells.count ? reader->cells.items[column] : "";
}

static bool adds_to_a_whole(const CellStyle *style, const char *cell)
{
    static const char *const dashes[] = {"-", "--", "–", "—", NULL};
    return *cell && !cell_says_nothing(style, cell) && text_index(dashes, cell) < 0;
}

/* Once it is joined to others, a bare number no longer stands under its own coin. */
static const char *with_coin(Arena *arena, const FileColumn *column, const char *cell)
{
    bool is_bare = column->meaning.field == F_COST && is_digit(cell[strlen(cell) - 1]);
    return is_bare && column->unit ? text_format(arena, "%s %s", cell, column->unit) : cell;
}

/* The column's cell, with those of the later columns of its field. */
static const char *whole_cell(const Reader *reader, size_t first)
{
    const Recipe *recipe = reader->recipe;
    const char *whole = NULL;
    for (size_t part = first; recipe->next_part[first]; part = recipe->next_part[part]) {
        const char *cell = cell_at(reader, part);
        if (adds_to_a_whole(&recipe->context.style, cell)) {
            cell = with_coin(reader->arena, &recipe->columns.items[part], cell);
            const char *joint = text_or(recipe->columns.items[part].joint, "; ");
            whole = whole ? text_format(reader->arena, "%s%s%s", whole, joint, cell) : cell;
        }
        if (!recipe->next_part[part]) {
            break;
        }
    }
    return whole ? whole : cell_at(reader, first);
}

static void put(Reading *reading, Assignment finding, size_t column)
{
    reading->texts[finding.field] = finding.text;
    reading->columns[finding.field] = (int16_t)(column + 1);
}

static void read_cell(Reader *reader, size_t index, const char *cell)
{
    const FileColumn *column = &reader->recipe->columns.items[index];
    FieldId own = column->meaning.field;
    Reading *reading = reader->reading;
    CellReading found = {0};
    cell_parse(reader->arena, &reader->recipe->context, column, cell, &found);
    for (size_t i = 0; i < found.count; i++) {
        if (found.found[i].field == own && reader->recipe->is_later_part[index] &&
            !text_is_empty(reading->texts[own])) {
            const char *more = found.found[i].text;
            reading->texts[own] =
                text_format(reader->arena, "%s%s%s", reading->texts[own], *more ? ", " : "", more);
        } else if (found.found[i].field == own) {
            put(reading, found.found[i], index);
        } else {
            LIST_PUSH(reader->arena, &reader->asides, (struct Aside){found.found[i], index});
        }
    }
    /* A thing may well be called None. */
    if (own == F_NAME && text_is_empty(reading->texts[F_NAME])) {
        put(reading, (Assignment){F_NAME, cell}, index);
    }
    reading_remark_on_cell(reader->arena, reading, (int)index, cell, &found);
    if (own && found.problem && !reading->texts[own]) {
        reading->unreadable[own] = true;
    }
}

static void read_column(Reader *reader, size_t index)
{
    const Recipe *recipe = reader->recipe;
    Meaning meaning = recipe->columns.items[index].meaning;
    /* Under Fly and under Swim, the same 30 means different things. */
    bool is_read_apart = meaning.field == F_MOVEMENT;
    if (!meaning_is_set(meaning) || (recipe->is_later_part[index] && !is_read_apart)) {
        return;
    }
    const char *cell = is_read_apart ? cell_at(reader, index) : whole_cell(reader, index);
    if (!*cell) {
        /* An export leaves nothing unsaid. */
        if (meaning.field && recipe->context.style.literal) {
            put(reader->reading, (Assignment){meaning.field, ""}, index);
        }
        return;
    }
    if (cell_can_parse(meaning)) {
        read_cell(reader, index, cell);
    } else if (!cell_says_nothing(&recipe->context.style, cell)) {
        reader->reading->roles[meaning.role] = cell;
    }
}

static void settle_aside(Reader *reader, struct Aside aside)
{
    Reading *reading = reader->reading;
    FieldId field = aside.finding.field;
    const char *own = reading->texts[field];
    bool is_list = fields[field].type == TYPE_LIST || field == F_SPECIAL;
    if (!kind_has(reader->recipe->context.kind, field) || reading->unreadable[field]) {
        return;
    }
    if (!own || (!*own && fields[field].type != TYPE_SCORE)) {
        put(reading, aside.finding, aside.column);
    } else if (is_list && !strstr(own, aside.finding.text)) {
        reading->texts[field] = text_format(reader->arena, "%s; %s", own, aside.finding.text);
    }
}

static void complete_thing(Arena *arena, const CellContext *context, Reading *reading)
{
    Assignments found = {0};
    for (const FieldId *field = kinds[context->kind].fields; *field; field++) {
        if (reading->texts[*field]) {
            LIST_PUSH(arena, &found, (Assignment){*field, reading->texts[*field]});
            reading->texts[*field] = NULL;
        }
    }
    cells_complete_thing(arena, context, &found);
    for (size_t i = 0; i < found.count; i++) {
        reading->texts[found.items[i].field] = found.items[i].text;
    }
}

static void fill_defaults(const Recipe *recipe, Reading *reading)
{
    for (size_t i = 0; i < recipe->defaults.count; i++) {
        FieldId field = recipe->defaults.items[i].field;
        const char *text = reading->texts[field];
        bool is_blank = !text || (!*text && !field_is(field, FIELD_MAY_LACK));
        if (is_blank && !reading->unreadable[field]) {
            reading->texts[field] = recipe->defaults.items[i].text;
            reading->columns[field] = 0;
        }
    }
    if (recipe->implied_source && text_is_empty(reading->texts[F_SOURCE]) &&
        !assignments_get(recipe->defaults, F_SOURCE)) {
        reading->texts[F_SOURCE] = recipe->implied_source;
        reading->source_is_implied = true;
    }
}

Reading *reading_of(Arena *arena, const Recipe *recipe, TextList cells)
{
    Reader reader = {
        .arena = arena, .recipe = recipe, .cells = cells, .reading = ARENA_NEW(arena, Reading)};
    for (size_t i = 0; i < recipe->columns.count; i++) {
        read_column(&reader, i);
    }
    for (size_t i = 0; i < reader.asides.count; i++) {
        settle_aside(&reader, reader.asides.items[i]);
    }
    KindId kind = recipe->context.kind;
    if ((kind == KIND_GEAR || kind == KIND_ITEM) && !recipe->context.style.literal) {
        item_reading_settle(arena, recipe, reader.reading);
        complete_thing(arena, &recipe->context, reader.reading);
    }
    fill_defaults(recipe, reader.reading);
    if (kind == KIND_CHARACTER && !recipe->context.style.literal) {
        character_reading_settle(arena, recipe, cells, reader.reading);
    }
    return reader.reading;
}

FieldId reading_template_field(KindId kind)
{
    if (kind == KIND_CHARACTER) {
        return F_FROM_MONSTER;
    }
    return kind == KIND_ITEM ? F_FROM_GEAR : F_NONE;
}

const char *reading_name(const Reading *reading, KindId kind)
{
    return text_or(reading->texts[F_NAME], reading->texts[reading_template_field(kind)]);
}

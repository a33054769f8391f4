#include "import/header.h"

#include "base/scan.h"

enum {
    ROWS_SEARCHED = 20
};

/* Besides these, a header matches a field's key or label. All are compared as name_key()s. */
static const struct {
    const char *header;
    FieldId field;
    const char *joint;
} aliases[] = {
    {"monster", F_NAME, NULL},
    {"monstername", F_NAME, NULL},
    {"creature", F_NAME, NULL},
    {"challengerating", F_CR, NULL},
    {"xp", F_XP_AWARD, NULL},
    {"hp", F_MAX_HP, NULL},
    {"hitpoints", F_MAX_HP, NULL},
    {"hd", F_HIT_DICE, NULL},
    {"armorclass", F_AC, NULL},
    {"touch", F_AC_TOUCH, NULL},
    {"flatfooted", F_AC_FLAT, NULL},
    {"acflatfooted", F_AC_FLAT, NULL},
    {"fortitude", F_FORT, NULL},
    {"reflex", F_REF, NULL},
    {"strength", F_STR, NULL},
    {"dexterity", F_DEX, NULL},
    {"constitution", F_CON, NULL},
    {"intelligence", F_INT, NULL},
    {"wisdom", F_WIS, NULL},
    {"charisma", F_CHA, NULL},
    {"baseatk", F_BAB, NULL},
    {"sq", F_SPECIAL, "; "},
    {"specialattacks", F_SPECIAL, "; "},
    {"othergear", F_GEAR, "; "},
    {"subtype", F_SUBTYPES, "; "},
    {"class", F_PRINTED_CLASSES, "/"},
    {"classlvl", F_PRINTED_CLASSES, " "},
};

bool columns_have(ImportColumns columns, FieldId field)
{
    for (size_t i = 0; i < columns.count; i++) {
        if (columns.items[i].field == field) {
            return true;
        }
    }
    return false;
}

/* A bestiary's Race column is free text, such as "Male human lich", and no row of `race`. */
static bool can_be_imported(KindId kind, FieldId field)
{
    if (kind == KIND_MONSTER && field == F_RACE) {
        return false;
    }
    return !field_is(field, FIELD_READ_ONLY) || fields[field].type == TYPE_REFERENCE;
}

static FieldId field_named(Arena *arena, KindId kind, const char *key, bool by_label)
{
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        const char *name = by_label ? fields[*field].label : fields[*field].key;
        if (can_be_imported(kind, *field) && text_equal(name_key(arena, name), key)) {
            return *field;
        }
    }
    return F_NONE;
}

/* Numbered columns, such as subtype1 and subtype2, share an alias. */
static const char *without_digits(Arena *arena, const char *key)
{
    Buffer letters = {.arena = arena};
    for (; *key; key++) {
        buffer_add_bytes(&letters, key, is_digit(*key) ? 0 : 1);
    }
    return buffer_text(&letters);
}

static ImportColumn column_for(Arena *arena, KindId kind, const char *header)
{
    const char *key = name_key(arena, header);
    ImportColumn column = {header, field_named(arena, kind, key, false), NULL};
    for (size_t i = 0; !column.field && i < COUNT_OF(aliases); i++) {
        const char *wanted = aliases[i].joint ? without_digits(arena, key) : key;
        if (text_equal(aliases[i].header, wanted) && kind_has(kind, aliases[i].field)) {
            column = (ImportColumn){header, aliases[i].field, aliases[i].joint};
        }
    }
    column.field = column.field ? column.field : field_named(arena, kind, key, true);
    return column;
}

static ImportColumns columns_for(Arena *arena, KindId kind, TextList headers, size_t *matched)
{
    ImportColumns columns = {0};
    *matched = 0;
    for (size_t i = 0; i < headers.count; i++) {
        ImportColumn column = column_for(arena, kind, headers.items[i]);
        if (!column.joint && columns_have(columns, column.field)) {
            column.field = F_NONE;
        }
        *matched += column.field != F_NONE;
        LIST_PUSH(arena, &columns, column);
    }
    return columns;
}

bool header_find(Arena *arena, const char *text, KindId kind, CsvReader *reader,
                 ImportColumns *columns)
{
    size_t best = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        CsvReader trial = csv_reader_begin(text, *separator);
        CsvRow row;
        for (int i = 0; i < ROWS_SEARCHED && csv_reader_next(&trial, arena, &row); i++) {
            size_t matched = 0;
            ImportColumns candidate = columns_for(arena, kind, row.cells, &matched);
            if (matched > best && columns_have(candidate, kinds[kind].fields[0])) {
                best = matched;
                *reader = trial;
                *columns = candidate;
            }
        }
    }
    return best > 0;
}

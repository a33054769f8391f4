#include "model/record.h"

#include "base/scan.h"

#include <string.h>

Value field_initial(FieldId field)
{
    const char *initial = fields[field].initial;
    int64_t number = 0;
    if (!initial || fields[field].type == TYPE_CHOICE) {
        return value_text(initial);
    }
    return value_number(scan_integer(&initial, &number) ? number : text_equal(initial, "yes"));
}

Record *record_new(Arena *arena, KindId kind)
{
    Record *record = ARENA_NEW(arena, Record);
    record->kind = kind;
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (fields[*field].initial) {
            record_put(record, *field, field_initial(*field));
        }
    }
    return record;
}

Record *record_copy_as(Arena *arena, const Record *original, KindId kind)
{
    Record *copy = record_new(arena, kind);
    for (const FieldId *field = kinds[original->kind].fields; *field; field++) {
        if (kind_has(kind, *field)) {
            record_put(copy, *field, original->values[*field]);
        }
    }
    return copy;
}

void record_put(Record *record, FieldId field, Value value)
{
    record->changed[field] |= !value_equal(record->values[field], value);
    record->values[field] = value;
}

bool record_is_changed(const Record *record)
{
    for (FieldId field = F_NONE; field < FIELD_COUNT; field++) {
        if (record->changed[field]) {
            return true;
        }
    }
    return false;
}

const char *record_title(Arena *arena, const Record *record)
{
    return record->kind == KIND_EXIT
               ? text_format(arena, "%s from %s", record_text(record, F_DIRECTION),
                             record_text(record, F_FROM))
               : record_name(record);
}

bool record_is_unknown(const Record *record, FieldId field)
{
    const char *list = record_text(record, F_UNKNOWN);
    const char *key = fields[field].key;
    for (const char *at = list ? strstr(list, key) : NULL; at; at = strstr(at + 1, key)) {
        char after = at[strlen(key)];
        if ((at == list || at[-1] == ' ' || at[-1] == ';') && (!after || after == ';')) {
            return true;
        }
    }
    return false;
}

void record_mark_unknown(Arena *arena, Record *record, FieldId field, bool unknown)
{
    if (record_is_unknown(record, field) == unknown) {
        return;
    }
    const char *key = fields[field].key;
    const char *list = text_or(record_text(record, F_UNKNOWN), "");
    if (unknown) {
        list = text_format(arena, "%s%s%s", list, *list ? "; " : "", key);
    } else {
        /* Framed by separators, every key can be taken out in the same way. */
        const char *framed = text_format(arena, "; %s; ", list);
        framed = text_replace(arena, framed, text_format(arena, "; %s; ", key), "; ");
        list =
            strlen(framed) > 2 ? text_slice(arena, framed + 2, framed + strlen(framed) - 2) : NULL;
    }
    record_put(record, F_UNKNOWN, value_text(list));
}

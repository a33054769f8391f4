#include "model/version.h"

#include "model/field_value.h"
#include "model/store.h"

bool version_load(Work *work, KindId kind, int64_t id, Version *version)
{
    *version = (Version){0};
    if (kind != KIND_CHARACTER) {
        return store_load(work, kind, id, &version->record);
    }
    if (!character_load_derived(work, id, &version->character)) {
        return false;
    }
    version->record = version->character->record;
    return true;
}

/* LINE_COUNT for a field that is no attack line of a character. */
static Line line_of(Version version, FieldId field)
{
    Line line = version.character ? LINE_MELEE : LINE_COUNT;
    while (line < LINE_COUNT && typed_line_fields[line] != field) {
        line++;
    }
    return line;
}

const char *version_text(Arena *arena, Version version, FieldId field)
{
    if (fields[field].type == TYPE_SCORE && !record_has(version.record, field)) {
        return record_is_unknown(version.record, field) ? "?" : "-";
    }
    Line line = line_of(version, field);
    return record_format(arena, version.record,
                         line < LINE_COUNT ? shown_line_fields[line] : field);
}

bool version_is_typed_over(Version version, FieldId field)
{
    if (!version.character) {
        return false;
    }
    Line line = line_of(version, field);
    return line < LINE_COUNT ? version.character->lines[line].when != TYPED_NOT
                             : character_is_typed(version.character, field);
}

bool version_is_computed(Version version, FieldId field)
{
    if (!field_is_writable(version.record->kind, field)) {
        return true;
    }
    if (!version.character) {
        return field_is(field, FIELD_ESTIMATED) && record_is_unknown(version.record, field);
    }
    bool derived = field_is(field, FIELD_DERIVED) || line_of(version, field) < LINE_COUNT;
    return derived && !version_is_typed_over(version, field);
}

const char *version_fingerprint(Arena *arena, Version version, FieldId field)
{
    if (version_is_computed(version, field)) {
        return "";
    }
    if (fields[field].type == TYPE_REFERENCE) {
        return assignment_of_id(arena, record_number(version.record, field));
    }
    return version_text(arena, version, field);
}

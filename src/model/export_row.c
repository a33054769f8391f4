#include "model/export_row.h"

#include "model/export_stamp.h"
#include "model/field_value.h"
#include "model/origin.h"
#include "model/store.h"

#include <jansson.h>
#include <stdlib.h>

const char *const export_kind_words[] = {"bestiary", "gear",  "zones", "locations", "characters",
                                         "items",    "exits", "stays", NULL};
static const KindId exported_kinds[] = {KIND_MONSTER,   KIND_GEAR, KIND_ZONE, KIND_LOCATION,
                                        KIND_CHARACTER, KIND_ITEM, KIND_EXIT, KIND_STAY};

bool export_kind_find(const char *word, KindId *kind)
{
    int index = text_index(export_kind_words, word);
    if (index >= 0) {
        *kind = exported_kinds[index];
    }
    return index >= 0;
}

const char *export_kind_word(KindId kind)
{
    for (size_t i = 0; i < COUNT_OF(exported_kinds); i++) {
        if (exported_kinds[i] == kind) {
            return export_kind_words[i];
        }
    }
    return NULL;
}

/* What is worked out is left out; what is only fixed when the record is made is not. */
static bool is_exported(KindId kind, FieldId field)
{
    return !field_is(field, FIELD_READ_ONLY) || fields[field].type == TYPE_REFERENCE ||
           (kind == KIND_CHARACTER && field == F_UNKNOWN);
}

/* Hit points that are lost stay lost when the maximum is worked out again. */
static bool stands_for_wounds(KindId kind, FieldId field)
{
    return kind == KIND_CHARACTER && field == F_HP;
}

TextList export_headers(Arena *arena, KindId kind)
{
    if (kind == KIND_STAY) {
        return text_split(arena, "character location arrived every until note placed " STAMP_HEADER,
                          " ");
    }
    TextList headers = {0};
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (is_exported(kind, *field)) {
            LIST_PUSH(arena, &headers,
                      stands_for_wounds(kind, *field) ? "wounds" : fields[*field].key);
        }
    }
    if (kind == KIND_EXIT) {
        LIST_PUSH(arena, &headers, "one_way");
    }
    LIST_PUSH(arena, &headers, "original");
    LIST_PUSH(arena, &headers, STAMP_HEADER);
    return headers;
}

/* Whether its name alone would not find the record: others share it, or it ends like an id. */
static bool needs_id(Work *work, KindId kind, Value record, bool *needed)
{
    const char *name = NULL;
    int64_t other = 0;
    *needed = false;
    if (!record.text || !origin_applies(kind)) {
        return true;
    }
    const char *sql =
        text_format(work->arena, "SELECT t.id FROM %s t WHERE %s = fold(?2) AND t.id <> ?1 LIMIT 1",
                    kinds[kind].table, kind_key_sql(work->arena, kind));
    bool ok = stamp_split_reference(work->arena, record.text, &name, &other) ||
              db_number(work, sql, ARGS(record, value_text(record.text)), &other);
    *needed = other != 0;
    return ok;
}

bool export_reference(Work *work, KindId kind, Value record, const char **cell)
{
    bool with_id = false;
    bool ok = needs_id(work, kind, record, &with_id);
    *cell = with_id ? stamp_reference(work->arena, record.text, record.number)
                    : text_or(record.text, "");
    return ok;
}

static const char *plain_cell(Arena *arena, const Record *record, FieldId field)
{
    if (fields[field].type == TYPE_SCORE && !record_has(record, field)) {
        return record_is_unknown(record, field) ? "?" : "-";
    }
    bool unknown = record->kind == KIND_MONSTER && record_is_unknown(record, field);
    return unknown ? "?" : record_format(arena, record, field);
}

const char *export_cell(Arena *arena, const Record *record, const Character *character,
                        FieldId field)
{
    if (character && stands_for_wounds(record->kind, field)) {
        return text_format(arena, "%d", character->wounds);
    }
    bool computed =
        character && field_is(field, FIELD_DERIVED) && !character_is_typed(character, field);
    return computed ? "" : plain_cell(arena, record, field);
}

/* `character` is NULL for the other kinds. */
static bool add_fields(Work *work, const Record *record, const Character *character,
                       TextList *cells)
{
    Arena *arena = work->arena;
    for (const FieldId *field = kinds[record->kind].fields; *field; field++) {
        if (!is_exported(record->kind, *field)) {
            continue;
        }
        Value value = record->values[*field];
        bool with_id = false;
        if (fields[*field].type == TYPE_REFERENCE &&
            !needs_id(work, fields[*field].target, value, &with_id)) {
            return false;
        }
        const char *cell = export_cell(arena, record, character, *field);
        LIST_PUSH(arena, cells, with_id ? stamp_reference(arena, cell, value.number) : cell);
    }
    return true;
}

static bool add_original(Work *work, const Record *record, TextList *cells)
{
    TextList headers;
    TextList texts;
    if (!origin_cells(work, record->kind, record->id, &headers, &texts)) {
        return false;
    }
    json_t *object = json_object();
    for (size_t i = 0; i < texts.count; i++) {
        json_object_set_new(object, headers.items[i], json_string(texts.items[i]));
    }
    char *json = texts.count > 0 ? json_dumps(object, JSON_COMPACT) : NULL;
    LIST_PUSH(work->arena, cells, text_copy(work->arena, text_or(json, "")));
    free(json);
    json_decref(object);
    return true;
}

static bool is_hindered(const Work *work, const Character *character)
{
    return character->creature.plight.wounds || character->attachments.count > 0 ||
           work->rules->is_crawler;
}

/* Typed numbers go out as an import will type them: on a character who is not yet wounded, and has
 * none of the conditions, which are not exported. Else a passing penalty would become lasting. */
static void put_unhindered(Work *work, Character *character)
{
    Rulebook *plain = ARENA_NEW(work->arena, Rulebook);
    *plain = *work->rules;
    plain->is_crawler = false; /* whose health shows in the place of max_hp */
    int wounds = character->wounds;
    character->wounds = 0;
    character->attachments = (AttachmentList){0};
    character_derive(work->arena, plain, character);
    character->wounds = wounds;
}

bool export_load(Work *work, KindId kind, int64_t id, Record **record, Character **character)
{
    *character = NULL;
    if (kind != KIND_CHARACTER) {
        return store_load(work, kind, id, record);
    }
    bool ok = character_load_derived(work, id, character);
    if (ok && is_hindered(work, *character)) {
        put_unhindered(work, *character);
    }
    *record = ok ? (*character)->record : NULL;
    return ok;
}

bool export_row(Work *work, KindId kind, int64_t id, TextList *cells)
{
    Character *character = NULL;
    Record *record = NULL;
    *cells = (TextList){0};
    if (!export_load(work, kind, id, &record, &character) ||
        !add_fields(work, record, character, cells)) {
        return false;
    }
    if (kind == KIND_EXIT) {
        LIST_PUSH(work->arena, cells, "yes"); /* the way back has a row of its own */
    }
    bool with_id = false;
    if (!add_original(work, record, cells) ||
        !needs_id(work, kind, record_reference(record), &with_id)) {
        return false;
    }
    const char *stamp = stamp_format(work->arena, stamp_of(*cells, with_id ? id : 0));
    LIST_PUSH(work->arena, cells, stamp);
    return true;
}

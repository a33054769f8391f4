#include "report/view/record_view.h"

#include "model/field_value.h"
#include "model/rulebook/shape_load.h"
#include "model/store.h"
#include "model/world/exit.h"
#include "model/world/item.h"
#include "report/view/shape_view.h"
#include "report/view/stance_view.h"
#include "report/view/stat_block.h"

#include <inttypes.h>

void view_add_labelled(Document *document, const char *label, const char *text)
{
    if (!text_is_empty(text)) {
        Block *line = document_add(document, BLOCK_LINE, NULL);
        block_add(document, line, text_format(document->arena, "%s ", label), TONE_STRONG);
        block_add(document, line, text, TONE_PLAIN);
    }
}

void view_prose(const Record *record, Document *document)
{
    static const FieldId texts[] = {F_SHORT_DESC, F_LONG_DESC, F_INFO_TEXT, F_NOTES};
    static const char *const styles[] = {"summary", "read-aloud", "gm", "gm"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!record_has(record, texts[i])) {
            continue;
        }
        Block *block = document_add(document, BLOCK_PROSE, NULL);
        block->style = styles[i];
        if (texts[i] == F_INFO_TEXT || texts[i] == F_NOTES) {
            block_add(document, block, text_format(document->arena, "%s: ", fields[texts[i]].label),
                      TONE_STRONG);
        }
        block_add(document, block, record_text(record, texts[i]), TONE_PLAIN);
    }
}

static void view_fields(const Record *record, Document *document)
{
    Arena *arena = document->arena;
    static const Column columns[] = {{"", false, 0}, {"", false, 0}};
    Block *table = NULL;
    for (const FieldId *field = kinds[record->kind].fields; *field; field++) {
        FieldType type = fields[*field].type;
        bool usual = (type == TYPE_BOOL || *field == F_ENHANCEMENT) &&
                     value_equal(record->values[*field], field_initial(*field));
        bool elsewhere = *field == F_NAME || *field == F_SHORT_DESC || type == TYPE_PROSE;
        if (!record_has(record, *field) || usual || elsewhere) {
            continue;
        }
        table = table ? table : document_add_columns(document, columns, COUNT_OF(columns));
        table_add_row(document, table);
        table_add_cell(document, table, fields[*field].label, TONE_DIM);
        table_add_cell(document, table,
                       text_format(arena, "%s%s", record_format(arena, record, *field),
                                   type == TYPE_WEIGHT ? " lb" : ""),
                       TONE_PLAIN);
    }
}

static const char *describe_exit(Arena *arena, const Record *exit, bool one_way)
{
    Buffer features = {.arena = arena};
    buffer_add(&features, exit_features(arena, exit));
    if (one_way) {
        buffer_separate(&features, ", ");
        buffer_add(&features, "one way");
    }
    if (record_has(exit, F_SHORT_DESC)) {
        buffer_separate(&features, ". ");
        buffer_add(&features, record_text(exit, F_SHORT_DESC));
    }
    return buffer_text(&features);
}

static bool view_exits(Work *work, const Record *location, Document *document)
{
    RecordList exits;
    bool ok = store_load_where(work, KIND_EXIT, "t.location_id = ?1", ARG_ID(location->id), &exits);
    if (exits.count == 0) {
        return ok;
    }
    static const Column columns[] = {{"Direction", false, 0}, {"To", false, 0}, {"", false, 0}};
    document_add(document, BLOCK_HEADING, "Exits");
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; ok && i < exits.count; i++) {
        Record *back = NULL;
        ok = exit_way_back(work, exits.items[i], &back);
        const char *cells[] = {record_text(exits.items[i], F_DIRECTION),
                               record_text(exits.items[i], F_TO),
                               describe_exit(work->arena, exits.items[i], !back)};
        table_add_cells(document, table, cells, TONE_PLAIN);
    }
    return ok;
}

/* Each table has at most `most` rows, unless that is negative. */
static bool view_related(Work *work, const Record *record, int most, Document *document)
{
    static const struct {
        KindId owner;
        KindId kind;
        const char *heading;
        const char *sql;
    } related[] = {
        {KIND_LOCATION, KIND_CHARACTER, "Characters",
         "SELECT character_id FROM character_place WHERE location_id = ?1"},
        {KIND_LOCATION, KIND_ITEM, "Items", "SELECT id FROM item WHERE location_id = ?1"},
        {KIND_ITEM, KIND_ITEM, "Contents", "SELECT id FROM item WHERE container_id = ?1"},
        {KIND_ZONE, KIND_LOCATION, "Locations", "SELECT id FROM location WHERE zone_id = ?1"},
        {KIND_CLASS, KIND_PROGRESSION, "Levels",
         "SELECT id FROM class_progression WHERE class_id = ?1 ORDER BY level"},
    };
    bool ok = record->kind != KIND_LOCATION || view_exits(work, record, document);
    for (size_t i = 0; ok && i < COUNT_OF(related); i++) {
        ValueList ids = {0};
        ok = related[i].owner != record->kind ||
             db_values(work, text_format(work->arena, "%s LIMIT ?2", related[i].sql),
                       ARGS(value_number(record->id), value_number(most)), &ids);
        if (ok && ids.count > 0) {
            document_add(document, BLOCK_HEADING, related[i].heading);
            ok = view_list(work, related[i].kind, ids, document);
        }
    }
    return ok;
}

static bool view_drawing(Work *work, const Record *record, Document *document)
{
    Shape shape;
    if (!record_has(record, F_DRAWING)) {
        return true;
    }
    if (!shape_of_record(work, record, &shape)) {
        return false;
    }
    view_shape(&shape, document);
    return true;
}

static bool view_sheet(Work *work, const Record *record, int most, Document *document)
{
    if (record->kind == KIND_MONSTER) {
        view_stat_block(record, NULL, document);
        return true;
    }
    Block *title = document_add(document, BLOCK_TITLE, record_name(record));
    if (record->id) {
        block_add(document, title,
                  text_format(work->arena, "%s @%" PRId64, kinds[record->kind].name, record->id),
                  TONE_DIM);
    }
    view_fields(record, document);
    view_prose(record, document);
    if (record->kind == KIND_SHAPE) {
        return view_drawing(work, record, document);
    }
    return record->kind == KIND_STANCE ? view_moves(work, record->id, document)
                                       : view_related(work, record, most, document);
}

bool view_preview(Work *work, const Record *record, int lines, Document *document)
{
    return record->kind == KIND_CHARACTER ? view_record(work, record->kind, record->id, document)
                                          : view_sheet(work, record, lines, document);
}

bool view_record(Work *work, KindId kind, int64_t id, Document *document)
{
    Character *character = NULL;
    Record *record = NULL;
    if (kind != KIND_CHARACTER) {
        return store_load(work, kind, id, &record) && view_sheet(work, record, -1, document);
    }
    if (!character_load_derived(work, id, &character)) {
        return false;
    }
    view_stat_block(character->record, character, document);
    return true;
}

static bool is_numeric(FieldId field)
{
    FieldType type = fields[field].type;
    return type == TYPE_NUMBER || type == TYPE_MONEY || type == TYPE_WEIGHT || type == TYPE_RATING;
}

static void add_list_row(Arena *arena, const Record *record, Document *document, Block *table)
{
    table_add_row(document, table);
    table_add_cell(document, table, value_plain(arena, value_number(record->id)), TONE_DIM);
    table_add_cell(document, table,
                   record->kind == KIND_ITEM ? item_title(arena, record) : record_name(record),
                   TONE_PLAIN);
    for (const FieldId *field = kinds[record->kind].columns; *field; field++) {
        table_add_cell(document, table, record_format(arena, record, *field), TONE_PLAIN);
    }
    if (record->kind == KIND_ITEM) {
        table_add_cell(document, table, item_place_label(arena, record), TONE_PLAIN);
        table_add_cell(document, table, slot_label(arena, record_text(record, F_SLOT)), TONE_PLAIN);
    }
}

bool view_list(Work *work, KindId kind, ValueList ids, Document *document)
{
    Arena *arena = document->arena;
    TableShape *shape = ARENA_NEW(arena, TableShape);
    shape->cut = kind != KIND_PROGRESSION;
    shape_add_column(arena, shape, "Id", true);
    shape_add_column(arena, shape, "Name", false);
    for (const FieldId *field = kinds[kind].columns; *field; field++) {
        shape_add_column(arena, shape, *field == F_QUANTITY ? "Qty" : fields[*field].label,
                         is_numeric(*field));
    }
    if (kind == KIND_ITEM) {
        shape_add_column(arena, shape, "Where", false);
        shape_add_column(arena, shape, "Slot", false);
    }
    Block *table = document_add_table(document, shape);
    bool ok = true;
    for (size_t i = 0; ok && i < ids.count; i++) {
        Scratch scratch = scratch_begin(work);
        Record *record = NULL;
        ok = store_load(work, kind, ids.items[i].number, &record);
        if (ok) {
            add_list_row(work->arena, record, document, table);
        }
        scratch_end(work, scratch);
    }
    return ok;
}

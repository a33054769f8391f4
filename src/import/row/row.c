#include "import/row/row.h"

#include "base/unicode.h"
#include "import/row/ability_reading.h"
#include "import/row/monster_reading.h"
#include "model/field_value.h"

#include <string.h>
#include <xxhash.h>

int64_t row_digest(const char *packed)
{
    return row_key(packed, 0);
}

/* Keys are kept in the campaign file, so this must never change. */
int64_t row_key(const char *folded_name, int64_t id)
{
    return (int64_t)(XXH3_64bits_withSeed(folded_name, strlen(folded_name), (uint64_t)id) >> 1U);
}

static int64_t key_of(Arena *arena, const Reading *reading, KindId kind, int64_t id)
{
    return row_key(unicode_fold(arena, text_or(reading_name(reading, kind), "")), id);
}

int64_t row_own_key(Arena *arena, const Row *row, KindId kind)
{
    return row->stamp.id ? key_of(arena, row->reading, kind, row->stamp.id) : row->key;
}

static bool read_record(Work *work, const Recipe *recipe, Row *row)
{
    KindId kind = recipe->context.kind;
    if (kind_has(kind, F_ABILITIES)) {
        ability_reading_settle(work->arena, work->rules, recipe, row->reading);
    }
    if (kind == KIND_MONSTER) {
        return monster_of_reading(work, recipe, row->reading, &row->monster);
    }
    Value name;
    return !kind_is_named(kind) ||
           field_parse(work, F_NAME, text_or(reading_name(row->reading, kind), ""), &name);
}

/* A row whose stamp is in its place cannot have shifted. */
static bool is_stamped(const Recipe *recipe, TextList cells)
{
    int column = recipe->context.style.literal
                     ? columns_find(recipe->columns, (Meaning){.role = ROLE_STAMP})
                     : -1;
    return column >= 0 && (size_t)column < cells.count &&
           stamp_parse(cells.items[column], &(Stamp){0});
}

void row_read(Work *work, const Recipe *recipe, const RowShape *shape, Row *row)
{
    Arena *arena = work->arena;
    FileRow *file = &row->file;
    ShapeVerdict verdict = {.rejection = file->problem};
    if (shape && !file->problem && !is_stamped(recipe, file->cells)) {
        verdict = row_shape_judge(arena, shape, file->cells);
    }
    file->problem = verdict.rejection;
    if (file->problem) {
        return;
    }
    row->reading = reading_of(arena, recipe, file->cells);
    if (verdict.doubt) {
        reading_remark(arena, row->reading, F_NONE, verdict.doubt);
    }
    if (!read_record(work, recipe, row)) {
        file->problem = text_copy(arena, work->error->message);
        return;
    }
    const char *stamp = row->reading->roles[ROLE_STAMP];
    if (!stamp || !stamp_parse(stamp, &row->stamp)) {
        row->stamp = (Stamp){0};
    }
    row->packed = origin_pack(arena, file->cells);
    row->digest = row_digest(row->packed);
    row->key = key_of(arena, row->reading, recipe->context.kind, 0);
}

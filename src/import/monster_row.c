/* A row of a bestiary. A cell that cannot be read is left unknown, with a warning. */
#include "import/importer.h"

#include "base/unicode.h"
#include "import/cell.h"
#include "model/character.h"
#include "model/field_value.h"
#include "model/monster.h"
#include "model/origin.h"
#include "rules/gear_list.h"
#include "rules/rating.h"
#include "rules/routine.h"

enum {
    PLAUSIBLE_SCORE_MAX = 99
};

static bool read_field(Importer *importer, Record *monster, FieldId field)
{
    Work *work = importer->work;
    const char *cell = importer_cell(importer, field);
    Assignments assignments = cell_read(work->arena, field, cell);
    if (field == F_NAME && assignments.count == 0) {
        assignments_set(work->arena, &assignments, F_NAME, cell);
    }
    for (size_t i = 0; i < assignments.count; i++) {
        bool has_default = !*assignments.items[i].text && record_has(monster, field);
        if (has_default || monster_assign(work, monster, assignments.items[i])) {
            continue;
        }
        if (field == F_NAME || work->error->kind != ERROR_REFUSED) {
            return false;
        }
        importer_warn(importer, field, work->error->message);
        break;
    }
    return true;
}

static void settle_rating(Importer *importer, Record *monster)
{
    Work *work = importer->work;
    int64_t xp = record_number(monster, F_XP_AWARD);
    if (!record_has(monster, F_XP_AWARD)) {
        return;
    }
    if (!record_has(monster, F_CR) && !*importer_cell(importer, F_CR)) {
        int nearest = min_int(rating_of_xp(work->rules, xp), CR_MAX);
        record_put(monster, F_CR, value_number(nearest));
        record_mark_unknown(work->arena, monster, F_CR, false);
    }
    int64_t usual = rating_xp(work->rules, record_int(monster, F_CR));
    if (record_has(monster, F_CR) && xp != usual) {
        importer_warn(importer, F_XP_AWARD,
                      text_format(work->arena, "CR %s is worth %s XP, not %s; kept as printed",
                                  record_format(work->arena, monster, F_CR),
                                  text_thousands(work->arena, usual),
                                  text_thousands(work->arena, xp)));
    }
}

static void voice_doubts(Importer *importer, const Record *monster)
{
    Arena *arena = importer->work->arena;
    for (FieldId score = F_STR; score <= F_CHA; score++) {
        if (record_int(monster, score) > PLAUSIBLE_SCORE_MAX) {
            importer_warn(importer, score,
                          text_format(arena, "%s %d looks like a slip; kept as printed",
                                      fields[score].label, record_int(monster, score)));
        }
    }
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        const char *text = record_text(monster, typed_line_fields[line]);
        if (text && routines_parse(arena, text).count == 0) {
            importer_warn(importer, typed_line_fields[line],
                          "no attack could be read from it; kept as text");
        }
    }
}

static bool read_monster(Importer *importer, Record *monster)
{
    Work *work = importer->work;
    const Assignments *defaults = &importer->request->defaults;
    bool ok = true;
    for (size_t i = 0; ok && i < defaults->count; i++) {
        ok = monster_assign(work, monster, defaults->items[i]);
    }
    for (const FieldId *field = kinds[KIND_MONSTER].fields; ok && *field; field++) {
        ok = !columns_have(importer->result->columns, *field) ||
             read_field(importer, monster, *field);
    }
    if (!ok) {
        return false;
    }
    if (!record_has(monster, F_GEAR)) {
        record_put(monster, F_GEAR,
                   value_text(gear_in_treasure(work->arena, record_text(monster, F_TREASURE))));
    }
    settle_rating(importer, monster);
    voice_doubts(importer, monster);
    return true;
}

static bool was_imported_before(Importer *importer, const Record *monster, const char *cells,
                                int64_t *id)
{
    Work *work = importer->work;
    return db_number(work,
                     "SELECT m.id FROM monster m JOIN import_row ON monster_id = m.id"
                     " WHERE name_key = ?1 AND +m.id <= ?2 AND cells = ?3 AND source IS ?4",
                     ARGS(value_text(unicode_fold(work->arena, record_name(monster))),
                          value_number(importer->last_old_id), value_text(cells),
                          monster->values[F_SOURCE]),
                     id);
}

static bool keep_origin(Importer *importer, const Record *monster, Origin *origin)
{
    OriginSheet sheet = {"", importer->headers, "{}", false};
    return origin_save_sheet(importer->work, &sheet, &origin->sheet_id) &&
           origin_save(importer->work, KIND_MONSTER, monster->id, origin);
}

bool import_monster_row(Importer *importer)
{
    Work *work = importer->work;
    Record *monster = monster_new(work->arena);
    if (!read_monster(importer, monster)) {
        return false;
    }
    bool builtin = importer->request->builtin;
    record_put(monster, F_BUILTIN, value_number(builtin));
    Origin origin = {.cells = origin_pack(work->arena, importer->row.cells)};
    int64_t twin = 0;
    Command add = {.type = COMMAND_ADD, .kind = KIND_MONSTER, .draft = monster};
    if (!was_imported_before(importer, monster, origin.cells, &twin) ||
        (!twin && !game_apply(importer->game, &add)) ||
        (!twin && !builtin && !keep_origin(importer, monster, &origin))) {
        return false;
    }
    importer->result->imported += !twin;
    importer->result->unchanged += twin != 0;
    return true;
}

#include "import/match/merge.h"

#include "base/unicode.h"
#include "import/match/provenance.h"
#include "import/row/role.h"
#include "import/write/adding.h"
#include "import/write/packing.h"
#include "model/export_row.h"
#include "model/field_value.h"
#include "model/world/item.h"

enum {
    SHOWN_WIDTH = 40
};

static bool read_old_facts(Importer *importer, Counterpart *counterpart)
{
    Work *work = importer->work;
    Facts nothing = facts_of_nothing(work->arena, importer->kind);
    Row *row = counterpart->old_row;
    if (!row ||
        !facts_of_row(importer, &counterpart->sheet->recipe, row, &counterpart->old_facts)) {
        counterpart->old_facts = nothing;
        counterpart->old_row = NULL;
        return !row || work->error->kind == ERROR_REFUSED;
    }
    /* What could not be used then may be of use now. */
    for (size_t i = 0; i < row->unread.count; i++) {
        Assignment entry = row->unread.items[i];
        counterpart->old_facts.texts[entry.field] =
            entry.text ? entry.text : nothing.texts[entry.field];
    }
    return true;
}

bool counterpart_load(Importer *importer, int64_t id, Counterpart *counterpart)
{
    Work *work = importer->work;
    bool is_export = importer_reads_export(importer);
    *counterpart = (Counterpart){.id = id};
    if (!facts_of_record(work, importer->kind, id, &counterpart->facts) ||
        !provenance_load(importer, id, &counterpart->sheet, &counterpart->old_row) ||
        (is_export && !export_row(work, importer->kind, id, &counterpart->exported))) {
        return false;
    }
    Origin other = {0};
    if (!counterpart->sheet && !origin_load(work, importer->kind, id, !is_export, &other)) {
        return false;
    }
    counterpart->was_imported = counterpart->sheet || other.sheet_id;
    return read_old_facts(importer, counterpart);
}

typedef struct {
    Importer *importer;
    Row *row;
    const Counterpart *counterpart;
    const Facts *now;    /* in the file */
    const Facts *before; /* in the file */
    const Facts *ours;
    Facts nothing;
    bool is_stale; /* an export that nobody edited, of a record that has moved on */
    bool changes[FIELD_COUNT];
} Merge;

static bool choose_base(Merge *merge)
{
    Importer *importer = merge->importer;
    Arena *arena = importer->work->arena;
    merge->before = &merge->counterpart->old_facts;
    const Row *old = merge->counterpart->old_row;
    /* An export that was imported before has been the base since then. */
    if (!importer_reads_export(importer) ||
        (old && old->stamp.digest == merge->row->stamp.digest)) {
        return true;
    }
    Row *base = ARENA_NEW(arena, Row);
    BaseState state =
        export_base_find(importer, merge->row, merge->counterpart->exported, &base->file.cells);
    merge->is_stale = state == BASE_UNEDITED && !merge->counterpart->old_row;
    if (state != BASE_FOUND) {
        return true;
    }
    Facts *facts = ARENA_NEW(arena, Facts);
    merge->before = facts;
    row_read(importer->work, &importer->recipe, NULL, base);
    *facts = *merge->now;
    return base->file.problem || facts_of_row(importer, &importer->recipe, base, facts);
}

/* Whether the cell that gave a field its old value is still read, and so has taken it back. */
static bool is_withdrawn(const Merge *merge, FieldId field)
{
    const Counterpart *counterpart = merge->counterpart;
    if (!counterpart->old_row || !counterpart->sheet->same_headers) {
        return false;
    }
    FileColumns columns = merge->importer->recipe.columns;
    size_t column = (size_t)counterpart->old_row->reading->columns[field];
    return column > 0 && column <= columns.count &&
           meaning_is_set(columns.items[column - 1].meaning);
}

/* A column that the file lacks never clears anything. */
static bool speaks_of(const Merge *merge, FieldId field)
{
    const Reading *reading = merge->row->reading;
    FileColumns columns = merge->importer->recipe.columns;
    if (!field_is_writable(merge->importer->kind, field) ||
        (field == F_SOURCE && reading->source_is_implied) ||
        (field == F_NAME && text_is_empty(merge->before->texts[F_NAME]))) {
        return false;
    }
    return reading->texts[field] || !facts_agree(merge->now, &merge->nothing, field) ||
           columns_find(columns, (Meaning){.field = field}) >= 0 ||
           (field == F_HP && reading->roles[ROLE_WOUNDS]) || is_withdrawn(merge, field);
}

/* An item has one place, whichever field holds it. */
static bool gm_changed(const Merge *merge, FieldId field)
{
    bool changed = !facts_agree(merge->ours, merge->before, field);
    bool is_place = merge->importer->kind == KIND_ITEM && item_is_place(field);
    for (const FieldId *place = item_places; is_place && *place; place++) {
        changed |= !facts_agree(merge->ours, merge->before, *place);
    }
    return changed;
}

static void remark_on_clash(const Merge *merge, FieldId field)
{
    Arena *arena = merge->importer->work->arena;
    const char *kept = record_format(arena, merge->ours->record, field);
    reading_remark(arena, merge->row->reading, field,
                   text_format(arena, "%s: the campaign has \"%s\" instead, which was kept",
                               fields[field].key, unicode_cut(arena, kept, SHOWN_WIDTH)));
}

static bool cell_changed(const Merge *merge, FieldId field)
{
    const Row *old = merge->counterpart->old_row;
    return old && !text_equal_nocase(text_or(old->reading->texts[field], ""),
                                     text_or(merge->row->reading->texts[field], ""));
}

/* Ann's backpack and Bob's have one name. */
static bool names_another_container(const Merge *merge)
{
    return !text_is_empty(merge->now->texts[F_CONTAINER]) &&
           (cell_changed(merge, F_HOLDER) || cell_changed(merge, F_LOCATION) ||
            cell_changed(merge, F_CONTAINER));
}

static void find_changes(Merge *merge)
{
    for (const FieldId *field = kinds[merge->importer->kind].fields; *field; field++) {
        bool is_news = merge->is_stale || !facts_agree(merge->now, merge->before, *field);
        if (!is_news || facts_agree(merge->now, merge->ours, *field) || !speaks_of(merge, *field)) {
            continue;
        }
        if (merge->is_stale || gm_changed(merge, *field)) {
            remark_on_clash(merge, *field);
        } else {
            merge->changes[*field] = true;
        }
    }
    merge->changes[F_CONTAINER] |=
        names_another_container(merge) && !gm_changed(merge, F_CONTAINER);
}

/* The changes that are plain assignments. */
static Assignments changed_fields(const Merge *merge, bool packs)
{
    Importer *importer = merge->importer;
    Assignments assignments = {0};
    for (const FieldId *field = kinds[importer->kind].fields; *field; field++) {
        bool is_wounds = importer->kind == KIND_CHARACTER && *field == F_HP;
        if (merge->changes[*field] && !is_wounds && !(packs && item_is_place(*field))) {
            assignments_set(importer->work->arena, &assignments, *field, merge->now->texts[*field]);
        }
    }
    return assignments;
}

static bool write_changes(Merge *merge, bool *changed)
{
    Importer *importer = merge->importer;
    Work *work = importer->work;
    Row *row = merge->row;
    bool packs = merge->changes[F_CONTAINER] && *merge->now->texts[F_CONTAINER];
    bool wounds = merge->changes[F_HP] && importer->kind == KIND_CHARACTER;
    Command set = {.type = COMMAND_SET,
                   .kind = importer->kind,
                   .id = merge->counterpart->id,
                   .assignments = changed_fields(merge, packs),
                   .is_placed_already = importer_reads_export(importer)};
    if (wounds && !text_is_empty(row->reading->texts[F_HP])) {
        assignments_set(work->arena, &set.assignments, F_HP, row->reading->texts[F_HP]);
        wounds = false;
    }
    if (set.assignments.count > 0 && !importer_try(importer, row, &set)) {
        return false;
    }
    *changed |= set.assignments.count > 0 || packs || wounds;
    return (!wounds ||
            adding_wound(importer, set.id, role_wounds(work, &importer->recipe, row->reading))) &&
           packing_note(importer, row, set.id, packs);
}

/* What the file gave before and has not taken back stays its word, for the next time. */
static void remember_unread(const Merge *merge)
{
    Row *row = merge->row;
    for (const FieldId *field = kinds[merge->importer->kind].fields; *field; field++) {
        bool was_refused = merge->changes[*field] && row->reading->unreadable[*field] &&
                           !facts_agree(merge->now, &merge->nothing, *field);
        bool is_silent = field_is_writable(merge->importer->kind, *field) && *field != F_NAME &&
                         !speaks_of(merge, *field);
        if ((was_refused || is_silent) && !facts_agree(merge->before, merge->now, *field) &&
            merge->counterpart->old_row) {
            assignments_set(merge->importer->work->arena, &row->unread, *field,
                            merge->before->texts[*field]);
        }
    }
}

/* A copy cannot become one of something else. */
static bool has_another_template(const Merge *merge)
{
    FieldId field = reading_template_field(merge->importer->kind);
    if (importer_reads_export(merge->importer) || !merge->counterpart->old_row ||
        text_is_empty(merge->row->reading->texts[field]) || !cell_changed(merge, field) ||
        facts_agree(merge->now, merge->ours, field)) {
        return false;
    }
    reading_remark(merge->importer->work->arena, merge->row->reading, field,
                   "its record was not made from this, and was left as it is; delete that and "
                   "import again to replace it");
    return true;
}

bool merge_row(Importer *importer, Row *row, const Facts *facts, const Counterpart *counterpart)
{
    Merge merge = {.importer = importer,
                   .row = row,
                   .counterpart = counterpart,
                   .now = facts,
                   .ours = &counterpart->facts,
                   .nothing = facts_of_nothing(importer->work->arena, importer->kind)};
    bool is_builtin = record_flag(counterpart->facts.record, F_BUILTIN);
    bool changed = counterpart->has_changed;
    if (!choose_base(&merge)) {
        return importer_reject_for_error(importer, row);
    }
    if (has_another_template(&merge)) {
        return importer_conclude(importer, row, OUTCOME_UNCHANGED, counterpart->id);
    }
    if (!is_builtin) {
        find_changes(&merge);
    }
    if (!write_changes(&merge, &changed)) {
        return importer_reject_for_error(importer, row);
    }
    remember_unread(&merge);
    /* An export that says nothing new is not worth keeping. */
    bool keeps_row =
        !is_builtin && (!importer_reads_export(importer) || counterpart->sheet || changed);
    return (!keeps_row || provenance_keep(importer, row, counterpart->id)) &&
           importer_conclude(importer, row, changed ? OUTCOME_UPDATED : OUTCOME_UNCHANGED,
                             counterpart->id);
}

bool merge_row_into(Importer *importer, Row *row, int64_t id)
{
    Facts facts;
    Counterpart counterpart;
    if (!facts_of_row(importer, &importer->recipe, row, &facts)) {
        return importer_reject_for_error(importer, row);
    }
    return counterpart_load(importer, id, &counterpart) &&
           merge_row(importer, row, &facts, &counterpart);
}

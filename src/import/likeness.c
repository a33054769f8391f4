#include "import/likeness.h"

typedef struct {
    int said;  /* the fields that the row fills in, but for its name */
    int equal; /* of those, the ones that the record has, or was given by its file */
    bool same_source;
    bool same_place;
    bool same_file;
    bool is_proven; /* by the stamp of an export */
} Evidence;

static bool has_fact(const Facts *facts, const Counterpart *counterpart, FieldId field)
{
    return facts_agree(facts, &counterpart->facts, field) ||
           (counterpart->old_row && facts_agree(facts, &counterpart->old_facts, field));
}

static bool is_place(FieldId field)
{
    return field == F_ZONE || field == F_WHEREABOUTS || field == F_HOLDER || field == F_LOCATION ||
           field == F_CONTAINER;
}

static Evidence weigh(const Importer *importer, const Row *row, const Facts *facts,
                      const Counterpart *counterpart)
{
    const Reading *reading = row->reading;
    const EarlierSheet *sheet = counterpart->sheet;
    Evidence evidence = {.same_place = true,
                         .same_source = has_fact(facts, counterpart, F_SOURCE),
                         .same_file = sheet && (sheet->same_name || sheet->shares_rows)};
    for (const FieldId *field = kinds[importer->kind].fields; *field; field++) {
        const char *text = reading->texts[*field];
        bool is_idle = text_is_empty(text) || text_equal(text, fields[*field].initial) ||
                       (*field == F_SOURCE && reading->source_is_implied);
        if (*field == F_NAME || is_idle || field_is(*field, FIELD_READ_ONLY)) {
            continue;
        }
        bool equal = has_fact(facts, counterpart, *field);
        evidence.said++;
        evidence.equal += equal;
        evidence.same_place &= equal || !is_place(*field);
    }
    TextList cells;
    evidence.is_proven =
        importer_reads_export(importer) &&
        export_base_find(importer, row, counterpart->exported, &cells) == BASE_FOUND;
    return evidence;
}

static bool is_mostly_equal(Evidence evidence)
{
    return evidence.equal * 2 >= evidence.said;
}

/* Two books may each have a Goblin, and so may one. */
static bool is_same_template(const Importer *importer, const Row *row,
                             const Counterpart *counterpart, Evidence evidence)
{
    bool is_gms_own = !counterpart->was_imported && !importer_reads_export(importer);
    if (is_gms_own || (counterpart->sheet && counterpart->sheet->other_source)) {
        return false;
    }
    if (!evidence.same_file) {
        return evidence.same_source && is_mostly_equal(evidence);
    }
    return evidence.same_source || is_mostly_equal(evidence) ||
           (row->reading->source_is_implied && counterpart->sheet->same_name);
}

/* A file other than the record's own must show that it means the same one. */
static bool is_same_in_world(const Importer *importer, const Row *row, Evidence evidence)
{
    bool is_export = importer_reads_export(importer);
    bool is_copy = !is_export && !text_is_empty(row->reading->texts[F_FROM_MONSTER]);
    switch (importer->kind) {
    case KIND_ITEM:
        return is_export ? is_mostly_equal(evidence) : evidence.equal == evidence.said;
    case KIND_CHARACTER:
        return evidence.same_place || (!is_copy && is_mostly_equal(evidence));
    case KIND_LOCATION:
        return evidence.same_place || (is_export && is_mostly_equal(evidence));
    default:
        return true;
    }
}

static bool equals_builtin(const Row *row, const Facts *facts, const Facts *builtin)
{
    for (const FieldId *field = kinds[builtin->record->kind].fields; *field; field++) {
        if (row->reading->texts[*field] && !field_is(*field, FIELD_READ_ONLY) &&
            !facts_agree(facts, builtin, *field)) {
            return false;
        }
    }
    return true;
}

int likeness_of(const Importer *importer, const Row *row, const Facts *facts,
                const Counterpart *counterpart)
{
    Evidence evidence = weigh(importer, row, facts, counterpart);
    bool is_same = evidence.is_proven;
    if (record_flag(counterpart->facts.record, F_BUILTIN)) {
        is_same = equals_builtin(row, facts, &counterpart->facts);
    } else if (kind_is(importer->kind, KIND_TEMPLATE)) {
        is_same |= is_same_template(importer, row, counterpart, evidence);
    } else {
        is_same |= evidence.same_file || is_same_in_world(importer, row, evidence);
    }
    if (!is_same) {
        return UNLIKE;
    }
    return evidence.is_proven * 4 * FIELD_COUNT + evidence.equal * 2 + evidence.same_file;
}

#include "import/advice.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "model/field_value.h"
#include "model/reference.h"
#include "rules/rating.h"

#include <string.h>

/* `column` is WHOLE_ROW where the warning is about no one column. */
static bool advise(Importer *importer, int column, const char *reason)
{
    Work *work = importer->work;
    const Spreadsheet *sheet = &importer->source->sheet;
    Note note = {.line = max_int(sheet->header.line, 1),
                 .column = column == WHOLE_ROW ? NULL : sheet->columns.items[column].header,
                 .reason = reason};
    return note_log_add(&importer->result->warnings, work->arena, &note, work->error);
}

static const char *sample_cell(const Importer *importer, size_t row, FieldId field)
{
    const Spreadsheet *sheet = &importer->source->sheet;
    int column = columns_find(sheet->columns, (Meaning){.field = field});
    TextList cells = sheet->samples.items[row].cells;
    return column >= 0 && (size_t)column < cells.count ? cells.items[column] : "";
}

static bool has_fifth_edition_xp(Importer *importer, size_t sample)
{
    /* Those of its awards that differ from Pathfinder's, up to CR 10. */
    static const struct {
        const char *cr;
        int64_t xp;
    } awards[] = {{"1/8", 25}, {"1/4", 50}, {"1/2", 100}, {"1", 200},  {"2", 450},
                  {"3", 700},  {"4", 1100}, {"5", 1800},  {"6", 2300}, {"7", 2900},
                  {"8", 3900}, {"9", 5000}, {"10", 5900}};
    Work *work = importer->work;
    Row row = {.file = importer->source->sheet.samples.items[sample]};
    row_read(work, &importer->recipe, NULL, &row);
    for (size_t i = 0; !row.file.problem && i < COUNT_OF(awards); i++) {
        if (text_equal(record_format(work->arena, row.monster, F_CR), awards[i].cr) &&
            record_number(row.monster, F_XP_AWARD) == awards[i].xp) {
            return true;
        }
    }
    return false;
}

static bool has_fifth_edition_words(Importer *importer, size_t sample)
{
    Arena *arena = importer->work->arena;
    const char *type = text_lower(arena, sample_cell(importer, sample, F_CREATURE_TYPE));
    return text_starts_with(type, "monstrosity") || text_starts_with(type, "fiend") ||
           text_starts_with(type, "beast") || text_starts_with(type, "celestial") ||
           text_equal_nocase(sample_cell(importer, sample, F_ALIGNMENT), "unaligned");
}

static const char *other_edition(Importer *importer)
{
    enum {
        SIGNS_IN = 8 /* one row in so many must show it */
    };
    const Spreadsheet *sheet = &importer->source->sheet;
    const char *edition = columns_other_edition(sheet->columns);
    size_t signs = 0;
    for (size_t i = 0; !edition && i < sheet->samples.count; i++) {
        Scratch scratch = scratch_begin(importer->work);
        signs += has_fifth_edition_words(importer, i) || has_fifth_edition_xp(importer, i);
        scratch_end(importer->work, scratch);
    }
    bool is_fifth = signs > 0 && signs * SIGNS_IN >= sheet->samples.count;
    return is_fifth ? "D&D 5th edition" : edition;
}

static bool advise_of_edition(Importer *importer)
{
    const char *edition = importer->kind == KIND_MONSTER ? other_edition(importer) : NULL;
    return !edition ||
           advise(importer, WHOLE_ROW,
                  text_format(importer->work->arena,
                              "the file seems to be for %s; its numbers will be rated as "
                              "Pathfinder's, so encounters may be easier or harder than they look",
                              edition));
}

/* How many times the catalogue's price a sample's bare price is; 0 if there is no telling. */
static bool price_ratio(Importer *importer, size_t sample, double *ratio)
{
    Work *work = importer->work;
    const char *cell = sample_cell(importer, sample, F_COST);
    const Reading *reading = reading_of(work->arena, &importer->recipe,
                                        importer->source->sheet.samples.items[sample].cells);
    const char *name = reading_name(reading, importer->kind);
    Value cost = value_null();
    int64_t listed = 0;
    *ratio = 0;
    if (!name || cell[strspn(cell, "0123456789.,' ")] || !reading->texts[F_COST] ||
        !field_parse(work, F_COST, reading->texts[F_COST], &cost)) {
        return true;
    }
    bool ok = db_number(work, "SELECT cost_cp FROM gear WHERE builtin AND name_key = fold(?1)",
                        ARGS(value_text(name)), &listed);
    *ratio = listed > 0 ? (double)cost.number / (double)listed : 0;
    return ok;
}

static bool advise_of_prices(Importer *importer)
{
    /* Bare prices are read as gold, so those in copper come out 100 times too high. */
    static const struct {
        const char *unit;
        double ratio;
        const char *words;
    } slips[] = {{"cp", 100, "100 times"}, {"sp", 10, "10 times"}, {"pp", 0.1, "a tenth of"}};
    const Spreadsheet *sheet = &importer->source->sheet;
    int column = columns_find(sheet->columns, (Meaning){.field = F_COST});
    size_t compared = 0;
    size_t votes[COUNT_OF(slips)] = {0};
    bool is_open = column >= 0 && !sheet->columns.items[column].unit &&
                   !importer->recipe.context.style.cost_unit;
    for (size_t i = 0; is_open && i < sheet->samples.count; i++) {
        double ratio = 0;
        if (!price_ratio(importer, i, &ratio)) {
            return false;
        }
        compared += ratio > 0;
        for (size_t slip = 0; slip < COUNT_OF(slips); slip++) {
            votes[slip] += ratio > slips[slip].ratio / 2 && ratio < slips[slip].ratio * 2;
        }
    }
    for (size_t slip = 0; slip < COUNT_OF(slips); slip++) {
        if (votes[slip] * 2 > compared) {
            return advise(importer, column,
                          text_format(importer->work->arena,
                                      "bare prices were read as gp, and are about %s the "
                                      "catalogue's. If they are in %s, import the file again with "
                                      "--cost-unit %s",
                                      slips[slip].words, slips[slip].unit, slips[slip].unit));
        }
    }
    return true;
}

static bool advise_of_unit(Importer *importer)
{
    const char *unit = importer->recipe.context.style.cost_unit;
    return !unit || importer->options->cost_unit ||
           advise(importer, WHOLE_ROW,
                  text_format(importer->work->arena,
                              "bare prices were read as %s, as when this file was last imported; "
                              "--cost-unit changes that",
                              unit));
}

static bool advise_of_guesses(Importer *importer)
{
    const Source *source = importer->source;
    const char *decoding = text_file_doubt(source->file);
    bool ok = (!decoding || advise(importer, WHOLE_ROW, decoding)) &&
              (!source->sheet.doubt || advise(importer, WHOLE_ROW, source->sheet.doubt));
    for (size_t i = 0; ok && i < source->sheet.columns.count; i++) {
        const char *doubt = source->sheet.columns.items[i].doubt;
        ok = !doubt || advise(importer, (int)i, doubt);
    }
    return ok;
}

bool advice_give(Importer *importer)
{
    bool ok =
        advise_of_guesses(importer) &&
        (importer_reads_export(importer) ||
         (advise_of_edition(importer) && advise_of_unit(importer) && advise_of_prices(importer)));
    importer->result->advice_groups = importer->result->warnings.groups.count;
    return ok;
}

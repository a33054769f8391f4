#include "tui/week/encounter_bench.h"

#include "model/listing/listing.h"
#include "tui/widget/questionnaire.h"

static const struct {
    FieldId field;
    const char *hint;
} asked[] = {
    {F_CREATURE_TYPE, "Such as undead or animal."},
    {F_ENVIRONMENT, "Any part of it, such as forest."},
    {F_SOURCE, "Any part of the book's or the file's name."},
    {F_CR, "Of each monster: 2, or a range such as 1/2..3."},
    {F_SUBTYPES, "Such as goblinoid."},
    {F_ALIGNMENT, "Such as CE."},
};

static bool accept(Ui *ui, const Question *questions, void *context)
{
    EncounterBench *bench = context;
    Listing listing = {.kind = KIND_MONSTER};
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        const char *text = question_text(bench->arena, &questions[i]);
        if (*text) {
            assignments_set(bench->arena, &listing.filters, asked[i].field, text);
        }
    }
    if (!listing_check(ui->work, &listing)) {
        return false;
    }
    bench->brief.filters = listing.filters;
    return true;
}

bool encounter_bench_ask_filters(Ui *ui, EncounterBench *bench)
{
    Question questions[COUNT_OF(asked)];
    for (size_t i = 0; i < COUNT_OF(asked); i++) {
        FieldId field = asked[i].field;
        questions[i] = (Question){fields[field].label, .usual = "any", .hint = asked[i].hint,
                                  .start = assignments_get(bench->brief.filters, field)};
    }
    return questionnaire_run(ui, &(Questionnaire){"Which monsters?", questions, COUNT_OF(asked),
                                                  .accept = accept, .context = bench});
}

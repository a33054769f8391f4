#include "tui/tools/time_page.h"

#include "model/store.h"
#include "tui/tools/live_page.h"
#include "tui/widget/record_picker.h"
#include "tui/widget/time_dialog.h"

enum {
    ACTION_CHARACTER = ACTION_OWN,
    ACTION_LOCATION,
    ACTION_TIME,
};

typedef struct {
    TimeReport report;
    int64_t character; /* 0 for any */
    int64_t location;
    Period period; /* with open ends until they are chosen; whereabouts use only its start */
} TimePage;

static const Binding *bindings_of(const void *context)
{
    static const Binding bindings[] = {
        LIVE_PAGE_FIRST_BINDINGS,
        {ACTION_CHARACTER, {'c'}, false, "c", "character", "Choose the character"},
        {ACTION_LOCATION, {'l'}, false, "l", "location", "Choose the location"},
        {ACTION_TIME, {'t'}, false, "t", "time", "Choose the time"},
        LIVE_PAGE_LAST_BINDINGS,
        {0},
    };
    (void)context;
    return bindings;
}

static bool load_reference(Work *work, KindId kind, int64_t id, Value *reference)
{
    Record *record = NULL;
    bool ok = !id || store_load(work, kind, id, &record);
    *reference = ok && id ? record_reference(record) : value_null();
    return ok;
}

static Value time_value(int64_t time)
{
    return time == BEFORE_ALL || time == AFTER_ALL ? value_null() : value_number(time);
}

static bool write_report(Work *work, void *context, Document *document)
{
    const TimePage *page = context;
    TimeQuestion question = {0};
    if (page->report == REPORT_WHEREABOUTS) {
        question.at = time_value(page->period.from);
    } else {
        question.from = time_value(page->period.from);
        question.until = time_value(page->period.until);
    }
    return load_reference(work, KIND_CHARACTER, page->character, &question.character) &&
           load_reference(work, KIND_LOCATION, page->location, &question.location) &&
           time_report_run(work, page->report, &question, NULL, document);
}

static bool pick(Ui *ui, KindId kind, bool is_needed, int64_t *id)
{
    const char *title = text_format(ui->work->arena, "Which %s?", kinds[kind].name);
    return record_picker_choose(ui, title, (Listing){.kind = kind}, is_needed ? NULL : "(any)", id);
}

static bool choose_time(Ui *ui, TimePage *page)
{
    Period period = page->period;
    bool is_chosen =
        page->report == REPORT_WHEREABOUTS
            ? dialog_time_or(ui, "Time", "When? With no time, now.", BEFORE_ALL, &period.from)
            : dialog_time_or(ui, "From", "From when? With no time, the start.", BEFORE_ALL,
                             &period.from) &&
                  dialog_time_or(ui, "Until", "Until when? With no time, the story's end.",
                                 AFTER_ALL, &period.until);
    page->period = is_chosen ? period : page->period;
    return is_chosen;
}

static bool choose(Ui *ui, void *context, Action action)
{
    TimePage *page = context;
    switch (action) {
    case ACTION_CHARACTER:
        return pick(ui, KIND_CHARACTER, page->report == REPORT_TRAIL, &page->character);
    case ACTION_LOCATION:
        return pick(ui, KIND_LOCATION, page->report == REPORT_VISITORS, &page->location);
    default:
        return choose_time(ui, page);
    }
}

void time_page_open(Ui *ui, TimeReport report)
{
    TimePage page = {.report = report, .period = {BEFORE_ALL, AFTER_ALL}};
    if ((report != REPORT_TRAIL || choose(ui, &page, ACTION_CHARACTER)) &&
        (report != REPORT_VISITORS || choose(ui, &page, ACTION_LOCATION))) {
        live_page_run(ui, &(LivePage){"Report", bindings_of, write_report, choose, &page, NULL});
    }
}

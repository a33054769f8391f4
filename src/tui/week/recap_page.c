#include "tui/week/recap_page.h"

#include "report/view/recap_view.h"
#include "tui/tools/live_page.h"
#include "tui/widget/time_dialog.h"

enum {
    ACTION_TIME = ACTION_OWN,
    ACTION_PLAYERS,
};

static const Binding *bindings_of(const void *context)
{
    static const Binding bindings[] = {
        LIVE_PAGE_FIRST_BINDINGS,
        {ACTION_TIME, {'t'}, false, "t", "times", "Choose when it starts and ends"},
        {ACTION_PLAYERS,
         {'v'},
         false,
         "v",
         "players' view",
         "Leave out what only the GM may know, or put it back"},
        LIVE_PAGE_LAST_BINDINGS,
        {0},
    };
    (void)context;
    return bindings;
}

static bool add_recap(Work *work, RecapQuestion question, Document *document)
{
    Recap recap;
    if (!recap_load(work, question, &recap)) {
        return false;
    }
    view_recap(&recap, document);
    return true;
}

static bool write_recap(Work *work, void *question, Document *document)
{
    return add_recap(work, *(const RecapQuestion *)question, document);
}

static bool print_recap(Work *work, const void *context, bool for_players, Document *document)
{
    RecapQuestion question = *(const RecapQuestion *)context;
    question.players = for_players;
    return add_recap(work, question, document);
}

static bool ask_time(Ui *ui, const char *title, const char *question, Value *value)
{
    int64_t time = value->type == VALUE_NULL ? BEFORE_ALL : value->number;
    bool is_chosen = dialog_time_or(ui, title, question, BEFORE_ALL, &time);
    *value = time == BEFORE_ALL ? value_null() : value_number(time);
    return is_chosen;
}

static bool handle(Ui *ui, void *context, Action action)
{
    RecapQuestion *question = context;
    RecapQuestion asked = *question;
    if (action == ACTION_PLAYERS) {
        asked.players = !asked.players;
    } else if (!ask_time(ui, "From", "From when? With no time, the last sitting.", &asked.from) ||
               !ask_time(ui, "Until", "Until when? With no time, now.", &asked.until)) {
        return false;
    }
    *question = asked;
    return true;
}

void recap_page_open(Ui *ui)
{
    RecapQuestion question = {0};
    PrintJob job = {.name = RECAP_NAME,
                    .players = PLAYERS_BY_ITSELF,
                    .write = print_recap,
                    .context = &question};
    live_page_run(ui, &(LivePage){"Report", bindings_of, write_recap, handle, &question, &job});
}

#include "tui/tools/reports_menu.h"

#include "report/view/recap_view.h"
#include "tui/tools/check_page.h"
#include "tui/tools/history.h"
#include "tui/tools/report_viewer.h"
#include "tui/tools/time_page.h"
#include "tui/week/award_screen.h"
#include "tui/week/encounter_screen.h"
#include "tui/week/loot_screen.h"
#include "tui/week/npc_screen.h"
#include "tui/week/recap_page.h"
#include "tui/week/treasure_screen.h"
#include "tui/widget/menu.h"

static const struct {
    MenuRow row;
    void (*open)(Ui *ui);
} tools[] = {
    {{"Your own report", "Run a .sql file, which can only read"}, report_viewer_ask_for_file},
    {{"Generate an encounter", "For this party, at the difficulty that you choose"},
     encounter_screen_open},
    {{"Generate an NPC", "From a race, classes and a role"}, npc_screen_open},
    {{"Generate treasure", "Bring a zone to fair"}, treasure_screen_open},
    {{"Check", "Slips in the preparation, and damage to the file"}, check_page_open},
    {{"Award XP", "For groups and for the story, and who levels up"}, award_screen_open},
    {{"Loot", "Share out what the fallen carried, or what lies somewhere"}, loot_open},
    {{RECAP_TITLE, RECAP_ABOUT}, recap_page_open},
    {{"History", "Every change, to go back and forward through"}, history_open},
};

static void choose(Ui *ui, const void *context, size_t row)
{
    const Definitions *reports = context;
    if (row < reports->count) {
        report_viewer_run(ui, &reports->items[row]);
    } else if (row < reports->count + TIME_REPORT_COUNT) {
        time_page_open(ui, (TimeReport)(row - reports->count));
    } else {
        tools[row - reports->count - TIME_REPORT_COUNT].open(ui);
    }
}

void reports_menu_run(Ui *ui)
{
    Arena *arena = arena_new();
    Definitions reports = definitions_all(arena);
    LIST(MenuRow) rows = {0};
    for (size_t i = 0; i < reports.count; i++) {
        LIST_PUSH(arena, &rows, (MenuRow){reports.items[i].title, reports.items[i].about});
    }
    for (size_t i = 0; i < TIME_REPORT_COUNT; i++) {
        LIST_PUSH(arena, &rows, (MenuRow){time_report_names[i].title, time_report_names[i].about});
    }
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        LIST_PUSH(arena, &rows, tools[i].row);
    }
    menu_run(ui, &(Menu){"Reports, prep and wrap-up", rows.items, rows.count, choose, &reports});
    arena_free(arena);
}

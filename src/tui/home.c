#include "tui/home.h"

#include "tui/fight/fight_section.h"
#include "tui/list/record_list.h"
#include "tui/map/map_screen.h"
#include "tui/play/play_start.h"
#include "tui/timeline/timeline_screen.h"
#include "tui/tools/reports_menu.h"
#include "tui/tools/setup.h"

void home_run(Ui *ui, KindId kind, int64_t id)
{
    MapPlace on_map = {0};
    FightPlace in_fights = {0};
    Timeline timeline = timeline_new();
    MainLists *lists = main_lists_new(kind, id);
    fight_section_remind(ui);
    while (!ui->quitting) {
        ui->section = ui->section ? ui->section : SECTION_CHARACTERS;
        if (ui->section == SECTION_MAP) {
            map_screen_run(ui, &on_map);
        } else if (ui->section == SECTION_REPORTS) {
            reports_menu_run(ui);
        } else if (ui->section == SECTION_FIGHT) {
            fight_section_run(ui, &in_fights);
        } else if (ui->section == SECTION_SETUP) {
            setup_run(ui);
        } else if (ui->section == SECTION_PLAY) {
            play_section_run(ui);
        } else if (ui->section == SECTION_TIMELINE) {
            timeline_screen_run(ui, &timeline);
        } else {
            main_lists_run(ui, lists);
        }
    }
    main_lists_free(lists);
    timeline_free(&timeline);
}

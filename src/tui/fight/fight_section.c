#include "tui/fight/fight_section.h"

#include "model/world/fights.h"

void fight_section_run(Ui *ui, FightPlace *place)
{
    if (place->fight) {
        tracker_screen_run(ui, place);
    } else {
        group_screen_run(ui, place);
    }
}

void fight_section_remind(Ui *ui)
{
    ValueList fights;
    if (!*ui->message && fights_list(ui->work, &fights) && fights.count > 0) {
        ui_say(ui, TONE_NOTICE, "A fight is going on, %s. Press %d to take it up.",
               fights.items[fights.count - 1].text, SECTION_FIGHT);
    }
}

#include "tui/home.h"

#include "tui/list/character_list.h"

void home_run(Ui *ui, KindId kind, int64_t id)
{
    while (!ui->quitting) {
        ui->section = ui->section ? ui->section : SECTION_CHARACTERS;
        character_list_run(ui, kind == KIND_CHARACTER ? id : 0);
    }
}

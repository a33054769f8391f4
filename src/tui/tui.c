#include "tui/tui.h"

#include "tui/form/character_form.h"
#include "tui/home.h"

bool tui_check_usable(const Game *game)
{
    Error *error = game->work->error;
    if (game->dry_run) {
        return FAIL_AS(ERROR_USAGE, error,
                       "the forms have no dry run: they write only when you save");
    }
    return terminal_is_present() ||
           FAIL(error, "the forms need a terminal; `gmkit help` lists the commands that do not");
}

bool tui_run(Game *game, TuiStart start)
{
    Work *work = game->work;
    int tab = text_index(character_tabs, text_or(start.tab, character_tabs[0]));
    if (tab < 0) {
        return FAIL_AS(ERROR_USAGE, work->error, "there is no tab \"%s\"; the tabs are %s",
                       start.tab,
                       text_join(work->arena, text_list_of(work->arena, character_tabs), ", "));
    }
    if (!terminal_start(work->error)) {
        return false;
    }
    /* Without rules loaded here, each turn of the loop reads them afresh. */
    work->rules = NULL;
    game->actor = "forms";
    Ui ui = {.game = game, .work = work};
    ui_say(&ui, TONE_GOOD, "%s", text_or(start.greeting, ""));
    if (start.character) {
        character_form_run(&ui, start.character, tab);
    }
    home_run(&ui, KIND_CHARACTER, start.character);
    terminal_stop();
    return true;
}

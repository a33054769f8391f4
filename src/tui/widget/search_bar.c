#include "tui/widget/search_bar.h"

#include "base/unicode.h"
#include "tui/draw.h"

#include <string.h>

// clang-format off
const Binding search_bindings[] = {
    {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "go to the match",
     "Leave the cursor on the match"},
    {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "End the search"},
    {0},
};
// clang-format on

void search_bar_open(SearchBar *bar, Arena *arena)
{
    text_input_reset(&bar->input, arena, "");
    bar->active = true;
}

bool search_bar_handle(SearchBar *bar, Input input)
{
    size_t changes = bar->input.changes;
    bar->active = input.action != ACTION_OPEN && input.action != ACTION_BACK;
    text_input_handle(&bar->input,
                      input.action == ACTION_BACK ? (Input){.action = ACTION_CLEAR} : input);
    return bar->input.changes != changes;
}

/* -1 if none matches. */
static int best_match(Arena *arena, TextList names, const char *wanted)
{
    int within = -1;
    for (int i = 0; i < (int)names.count; i++) {
        const char *name = unicode_fold(arena, names.items[i]);
        if (text_starts_with(name, wanted)) {
            return i;
        }
        if (within < 0 && strstr(name, wanted)) {
            within = i;
        }
    }
    return within;
}

void search_bar_jump(Ui *ui, SearchBar *bar, Input input, TextList names, ListCursor *cursor)
{
    Arena *arena = ui->work->arena;
    bool changed = search_bar_handle(bar, input);
    const char *wanted = unicode_fold(arena, text_input_text(&bar->input));
    if (!changed || !*wanted) {
        return;
    }
    int match = best_match(arena, names, wanted);
    if (match < 0) {
        ui_say(ui, TONE_NOTICE, "Nothing matches.");
    } else {
        cursor->selected = match;
    }
}

void search_bar_draw(Ui *ui, const SearchBar *bar, Area row)
{
    Area rest = draw_run(ui, row, "Search: ", TONE_NOTICE);
    if (bar->active) {
        text_input_draw(ui, &bar->input, rest, TONE_STRONG);
    } else {
        draw_text(ui, rest, text_input_text(&bar->input), TONE_PLAIN);
    }
}

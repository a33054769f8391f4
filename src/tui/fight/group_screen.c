/* The fights that are going on, and the encounter groups that one could start against. */
#include "tui/fight/fight_section.h"

#include "model/world/fights.h"
#include "rules/rating.h"
#include "tui/fight/lineup_dialog.h"
#include "tui/frame.h"
#include "tui/week/award_screen.h"
#include "tui/week/encounter_screen.h"
#include "tui/week/loot_screen.h"
#include "tui/widget/list_cursor.h"

#include <inttypes.h>

enum {
    ACTION_AWARD = ACTION_OWN,
    ACTION_SIMULATE,
    ACTION_LOOT,
    ACTION_GENERATE,
};

typedef struct {
    FightPlace *place;
    Arena *arena; /* emptied by each reload */
    ValueList fights;
    IdleGroups groups; /* their rows follow those of the fights */
    RatingScale scale;
    ListCursor cursor;
} GroupScreen;

static const Column columns[] = {{"Group", true, 7},
                                 {"Place", false, 0},
                                 {"CR", true, 3},
                                 {"Difficulty", false, 12},
                                 {"Foes", false, 0}};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_OPEN, {PRESS_ENTER}, true, "Enter", "fight",
         "Start a fight against the group, or go back to one that is going on"},
        {ACTION_SIMULATE, {'s'}, true, "s", "simulate",
         "Play the group's fight out many times, and say how it goes"},
        {ACTION_GENERATE, {'g'}, false, "g", "generate", "Generate an encounter for the party"},
        {ACTION_AWARD, {'x'}, false, "x", "award XP",
         "Share out the XP of groups and of the story"},
        {ACTION_LOOT, {'L'}, false, "L", "loot", "Loot the fallen, or a location"},
        UNDO_BINDING("undo"),
        REDO_BINDING(NULL),
        HELP_BINDING("help"),
        QUIT_BINDING("quit"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static size_t row_count(const GroupScreen *screen)
{
    return screen->fights.count + screen->groups.count;
}

/* NULL for the row of a fight. */
static const IdleGroup *group_at(const GroupScreen *screen, int row)
{
    int index = row - (int)screen->fights.count;
    return index >= 0 && index < (int)screen->groups.count ? &screen->groups.items[index] : NULL;
}

static void show_fight(Ui *ui, const GroupScreen *screen, int64_t fight)
{
    *screen->place = (FightPlace){.fight = fight};
    ui_close(ui);
}

static void reload(Ui *ui, void *state)
{
    GroupScreen *screen = state;
    arena_reset(screen->arena);
    screen->fights = (ValueList){0};
    screen->groups = (IdleGroups){0};
    Work work = ui_work_in(ui, screen->arena);
    ui_check(ui, db_begin_read(&work) && fights_list(&work, &screen->fights) &&

                     idle_groups_list(&work, &screen->groups) &&
                     encounter_scale(&work, &screen->scale));
    db_rollback(work.db);
    screen->place->browsing &= screen->fights.count > 0;
    if (screen->fights.count > 0 && !screen->place->browsing) {
        show_fight(ui, screen, screen->fights.items[screen->fights.count - 1].number);
    }
}

static const char *foes_of(Ui *ui, const IdleGroup *group)
{
    const char *foes = "";
    ui_check(ui, group_foes_text(ui->work, group->number, &foes));
    return foes;
}

static void draw_group(Ui *ui, const GroupScreen *screen, const IdleGroup *group, Area row,
                       Style selection)
{
    Arena *arena = ui->work->arena;
    int64_t xp = 0;
    ui_check(ui, encounter_xp(ui->work, group->number, &xp));
    EncounterRating rating = encounter_rate(screen->scale, xp);
    const char *mark = group->is_at_hand ? "here " : "";
    const char *cells[] = {text_format(arena, "%s%" PRId64, mark, group->number), group->place,
                           rating_format(arena, rating.cr), rating.difficulty, foes_of(ui, group)};
    draw_cells(ui, row, columns, COUNT_OF(columns), cells,
               tone_of_word(rating.difficulty) | selection);
}

static const char *note_of(Ui *ui, const GroupScreen *screen)
{
    const IdleGroup *group = group_at(screen, screen->cursor.selected);
    if (!group) {
        return NULL;
    }
    return text_format(ui->work->arena, "%s%s.",
                       group->is_at_hand ? "Where the party stands: " : "", foes_of(ui, group));
}

static void draw(Ui *ui, void *state)
{
    GroupScreen *screen = state;
    ListCursor *cursor = &screen->cursor;
    size_t count = row_count(screen);
    Area inside = draw_frame(
        ui, (Frame){"Fight · encounter groups", TONE_BAD, note_of(ui, screen), TONE_CALM});
    if (count == 0) {
        draw_wrapped(ui, inside,
                     "There is nobody to fight. g generates an encounter, and in the bestiary "
                     "p places monsters in a group.",
                     TONE_DIM);
        return;
    }
    draw_header_row(ui, area_row(inside, 0), columns, COUNT_OF(columns));
    Area rows = area_below(inside, 1);
    list_cursor_fit(cursor, count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, count); i++) {
        Area row = list_cursor_row(ui, cursor, rows, i);
        Style selection = i == cursor->selected ? STYLE_REVERSE : 0;
        if (group_at(screen, i)) {
            draw_group(ui, screen, group_at(screen, i), row, selection);
        } else {
            const char *fight = screen->fights.items[i].text;
            draw_text(ui, row, text_format(ui->work->arena, "▶ Going on: the fight %s", fight),
                      TONE_STRONG | selection);
        }
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}

static void handle(Ui *ui, void *state, Input input)
{
    GroupScreen *screen = state;
    if (input.action == ACTION_GENERATE) {
        encounter_screen_open(ui);
        return;
    }
    if (input.action == ACTION_AWARD) {
        award_screen_open(ui);
        return;
    }
    if (input.action == ACTION_LOOT) {
        loot_open(ui);
        return;
    }
    if (row_count(screen) == 0 || list_cursor_handle(&screen->cursor, input, row_count(screen))) {
        return;
    }
    const IdleGroup *group = group_at(screen, screen->cursor.selected);
    int64_t started = 0;
    if (!group && (input.action == ACTION_OPEN || input.action == ACTION_BACK)) {
        show_fight(ui, screen, screen->fights.items[screen->cursor.selected].number);
    } else if (input.action == ACTION_BACK && screen->fights.count > 0) {
        show_fight(ui, screen, screen->fights.items[screen->fights.count - 1].number);
    } else if (group && input.action == ACTION_SIMULATE) {
        lineup_ask_to_simulate(ui, (Lineup){.group = group->number});
    } else if (group && input.action == ACTION_OPEN &&
               lineup_ask_to_start(ui, group->number, &started)) {
        show_fight(ui, screen, started);
    }
}

void group_screen_run(Ui *ui, FightPlace *place)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = reload};
    GroupScreen screen = {.place = place, .arena = arena_new()};
    ui_run(ui, &type, &screen);
    arena_free(screen.arena);
}

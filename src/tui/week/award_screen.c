#include "tui/week/award_screen.h"

#include "game/award.h"
#include "model/creature/party.h"
#include "model/tally.h"
#include "report/view/award_view.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/document_view.h"
#include "tui/widget/list_cursor.h"

#include <inttypes.h>

enum {
    ACTION_TICK = ACTION_OWN,
    ACTION_TICK_OVERCOME,
    ACTION_STORY,
    ACTION_LESS_STORY,
    ACTION_SUM,
    ACTION_REASON,
};

typedef struct {
    Arena *arena;
    Command command; /* as staged */
    ListCursor cursor;

    Arena *listed; /* emptied by each reload */
    DueGroups groups;

    Document preview; /* its arena is emptied by each new plan */
    DocumentView view;
} AwardScreen;

static const Column columns[] = {{"", false, 3},       {"Group", true, 5},
                                 {"Place", false, 0},  {"XP", true, 7},
                                 {"State", false, 11}, {"Foes and traps", false, 0}};

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_TICK, {' ', PRESS_ENTER}, true, "Space", "tick", "Tick the group, or untick it"},
        {ACTION_TICK_OVERCOME, {'o'}, false, "o", "overcome", "Tick all that have been overcome"},
        {ACTION_STORY, {'s'}, false, "s", "story", "Add a story award"},
        {ACTION_LESS_STORY, {'S'}, false, "S", NULL, "Take a story award away"},
        {ACTION_SUM, {'x'}, false, "x", "XP", "Add a sum of XP, to be shared"},
        {ACTION_REASON, {'r'}, false, "r", "reason", "Say what it is for"},
        SAVE_BINDING("award", "Make the award"),
        UNDO_BINDING(NULL),
        REDO_BINDING(NULL),
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "back", "Leave"},
        HELP_BINDING("help"),
        {0},
    };
    // clang-format on
    (void)state;
    return bindings;
}

static bool has_work(const void *state)
{
    const Command *command = &((const AwardScreen *)state)->command;
    return command->groups.count > 0 || command->xp > 0 || command->count > 0;
}

/* Its place among the ticked groups, or their count if it is not one. */
static size_t place_of(ValueList ticked, int64_t group)
{
    size_t place = 0;
    while (place < ticked.count && ticked.items[place].number != group) {
        place++;
    }
    return place;
}

static bool is_ticked(ValueList ticked, int64_t group)
{
    return place_of(ticked, group) < ticked.count;
}

static bool is_overcome(const DueGroup *group)
{
    return group->foes > 0 && group->standing == 0;
}

static bool plan_for_party(Work *work, Command *command, AwardPlan *plan)
{
    return party_load(work, &command->characters) && award_preview(work, command, plan);
}

static void preview(Ui *ui, AwardScreen *screen)
{
    Document *document = &screen->preview;
    arena_reset(document->arena);
    *document = (Document){.arena = document->arena};
    Work work = ui_work_in(ui, document->arena);
    Command command = screen->command;
    AwardPlan plan;
    if (db_begin_read(&work) && plan_for_party(&work, &command, &plan)) {
        view_award(&plan, document);
    } else {
        document_add(document, BLOCK_LINE, text_capitalize(work.arena, work.error->message));
    }
    db_rollback(work.db);
    document_view_refresh(&screen->view);
}

/* A group that has been awarded meanwhile loses its tick. */
static void reload(Ui *ui, void *state)
{
    AwardScreen *screen = state;
    arena_reset(screen->listed);
    Work work = ui_work_in(ui, screen->listed);
    ui_check(ui, due_groups_list(&work, &screen->groups));
    ValueList ticked = screen->command.groups;
    screen->command.groups = (ValueList){0};
    for (size_t i = 0; i < screen->groups.count; i++) {
        int64_t group = screen->groups.items[i].number;
        if (is_ticked(ticked, group)) {
            LIST_PUSH(screen->arena, &screen->command.groups, value_number(group));
        }
    }
    preview(ui, screen);
}

static const char *state_of(Arena *arena, const DueGroup *group)
{
    if (group->standing == group->foes) {
        return NULL;
    }
    return is_overcome(group) ? "overcome"
                              : text_format(arena, "%" PRId64 " standing", group->standing);
}

static void draw_group(Ui *ui, const AwardScreen *screen, int index, Area row)
{
    Arena *arena = ui->work->arena;
    const DueGroup *group = &screen->groups.items[index];
    bool ticked = is_ticked(screen->command.groups, group->number);
    TextList names = {0};
    ui_check(ui, due_group_names(ui->work, group->number, &names));
    const char *cells[] = {ticked ? "[x]" : "[ ]", text_format(arena, "%" PRId64, group->number),
                           group->place,           text_thousands(arena, group->xp),
                           state_of(arena, group), tally_text(arena, names)};
    draw_cells(ui, row, columns, COUNT_OF(columns), cells,
               (ticked ? TONE_GOOD : TONE_PLAIN) |
                   (index == screen->cursor.selected ? STYLE_REVERSE : 0));
}

static void draw_groups(Ui *ui, AwardScreen *screen, Area area)
{
    ListCursor *cursor = &screen->cursor;
    size_t count = screen->groups.count;
    if (count == 0) {
        draw_text(ui, area, "No group has XP left to award.", TONE_DIM);
        return;
    }
    draw_header_row(ui, area_row(area, 0), columns, COUNT_OF(columns));
    Area rows = area_below(area, 1);
    list_cursor_fit(cursor, count, rows.height);
    for (int i = cursor->top; i < list_cursor_end(cursor, count); i++) {
        draw_group(ui, screen, i, list_cursor_row(ui, cursor, rows, i));
    }
    list_cursor_draw_marks(ui, cursor, rows, count);
}

static const char *staged_text(Arena *arena, const Command *command)
{
    TextList parts = {0};
    if (command->groups.count > 0) {
        LIST_PUSH(arena, &parts, text_counted(arena, (int64_t)command->groups.count, "group"));
    }
    if (command->count > 0) {
        LIST_PUSH(arena, &parts, text_counted(arena, command->count, "story award"));
    }
    if (command->xp > 0) {
        LIST_PUSH(arena, &parts, text_format(arena, "%s XP", text_thousands(arena, command->xp)));
    }
    return parts.count > 0 ? text_format(arena, "Staged: %s.", words_joined(arena, parts, " and "))
                           : "Nothing is staged yet.";
}

static void draw(Ui *ui, void *state)
{
    enum {
        LIST_ROWS_LEAST = 4
    };
    AwardScreen *screen = state;
    const char *note = staged_text(ui->work->arena, &screen->command);
    Area inside = draw_frame(ui, (Frame){"Award XP", TONE_GOOD, note, TONE_CALM});
    document_view_fit(&screen->view, inside.width, inside.height);
    Area list = inside;
    list.height = max_int(LIST_ROWS_LEAST, inside.height - (int)screen->view.lines.count - 1);
    draw_groups(ui, screen, list);
    document_view_draw(ui, &screen->view, area_below(inside, list.height + 1));
}

static void tick(AwardScreen *screen, int64_t group)
{
    ValueList *ticked = &screen->command.groups;
    size_t place = place_of(*ticked, group);
    if (place < ticked->count) {
        ticked->items[place] = ticked->items[--ticked->count];
    } else {
        LIST_PUSH(screen->arena, ticked, value_number(group));
    }
}

static void tick_overcome(AwardScreen *screen)
{
    for (size_t i = 0; i < screen->groups.count; i++) {
        const DueGroup *group = &screen->groups.items[i];
        if (is_overcome(group) && !is_ticked(screen->command.groups, group->number)) {
            tick(screen, group->number);
        }
    }
}

static void stage(Ui *ui, AwardScreen *screen, Action action)
{
    Command *command = &screen->command;
    const char *reason = text_or(command->reason, "");
    int xp = 0;
    NumberRange range = {0, (int)command->xp, (int)fields[F_XP].max};
    if (action == ACTION_TICK && (size_t)screen->cursor.selected < screen->groups.count) {
        tick(screen, screen->groups.items[screen->cursor.selected].number);
    } else if (action == ACTION_TICK_OVERCOME) {
        tick_overcome(screen);
    } else if (action == ACTION_STORY || action == ACTION_LESS_STORY) {
        int change = action == ACTION_STORY ? 1 : -1;
        command->count = clamp_int(command->count + change, 0, STORY_AWARDS_MAX);
    } else if (action == ACTION_SUM &&
               dialog_number(ui, "XP", "How much, to be shared?", range, &xp)) {
        command->xp = xp;
    } else if (action == ACTION_REASON &&
               dialog_amend(ui, "Reason", "What is it for?", NULL, &reason)) {
        command->reason = text_trim(screen->arena, reason);
    }
    preview(ui, screen);
}

static void commit(Ui *ui, AwardScreen *screen)
{
    Arena *arena = ui->work->arena;
    Command command = screen->command;
    AwardPlan plan = {0};
    if (!has_work(screen)) {
        ui_say(ui, TONE_NOTICE, "Tick a group, or add a story award or some XP.");
        return;
    }
    bool ok = ui_begin_step(ui) && plan_for_party(ui->work, &command, &plan) &&
              game_apply(ui->game, &command);
    if (!ui_end_step(ui, ok, award_label(arena, &plan))) {
        return;
    }
    TextList risen = {0};
    for (size_t i = 0; i < plan.shares.count; i++) {
        if (plan.shares.items[i].levels_up) {
            LIST_PUSH(arena, &risen, plan.shares.items[i].character.text);
        }
    }
    screen->command = (Command){.type = COMMAND_AWARD};
    ui_say(ui, TONE_GOOD, "Awarded %s XP each. Levelling up: %s.", text_thousands(arena, plan.each),
           text_or(words_joined(arena, risen, " and "), "nobody"));
}

static void handle(Ui *ui, void *state, Input input)
{
    AwardScreen *screen = state;
    if (input.action == ACTION_SAVE) {
        commit(ui, screen);
    } else if (input.action == ACTION_BACK) {
        dialog_leave(ui, has_work(screen) ? "this award" : NULL);
    } else if (input.action >= ACTION_OWN) {
        stage(ui, screen, input.action);
    } else if (screen->groups.count > 0) {
        list_cursor_handle(&screen->cursor, input, screen->groups.count);
    }
}

void award_screen_open(Ui *ui)
{
    static const ScreenType type = {.bindings = bindings_of,
                                    .draw = draw,
                                    .handle = handle,
                                    .refresh = reload,
                                    .has_work = has_work};
    AwardScreen screen = {.arena = arena_new(),
                          .command = {.type = COMMAND_AWARD},
                          .listed = arena_new(),
                          .preview = {.arena = arena_new()}};
    screen.view = document_view_new(&screen.preview);
    ui_run(ui, &type, &screen);
    document_view_free(&screen.view);
    arena_free(screen.preview.arena);
    arena_free(screen.listed);
    arena_free(screen.arena);
}

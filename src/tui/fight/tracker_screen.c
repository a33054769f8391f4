/* The tracker's keys. */
#include "tui/fight/fight_section.h"

#include "tui/fight/actions.h"
#include "tui/fight/board_draw.h"
#include "tui/week/loot_screen.h"

enum {
    ACTION_NEXT_TURN = ACTION_OWN,
    ACTION_DAMAGE,
    ACTION_HEAL,
    ACTION_TEMPORARY_HP,
    ACTION_ATTACK,
    ACTION_ATTACK_OUT_OF_TURN,
    ACTION_USE,
    ACTION_USE_OUT_OF_TURN,
    ACTION_MANEUVER,
    ACTION_PLAY,
    ACTION_ADD_CONDITION,
    ACTION_REMOVE_CONDITION,
    ACTION_INITIATIVE,
    ACTION_DELAY,
    ACTION_READY,
    ACTION_STEP_IN,
    ACTION_MOVE,
    ACTION_CHANGE_ROW,
    ACTION_REINFORCE,
    ACTION_LEAVE,
    ACTION_REVIVE,
    ACTION_EDIT,
    ACTION_ODDS,
    ACTION_SIMULATE,
    ACTION_LOG,
    ACTION_LOOT,
    ACTION_END_FIGHT,
    ACTION_OTHER_FIGHTS,
    ACTION_COUNT,
};

// clang-format off
static const Binding bindings[] = {
    {ACTION_NEXT_TURN, {'n', ' '}, false, "n", "next", "The next turn; also Space"},
    {ACTION_DAMAGE, {'d'}, true, "d", "damage", "Damage the selected one: 12, 2d6+3 or 12 fire"},
    {ACTION_HEAL, {'h'}, true, "h", "heal", "Heal it"},
    {ACTION_TEMPORARY_HP, {'t'}, true, "t", NULL, "Give it temporary hit points"},
    {ACTION_ATTACK, {'a'}, false, "a", "attack",
     "Whoever has the turn attacks, with the table's rolls or the engine's"},
    {ACTION_USE, {'u'}, false, "u", "use", "Whoever has the turn uses an ability"},
    {ACTION_MANEUVER, {'M'}, false, "M", NULL,
     "Whoever has the turn grapples, trips, taunts and so on"},
    {ACTION_PLAY, {'p'}, false, "p", "play", "Let the engine play the turn"},
    {ACTION_ATTACK_OUT_OF_TURN, {'A'}, true, "A", NULL, "The selected one attacks, out of turn"},
    {ACTION_USE_OUT_OF_TURN, {'U'}, true, "U", NULL, "It uses an ability, out of turn"},
    {ACTION_ADD_CONDITION, {'c'}, true, "c", "cond.",
     "Give it a condition, perhaps for some rounds"},
    {ACTION_REMOVE_CONDITION, {'C'}, true, "C", NULL, "Remove a condition from it"},
    UNDO_BINDING("undo"),
    REDO_BINDING(NULL),
    {ACTION_INITIATIVE, {'i'}, false, "i", "initiative", "Type the table's initiative rolls"},
    {ACTION_DELAY, {'w'}, false, "w", "delay", "Whoever has the turn delays"},
    {ACTION_READY, {'r'}, false, "r", "ready", "Whoever has the turn readies an action"},
    {ACTION_STEP_IN, {'N'}, true, "N", "act now", "One who has delayed or readied acts now"},
    {ACTION_MOVE, {'m'}, true, "m", "move", "Move the selected one toward the foe, or away"},
    {ACTION_CHANGE_ROW, {'b'}, true, "b", NULL, "Put it in the back row, or in the front again"},
    {ACTION_REINFORCE, {'+'}, false, "+", "join", "Bring in monsters, a character or a group"},
    {ACTION_LEAVE, {'x'}, true, "x", NULL, "The selected one leaves the fight"},
    {ACTION_REVIVE, {'R'}, true, "R", NULL, "Revive it"},
    {ACTION_OPEN, {PRESS_ENTER, 'v'}, true, "Enter", NULL, "Its whole stat block; also v"},
    {ACTION_EDIT, {'e'}, true, "e", NULL, "Open its form"},
    {ACTION_ODDS, {'o'}, false, "o", NULL, "The odds of one swing by whoever has the turn"},
    {ACTION_SIMULATE, {'s'}, false, "s", NULL, "Simulate a fight between those who are left"},
    {ACTION_LOG, {'l'}, false, "l", "log", "The whole log"},
    {ACTION_LOOT, {'L'}, false, "L", NULL, "Loot the fallen"},
    {ACTION_OTHER_FIGHTS, {'f'}, false, "f", NULL, "Go to another fight, or start one"},
    {ACTION_END_FIGHT, {'E'}, false, "E", "end", "End the fight, asking first"},
    HELP_BINDING("help"),
    {ACTION_QUIT, {'q'}, false, "q", NULL, "Quit; the fight stays in the file"},
    {0},
};
// clang-format on

static const struct {
    FightAction *act;
    bool is_of_the_turn; /* and not of the selected fighter */
} actions[ACTION_COUNT] = {
    [ACTION_NEXT_TURN] = {act_next, true},
    [ACTION_DAMAGE] = {act_damage, false},
    [ACTION_HEAL] = {act_heal, false},
    [ACTION_TEMPORARY_HP] = {act_give_temporary_hp, false},
    [ACTION_ATTACK] = {act_attack, true},
    [ACTION_ATTACK_OUT_OF_TURN] = {act_attack, false},
    [ACTION_USE] = {act_use_ability, true},
    [ACTION_USE_OUT_OF_TURN] = {act_use_ability, false},
    [ACTION_MANEUVER] = {act_maneuver, true},
    [ACTION_PLAY] = {act_play, true},
    [ACTION_ADD_CONDITION] = {act_add_condition, false},
    [ACTION_REMOVE_CONDITION] = {act_remove_condition, false},
    [ACTION_INITIATIVE] = {act_set_initiative, true},
    [ACTION_DELAY] = {act_delay, true},
    [ACTION_READY] = {act_ready, true},
    [ACTION_STEP_IN] = {act_step_in, false},
    [ACTION_MOVE] = {act_move, false},
    [ACTION_CHANGE_ROW] = {act_change_row, false},
    [ACTION_REINFORCE] = {act_reinforce, true},
    [ACTION_LEAVE] = {act_leave, false},
    [ACTION_REVIVE] = {act_revive, false},
    [ACTION_OPEN] = {act_show_stat_block, false},
    [ACTION_EDIT] = {act_open_form, false},
    [ACTION_ODDS] = {act_show_odds, true},
    [ACTION_SIMULATE] = {act_simulate, true},
    [ACTION_LOG] = {act_show_log, true},
};

typedef struct {
    FightPlace *place;
    Board board;
} TrackerScreen;

static const Binding *bindings_of(const void *state)
{
    (void)state;
    return bindings;
}

static void show_groups(Ui *ui, const TrackerScreen *screen, bool browsing)
{
    *screen->place = (FightPlace){.browsing = browsing};
    ui_close(ui);
}

static void handle(Ui *ui, void *state, Input input)
{
    TrackerScreen *screen = state;
    Board *board = &screen->board;
    size_t count = board->tracker.rows.count;
    if (input.action == ACTION_OTHER_FIGHTS) {
        show_groups(ui, screen, true);
    } else if (input.action == ACTION_LOOT) {
        loot_open(ui);
    } else if (input.action == ACTION_END_FIGHT) {
        act_end(ui, board, NULL);
    } else if (count > 0 && !list_cursor_handle(&board->cursor, input, count) &&
               actions[input.action].act) {
        bool is_of_the_turn = actions[input.action].is_of_the_turn;
        actions[input.action].act(ui, board,
                                  is_of_the_turn ? board_current(board) : board_selected(board));
    }
}

static void draw(Ui *ui, void *state)
{
    board_draw(ui, &((TrackerScreen *)state)->board);
}

/* After a failure to read the fight, the list must not lead straight back to it. */
static void refresh(Ui *ui, void *state)
{
    TrackerScreen *screen = state;
    bool is_going_on = false;
    bool ok = ui_check(ui, board_reload(ui->work, &screen->board, &is_going_on));
    if (!ok || !is_going_on) {
        show_groups(ui, screen, !ok);
    }
}

void tracker_screen_run(Ui *ui, FightPlace *place)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = refresh};
    TrackerScreen screen = {place, {.arena = arena_new(), .fight = place->fight}};
    ui_run(ui, &type, &screen);
    arena_free(screen.board.arena);
}

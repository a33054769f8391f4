/* Attacks and abilities, which the engine resolves. */
#include "tui/fight/actions.h"

#include "report/view/power_view.h"
#include "tui/fight/ability_dialog.h"
#include "tui/widget/picker.h"

/* The questions for the table's rolls come first. */
enum {
    ASK_WEAPON = ROLLS_COUNT,
    ASK_SINGLE,
    ASK_FLANKING,
    ASK_BONUS,
    ASK_COUNT,
};

typedef struct {
    const char *name; /* NULL leaves the choice to the engine */
    bool ranged;
} WeaponChoice;

typedef struct {
    Deed deed;
    LIST(WeaponChoice) weapons; /* one for each choice of the question */
} Onslaught;

static void offer_weapon(Arena *arena, const Attack *attack, Line line, Question *question,
                         Onslaught *onslaught)
{
    bool ranged = line == LINE_RANGED;
    /* The engine knows a weapon by its name, so a second of that name could not be chosen. */
    for (size_t i = 0; i < onslaught->weapons.count; i++) {
        WeaponChoice known = onslaught->weapons.items[i];
        if (known.ranged == ranged && text_equal(known.name, attack->name)) {
            return;
        }
    }
    LIST_PUSH(arena, &onslaught->weapons, (WeaponChoice){attack->name, ranged});
    LIST_PUSH(arena, &question->choices,
              text_format(arena, "%s %s%s", attack->name,
                          text_or(attack_bonuses_format(arena, attack), ""),
                          ranged ? ", ranged" : ""));
}

static Question weapon_question(Arena *arena, const Character *character, Onslaught *onslaught)
{
    Question question = {.label = "Weapon", .hint = "The rest of its routine follows it."};
    LIST_PUSH(arena, &question.choices, "melee in reach, else ranged");
    LIST_PUSH(arena, &onslaught->weapons, (WeaponChoice){0});
    for (Line line = 0; line < LINE_COUNT; line++) {
        RoutineList routines = character->sheet.lines[line].routines;
        for (size_t i = 0; i < routines.count; i++) {
            for (size_t j = 0; j < routines.items[i].count; j++) {
                offer_weapon(arena, &routines.items[i].items[j], line, &question, onslaught);
            }
        }
    }
    return question;
}

static bool attack(Ui *ui, const Question *questions, void *context)
{
    const Onslaught *onslaught = context;
    Deed deed = onslaught->deed;
    WeaponChoice weapon = onslaught->weapons.items[questions[ASK_WEAPON].chosen];
    deed.text = weapon.name;
    deed.ranged = weapon.ranged;
    deed.single = questions[ASK_SINGLE].chosen;
    deed.flanking = questions[ASK_FLANKING].chosen;
    for (Rolls rolls = 0; rolls < ROLLS_COUNT; rolls++) {
        if (!rolls_read(ui->work, &questions[rolls], rolls, &deed.table)) {
            return false;
        }
    }
    return question_number(ui->work, &questions[ASK_BONUS], -BONUS_MAX, BONUS_MAX, &deed.number) &&
           deed_run(ui, &deed);
}

void act_attack(Ui *ui, const Board *board, const TrackerRow *who)
{
    Arena *arena = ui->work->arena;
    Character *character = NULL;
    const TrackerRow *target = NULL;
    if (!ui_check(ui, character_load_derived(ui->work, who->id, &character)) ||
        !board_pick_target(ui, board, who, text_format(arena, "%s attacks", who->name), true,
                           &target)) {
        return;
    }
    Onslaught onslaught = {.deed = deed_by(DEED_ATTACK, board, who)};
    onslaught.deed.target = target->id;
    Question questions[ASK_COUNT] = {
        [ASK_WEAPON] = weapon_question(arena, character, &onslaught),
        [ASK_SINGLE] = question_yes_or_no(arena, "One swing", "Otherwise it is a full attack."),
        [ASK_FLANKING] = question_yes_or_no(arena, "Flanking", NULL),
        [ASK_BONUS] = {.label = "Bonus", .usual = "none", .hint = "Added to each attack roll."},
    };
    for (Rolls rolls = 0; rolls < ROLLS_COUNT; rolls++) {
        questions[rolls] = rolls_questions[rolls];
    }
    questions[ASK_SINGLE].chosen = who != board_current(board);
    questionnaire_run(
        ui, &(Questionnaire){.title = text_format(arena, "%s attacks %s", who->name, target->name),
                             .questions = questions,
                             .count = ASK_COUNT,
                             .accept = attack,
                             .context = &onslaught});
}

/* Those that ride on a weapon's hit come with an attack, and are not offered. */
static bool pick_power(Ui *ui, const TrackerRow *who, const Power **power)
{
    static const Column columns[] = {
        {"Ability", false, 22}, {"From", false, 10}, {"Left", true, 7}, {"Does", false, 0}};
    Arena *arena = ui->work->arena;
    Character *character = NULL;
    PowerRows rows = {0};
    if (!ui_check(ui, character_load_derived(ui->work, who->id, &character) &&
                          power_rows_load(ui->work, character, &rows))) {
        return false;
    }
    PickerTable table = {.title = text_format(arena, "%s uses", who->name),
                         .columns = columns,
                         .column_count = COUNT_OF(columns)};
    LIST(const Power *) listed = {0};
    for (size_t i = 0; i < rows.count; i++) {
        const PowerRow *row = &rows.items[i];
        if (!ability_rides(row->power.ability)) {
            LIST_PUSH(arena, &listed, &row->power);
            LIST_PUSH(arena, &table.rows,
                      (PickerRow){.cells = {row->power.ability->name, row->power.source,
                                            power_row_supply(arena, row), row->summary},
                                  .note = row->summary});
        }
    }
    size_t chosen = 0;
    if (listed.count == 0) {
        ui_say(ui, TONE_NOTICE, "%s has no ability to use.", who->name);
        return false;
    }
    bool picked = picker_choose_row(ui, &table, &chosen);
    *power = listed.items[chosen];
    return picked;
}

void act_use_ability(Ui *ui, const Board *board, const TrackerRow *who)
{
    const Power *power = NULL;
    const TrackerRow *target = who;
    if (!pick_power(ui, who, &power)) {
        return;
    }
    const AbilityRule *ability = power->ability;
    const char *title = text_format(ui->work->arena, "%s uses %s on", who->name, ability->name);
    if (ability->targets == TARGETS_SELF ||
        board_pick_target(ui, board, who, title, ability->targets == TARGETS_FOES, &target)) {
        Deed deed = deed_by(DEED_USE, board, who);
        deed.target = target->id;
        ability_ask_to_use(ui, power, deed, false);
    }
}

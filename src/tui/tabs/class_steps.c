#include "tui/tabs/class_steps.h"

#include "game/levelling.h"
#include "model/field_value.h"
#include "tui/form/stage.h"
#include "tui/widget/dialog.h"
#include "tui/widget/record_picker.h"

enum {
    CHOICE_AVERAGE = 1,
    CHOICE_ROLL,
    CHOICE_TYPE,
    CHOICE_HIT_POINTS,
    CHOICE_SKILL_RANKS,
};

static bool choose(Ui *ui, const char *title, const Value *choices, size_t count, int64_t *choice)
{
    ValueList options = {0};
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(ui->work->arena, &options, choices[i]);
    }
    Value chosen = value_null();
    bool answered = picker_choose(ui, title, options, "", &chosen);
    *choice = chosen.number;
    return answered;
}

/* What `count` of the class's dice come to, or 0 for the average. A full die is not rolled. */
static bool ask_hit_dice(Ui *ui, const ClassRule *rule, int count, bool first_is_full,
                         int64_t *total)
{
    Arena *arena = ui->work->arena;
    Dice dice = {.count = count - first_is_full, .sides = rule->hit_die};
    int full = first_is_full ? dice.sides : 0;
    *total = 0;
    if (dice.count == 0) {
        return true;
    }
    const char *named = dice_format(arena, dice);
    const Value choices[] = {
        value_reference(CHOICE_AVERAGE,
                        text_format(arena, "Average: %g", dice.count * (dice.sides + 1) / 2.0)),
        value_reference(CHOICE_ROLL, text_format(arena, "Roll %s now", named)),
        value_reference(CHOICE_TYPE, "Type what was rolled at the table"),
    };
    const char *title = text_format(arena, "Hit points: %s%s", named,
                                    first_is_full ? ", and a full first die" : "");
    int64_t choice = 0;
    int rolled = 0;
    NumberRange possible = {dice.count, dice.count * (dice.sides + 1) / 2, dice.count * dice.sides};
    if (!choose(ui, title, choices, COUNT_OF(choices), &choice) ||
        (choice == CHOICE_TYPE &&
         !dialog_number(ui, title, "What was rolled, without Con?", possible, &rolled))) {
        return false;
    }
    if (choice != CHOICE_AVERAGE) {
        *total = full + (choice == CHOICE_ROLL ? dice_roll(dice, &ui->game->random) : rolled);
    }
    return true;
}

static bool ask_favored_bonus(Ui *ui, int levels, int *hit_points)
{
    Arena *arena = ui->work->arena;
    const Value choices[] = {
        value_reference(CHOICE_HIT_POINTS,
                        text_format(arena, "+%s", text_counted(arena, levels, "hit point"))),
        value_reference(CHOICE_SKILL_RANKS,
                        text_format(arena, "+%s", text_counted(arena, levels, "skill rank"))),
    };
    int64_t choice = 0;
    bool answered = choose(ui, "The favored class gives", choices, COUNT_OF(choices), &choice);
    *hit_points = choice == CHOICE_HIT_POINTS ? levels : 0;
    return answered;
}

static Handle stage_levels(Ui *ui, Draft *draft, const ClassLevels *levels, int count)
{
    const Creature *creature = &draft->plan.planned.character->creature;
    Step step = {.type = STEP_LEVEL_UP, .subject = levels->rule->id, .quantity = count};
    bool starts_full = levels->level == 0 && class_starts_full(creature, levels->rule);
    /* Past the last level there is nothing to ask: the rules refuse the step. */
    bool known = levels->level >= LEVEL_MAX ||
                 (ask_hit_dice(ui, levels->rule, count, starts_full, &step.target) &&
                  (!levels->favored || ask_favored_bonus(ui, count, &step.favored_hp)));
    return known ? stage(ui, draft, step) : 0;
}

Handle stage_level_up(Ui *ui, Draft *draft, const ClassLevels *levels)
{
    return stage_levels(ui, draft, levels, 1);
}

static PickerRow describe_class(Arena *arena, const void *context, const Record *class)
{
    (void)context;
    Buffer saves = {.arena = arena};
    for (FieldId save = F_FORT_RATE; save <= F_WILL_RATE; save++) {
        if (text_equal(record_text(class, save), "good")) {
            buffer_separate(&saves, ", ");
            buffer_add(&saves, fields[save].label);
        }
    }
    return (PickerRow){.cells = {record_name(class),
                                 text_format(arena, "d%d", record_int(class, F_HIT_DIE)),
                                 text_replace(arena, record_text(class, F_BAB_RATE), "_", " "),
                                 saves.bytes, record_flag(class, F_NPC) ? "NPC" : "PC"},
                       .note = record_text(class, F_SHORT_DESC)};
}

Handle stage_new_class(Ui *ui, Draft *draft)
{
    static const Column columns[] = {{"Class", false, 0},
                                     {"Die", true, 4},
                                     {"BAB", false, 13},
                                     {"Good saves", false, 15},
                                     {"For", false, 3}};
    Listing listings[] = {{.kind = KIND_CLASS, .condition = "NOT t.npc"},
                          {.kind = KIND_CLASS, .condition = "t.npc"}};
    RecordPicker picker = {.title = "Add a class",
                           .listings = listings,
                           .listing_count = COUNT_OF(listings),
                           .columns = columns,
                           .column_count = COUNT_OF(columns),
                           .describe = describe_class};
    Picked picked;
    if (!record_picker_run(ui, &picker, "", 0, &picked)) {
        return 0;
    }
    const ClassLevels *own = levelling_find(draft->plan.planned.character, picked.record->id);
    ClassRule rule = {.id = picked.record->id,
                      .npc = record_flag(picked.record, F_NPC),
                      .hit_die = record_int(picked.record, F_HIT_DIE)};
    ClassLevels levels = own ? *own : (ClassLevels){.rule = &rule};
    const char *title = text_format(ui->work->arena, "Levels of %s", record_name(picked.record));
    int count = 1;
    return dialog_quantity(ui, title, 1, max_int(1, LEVEL_MAX - levels.level), &count)
               ? stage_levels(ui, draft, &levels, count)
               : 0;
}

Handle stage_hit_dice(Ui *ui, Draft *draft, const ClassLevels *levels)
{
    Step step = {.type = STEP_HIT_DICE, .subject = levels->rule->id};
    bool starts_full = class_starts_full(&draft->plan.planned.character->creature, levels->rule);
    if (starts_full && levels->level == 1 && levels->hit_points == 0) {
        ui_say(ui, TONE_NOTICE, "Its only die is full, so there is nothing to roll.");
        return 0;
    }
    return ask_hit_dice(ui, levels->rule, levels->level, starts_full, &step.target)
               ? stage(ui, draft, step)
               : 0;
}

Handle stage_favor(Ui *ui, Draft *draft, const ClassLevels *levels)
{
    Step step = {.type = STEP_FAVOR, .subject = levels->rule->id, .target = !levels->favored};
    return levels->favored || ask_favored_bonus(ui, levels->level, &step.favored_hp)
               ? stage(ui, draft, step)
               : 0;
}

#include "game/levelling.h"

#include "model/creature/class_list.h"

#include <inttypes.h>

typedef struct {
    Work *work;
    const Character *character;
    const Step *step;
    Outcome *outcome;
    ClassList classes; /* a copy, which the step changes */
    ClassLevels *levels;
    int favored_hp;
} Play;

const ClassLevels *levelling_find(const Character *character, int64_t class_id)
{
    const ClassList *classes = &character->creature.classes;
    for (size_t i = 0; i < classes->count; i++) {
        if (classes->items[i].rule->id == class_id) {
            return &classes->items[i];
        }
    }
    return NULL;
}

int levelling_hit_points(const Character *character, const ClassLevels *levels)
{
    if (levels->hit_points > 0 || levels->level == 0) {
        return levels->hit_points;
    }
    int sides = levels->rule->hit_die;
    int full = class_starts_full(&character->creature, levels->rule) ? 1 : 0;
    return full * sides + (levels->level - full) * (sides + 1) / 2;
}

static bool check_roll(const Play *play, int dice)
{
    int64_t roll = play->step->target;
    int sides = play->levels->rule->hit_die;
    return roll == 0 || (roll >= dice && roll <= (int64_t)dice * sides) ||
           FAIL(play->work->error, "%dd%d cannot roll %" PRId64, dice, sides, roll);
}

static const char *roll_words(const Play *play)
{
    return play->step->target ? text_format(play->work->arena, "rolled %d", (int)play->step->target)
                              : "average";
}

/* Rolled totals that meet an average level follow it by the average. */
static void change_level(Play *play, int gained)
{
    ClassLevels before = *play->levels;
    play->levels->level += gained;
    class_levels_follow(play->levels, &before);
}

static bool play_level_up(Play *play)
{
    Arena *arena = play->work->arena;
    ClassLevels *levels = play->levels;
    int gained = max_int(1, play->step->quantity);
    int before = levelling_hit_points(play->character, levels);
    if (gained > LEVEL_MAX - levels->level) {
        return FAIL(play->work->error, "a class has at most %d levels", LEVEL_MAX);
    }
    if (!check_roll(play, gained)) {
        return false;
    }
    change_level(play, gained);
    if (play->step->target) {
        levels->hit_points = before + (int)play->step->target;
    }
    play->favored_hp += play->step->favored_hp;
    play->outcome->note = text_format(arena, "level %d, %s", levels->level, roll_words(play));
    int bonus = play->step->favored_hp;
    const char *favored = bonus ? text_format(arena, ", %+d hp as favored", bonus) : "";
    play->outcome->text =
        text_format(arena, "raise %s to %s%s", levels->rule->name, play->outcome->note, favored);
    return true;
}

static bool play_level_down(Play *play)
{
    Arena *arena = play->work->arena;
    ClassLevels *levels = play->levels;
    int lost = play->step->quantity ? min_int(play->step->quantity, levels->level) : levels->level;
    change_level(play, -lost);
    bool remains = levels->level > 0;
    play->outcome->note = remains ? text_format(arena, "down to %d", levels->level) : "drop";
    play->outcome->text =
        remains ? text_format(arena, "lower %s to level %d", levels->rule->name, levels->level)
                : text_format(arena, "drop the class %s", levels->rule->name);
    return true;
}

static bool play_hit_dice(Play *play)
{
    if (!check_roll(play, play->levels->level)) {
        return false;
    }
    play->levels->hit_points = (int)play->step->target;
    play->outcome->note = roll_words(play);
    play->outcome->text = text_format(play->work->arena, "set %s's hit dice: %s",
                                      play->levels->rule->name, roll_words(play));
    return true;
}

/* One favored class too many pushes out another. */
static bool play_favor(Play *play)
{
    ClassLevels *chosen = play->levels;
    chosen->favored = play->step->target != 0;
    int room = play->character->sheet.favored_classes_allowed - chosen->favored;
    for (size_t i = 0; i < play->classes.count; i++) {
        ClassLevels *other = &play->classes.items[i];
        if (other != chosen && other->favored && room-- <= 0) {
            other->favored = false;
            play->outcome->displaced = other->rule->id;
        }
    }
    if (chosen->favored) {
        int of_others = class_levels_favored(play->classes) - chosen->level;
        play->favored_hp = min_int(play->favored_hp, of_others) + play->step->favored_hp;
    }
    play->outcome->note = chosen->favored ? "favor" : "stop favoring";
    play->outcome->text =
        text_format(play->work->arena, "%s %s", play->outcome->note, chosen->rule->name);
    return true;
}

static bool take_hold(Play *play)
{
    Work *work = play->work;
    const ClassRule *rule = rulebook_class(work->rules, play->step->subject);
    if (!rule) {
        return FAIL(work->error, "the class no longer exists");
    }
    const ClassList *own = &play->character->creature.classes;
    size_t index = own->count;
    for (size_t i = 0; i < own->count; i++) {
        LIST_PUSH(work->arena, &play->classes, own->items[i]);
        index = own->items[i].rule == rule ? i : index;
    }
    if (index == own->count && play->step->type != STEP_LEVEL_UP) {
        return FAIL(work->error, "%s has no levels in %s", record_name(play->character->record),
                    rule->name);
    }
    if (index == own->count) {
        LIST_PUSH(work->arena, &play->classes, (ClassLevels){.rule = rule});
    }
    play->levels = &play->classes.items[index];
    return true;
}

/* Hit points that were taken for favored levels go when those levels do. */
static int favored_hp_left(const Play *play)
{
    int now = class_levels_favored(play->classes);
    bool lost_some = now < class_levels_favored(play->character->creature.classes);
    return min_int(play->favored_hp, lost_some ? now : class_levels_total(play->classes));
}

bool levelling_play(Work *work, Character *character, const Step *step, Outcome *outcome)
{
    static bool (*const players[STEP_TYPE_COUNT])(Play *) = {
        [STEP_LEVEL_UP] = play_level_up,
        [STEP_LEVEL_DOWN] = play_level_down,
        [STEP_HIT_DICE] = play_hit_dice,
        [STEP_FAVOR] = play_favor,
    };
    Play play = {.work = work,
                 .character = character,
                 .step = step,
                 .outcome = outcome,
                 .favored_hp = record_int(character->record, F_FAVORED_HP)};
    if (!take_hold(&play) || !players[step->type](&play)) {
        return false;
    }
    record_put(character->record, F_FAVORED_HP, value_number(favored_hp_left(&play)));
    class_list_put(work->arena, character->record, play.classes);
    character_derive(work->arena, work->rules, character);
    outcome->subject = step->subject;
    return true;
}

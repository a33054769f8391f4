#include "rules/fight/power.h"

static Dice given_or(Dice given, const Formula *formula, Wielder wielder)
{
    return dice_given(given) ? given : formula_dice(formula, wielder.level, wielder.scores);
}

static Power power_alone(const Grant *grant, Wielder wielder)
{
    const AbilityRule *ability = grant->ability;
    wielder.level = max_int(1, grant->level ? grant->level : wielder.level);
    int modifier = score_modifier(wielder.scores[ability->score]);
    if (ability->score == CON && !wielder.scores[CON].present) {
        modifier = score_modifier(wielder.scores[CHA]);
    }
    int might = ability->spell_level == NOT_A_SPELL ? wielder.level / 2 : ability->spell_level;
    int fixed_dc = grant->dc ? grant->dc : ability->dc;
    return (Power){
        .ability = ability,
        .level = wielder.level,
        .dc = fixed_dc ? fixed_dc : 10 + might + modifier,
        .modifier = modifier,
        .damage = given_or(grant->damage, &ability->damage, wielder),
        .harm = grant->has_harm ? grant->harm : ability->harm,
        .rounds = given_or(grant->rounds, &ability->aura.rounds, wielder),
        .cooldown = given_or(grant->cooldown, &ability->cooldown, wielder),
        .growth = formula_dice(&ability->aura.growth, wielder.level, wielder.scores).modifier,
        .area = grant->area.size_ft ? grant->area : ability->area,
        .has_attack_bonus = grant->has_attack_bonus || ability->has_attack_bonus,
        .attack_bonus = grant->has_attack_bonus ? grant->attack_bonus : ability->attack_bonus,
        .pool = NO_POOL,
    };
}

Power power_of(Arena *arena, const Grant *grant, Wielder wielder)
{
    Power power = power_alone(grant, wielder);
    /* What is inflicted inflicts nothing more, so that two abilities cannot call each other. */
    if (grant->ability->inflicts) {
        Power *inflicted = ARENA_NEW(arena, Power);
        *inflicted = power_alone(
            &(Grant){.ability = grant->ability->inflicts, .level = power.level}, wielder);
        inflicted->dc = inflicted->ability->dc ? inflicted->dc : power.dc;
        power.inflicts = inflicted;
    }
    return power;
}

static void say_damage(Buffer *text, const Power *power)
{
    const char *dice = dice_format(text->arena, power->damage);
    buffer_separate(text, ", ");
    if (power->harm == HARM_HEALING) {
        buffer_format(text, "heals %s", dice);
    } else if (power->harm == HARM_TEMPORARY) {
        buffer_format(text, "%s temporary hp", dice);
    } else {
        buffer_format(text, "%s %s", dice, harm_names[power->harm]);
    }
    buffer_add(text, power->ability->aura.repeats ? " a round" : "");
}

static void say_aura(Buffer *text, const Power *power)
{
    const Aura *aura = &power->ability->aura;
    if (aura->bonuses.count > 0) {
        buffer_separate(text, ", ");
        buffer_add(text, bonuses_format(text->arena, aura->bonuses, power->growth));
    }
    if (aura->condition != CONDITION_NONE && aura->condition != CONDITION_BLEED) {
        buffer_separate(text, ", ");
        buffer_add(text, condition_names[aura->condition]);
    }
    if (aura->concealment > 0) {
        buffer_separate(text, ", ");
        buffer_format(text, "%d%% concealment", aura->concealment);
    }
    if (aura->sustained) {
        buffer_add(text, " while kept up");
    } else if (ability_lingers(power->ability) && dice_given(power->rounds)) {
        const char *rounds = dice_format(text->arena, power->rounds);
        buffer_format(text, " for %s round%s", rounds, text_equal(rounds, "1") ? "" : "s");
    }
}

static void say_save(Buffer *text, const Power *power)
{
    static const char *const saves[] = {"Fort", "Ref", "Will"};
    const AbilityRule *ability = power->ability;
    if (ability->save == SAVE_MANEUVER) {
        buffer_separate(text, ", ");
        buffer_add(text, "CMB against CMD");
    } else if (ability->save != SAVE_NONE) {
        buffer_separate(text, ", ");
        buffer_format(text, "%s DC %d%s", saves[ability->save], power->dc,
                      ability->save_halves ? " half" : "");
    }
}

const char *power_summary(Arena *arena, const Power *power)
{
    static const char *const rolls[] = {"", "touch", "attack", "weapon attack", "critical hit"};
    Buffer text = {.arena = arena};
    buffer_add(&text, rolls[power->ability->roll]);
    if (dice_given(power->damage)) {
        say_damage(&text, power);
    }
    say_aura(&text, power);
    if (power->ability->attitude != 0) {
        buffer_separate(&text, ", ");
        buffer_format(&text, "attitude %+d", power->ability->attitude);
    }
    say_save(&text, power);
    if (power->inflicts) {
        buffer_separate(&text, ", ");
        buffer_format(&text, "then %s", text_lower(arena, power->inflicts->ability->name));
    }
    if (power->area.size_ft > 0) {
        buffer_separate(&text, ", ");
        buffer_format(&text, "%d-ft. %s", power->area.size_ft, area_shape_names[power->area.shape]);
    }
    return buffer_text(&text);
}

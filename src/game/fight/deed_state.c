/* The GM's word on a character's state: damage, healing and conditions. */
#include "game/fight/deeds.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "combat/attachments.h"
#include "combat/power_use.h"
#include "rules/name.h"

#include <string.h>

static bool check_alive(const Scene *scene)
{
    return !fighter_is(scene->who, IS_(DEAD)) ||
           FAIL(scene->work->error, "%s is dead; only `revive` changes that",
                fighter_name(scene->who));
}

static int roll_amount(const Scene *scene)
{
    return max_int(0, dice_roll(scene->deed->dice, &scene->fight->random));
}

/* "fire", "str", or what a weapon is: "magic silver slashing". */
static bool read_blow(const Scene *scene, Blow *blow)
{
    const char *text = scene->deed->text;
    const char *at = text;
    blow->qualities = qualities_named(text);
    if (harm_scan(&at, &blow->harm) && scan_end(&at) && !harm_helps(blow->harm)) {
        blow->qualities |= blow->harm == HARM_PHYSICAL ? 0U : QUALITY_MAGIC;
        return true;
    }
    blow->harm = has_word(text, "nonlethal") ? HARM_NONLETHAL : HARM_PHYSICAL;
    return blow->qualities != 0 ||
           FAIL(scene->work->error,
                "\"%s\" is no kind of damage; try fire, cold, nonlethal, str, physical,"
                " or a weapon's qualities such as \"magic slashing\"",
                text);
}

bool deed_damage(Scene *scene)
{
    Wound wound = {.target = scene->who};
    Blow blow = {.amount = roll_amount(scene)};
    if (text_is_empty(scene->deed->text)) {
        wound = (Wound){scene->who, .lethal = blow.amount, .harm = HARM_UNTYPED, .blows = 1};
    } else if (read_blow(scene, &blow)) {
        wound_add(scene->fight, &wound, blow);
    } else {
        return false;
    }
    wound_deal(scene->fight, &wound);
    /* The table rolled the damage, so the table rolls the save. */
    if (is_massive_damage(scene->fight, scene->who, wound.lethal)) {
        scene_tell(scene, "That is massive damage, which calls for a DC %d Fortitude save",
                   MASSIVE_DAMAGE_DC);
    }
    return true;
}

bool deed_heal(Scene *scene)
{
    if (!check_alive(scene)) {
        return false;
    }
    int amount = roll_amount(scene);
    if (scene->deed->temporary) {
        fighter_give_temporary_hp(scene->fight, scene->who, amount);
    } else if (amount > 0) {
        fighter_heal(scene->fight, scene->who, amount);
    } else {
        scene_tell(scene, "%s regains nothing", fighter_name(scene->who));
    }
    return true;
}

bool deed_revive(Scene *scene)
{
    if (!fighter_is(scene->who, OUT_OF_THE_FIGHT)) {
        return FAIL(scene->work->error, "%s is neither dead nor unconscious",
                    fighter_name(scene->who));
    }
    fighter_revive(scene->fight, scene->who);
    return true;
}

typedef struct {
    Condition condition;
    Grant grant; /* if that is CONDITION_NONE */
} Affliction;

/* The only one whose name_key() is this, or starts with it. */
static Condition condition_keyed(Arena *arena, const char *key, bool in_full)
{
    Condition found = CONDITION_NONE;
    int count = 0;
    for (Condition each = 0; each < CONDITION_COUNT; each++) {
        const char *own = name_key(arena, condition_names[each]);
        if (in_full ? text_equal(own, key) : text_starts_with(own, key)) {
            found = each;
            count++;
        }
    }
    return count == 1 ? found : CONDITION_NONE;
}

/* A condition's whole name, then an ability's, then the start of a condition's. */
static bool read_affliction(const Scene *scene, Affliction *it)
{
    Arena *arena = scene->work->arena;
    const Rulebook *rules = scene->work->rules;
    const char *text = scene->deed->text;
    const char *key = name_key(arena, text);
    it->condition = condition_keyed(arena, text_equal(key, "bleeding") ? "bleed" : key, true);
    if (it->condition != CONDITION_NONE ||
        (grant_read(arena, rules, text, &it->grant) && !it->grant.withheld &&
         ability_lingers(it->grant.ability))) {
        return true;
    }
    it->condition = condition_keyed(arena, key, false);
    Suggestion suggestion = suggestion_begin(arena, text);
    for (Condition each = 0; each < CONDITION_COUNT; each++) {
        suggestion_consider(&suggestion, condition_names[each]);
    }
    for (size_t i = 0; i < rules->abilities.count; i++) {
        if (ability_lingers(&rules->abilities.items[i])) {
            suggestion_consider(&suggestion, rules->abilities.items[i].name);
        }
    }
    return it->condition != CONDITION_NONE ||
           FAIL(scene->work->error, "\"%s\" is neither a condition nor an ability that lasts%s",
                text, suggestion_text(&suggestion));
}

static bool attach(Scene *scene, Attachment attachment, int rounds)
{
    return fighter_attach(scene->fight, scene->who, attachment, rounds) ||
           FAIL(scene->work->error, "%s bears too many effects already", fighter_name(scene->who));
}

static bool attach_ability(Scene *scene, Grant grant)
{
    const Score no_scores[ABILITY_COUNT] = {{0}};
    Power power = power_of(scene->work->arena, &grant, (Wielder){1, no_scores});
    int rounds = scene->deed->number;
    if (rounds == 0) {
        rounds = power_is_timed(&power) && !power.ability->aura.sustained
                     ? max_int(1, dice_roll(power.rounds, &scene->fight->random))
                     : ENDLESS;
    }
    return attach(scene, attachment_of_power(&power), rounds);
}

static bool attach_condition(Scene *scene, Condition condition)
{
    Fighter *who = scene->who;
    bool is_stabilized = condition == CONDITION_STABLE;
    if (condition == CONDITION_DYING || condition == CONDITION_DISABLED ||
        (is_stabilized && !fighter_is(who, IS_(DYING)))) {
        return FAIL(scene->work->error, "being %s follows from hit points, and %s has %d",
                    condition_names[condition], fighter_name(who), fighter_hp(who));
    }
    if (condition == CONDITION_DEAD) {
        fighter_slay(scene->fight, who);
        return true;
    }
    int rounds = scene->deed->number && !is_stabilized ? scene->deed->number : ENDLESS;
    if (!attach(scene, attachment_of(condition), rounds)) {
        return false;
    }
    if (condition_rules[condition].threats & who->profile->traits.immune) {
        scene_tell(scene, "By the rules, %s is immune to that", fighter_name(who));
    }
    return true;
}

bool deed_condition(Scene *scene)
{
    Affliction it;
    if (!read_affliction(scene, &it) || !check_alive(scene)) {
        return false;
    }
    return it.condition == CONDITION_NONE ? attach_ability(scene, it.grant)
                                          : attach_condition(scene, it.condition);
}

bool deed_relieve(Scene *scene)
{
    Fighter *who = scene->who;
    Affliction it;
    if (!read_affliction(scene, &it) || !check_alive(scene)) {
        return false;
    }
    if (it.condition == CONDITION_NONE) {
        bool bears = fighter_bears(who, it.grant.ability);
        fighter_dispel(scene->fight, who, it.grant.ability);
        return bears || FAIL(scene->work->error, "%s is not under %s", fighter_name(who),
                             it.grant.ability->name);
    }
    Conditions bit = CONDITION_BIT(it.condition);
    if (who->attached & bit) {
        fighter_shake_off(scene->fight, who, bit);
        return true;
    }
    if (it.condition == CONDITION_FLAT_FOOTED && fighter_has_yet_to_act(who)) {
        who->last_round = scene->fight->round - 1 == NEVER ? 0 : scene->fight->round - 1;
        scene_tell(scene, "%s is no longer flat-footed", fighter_name(who));
        return true;
    }
    return FAIL(scene->work->error,
                fighter_is(who, bit) ? "%s is %s because of its wounds or another condition"
                                     : "%s is not %s",
                fighter_name(who), condition_names[it.condition]);
}

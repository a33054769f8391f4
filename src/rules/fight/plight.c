#include "rules/fight/plight.h"

#include "base/scan.h"

enum {
    SCORE_TOTAL_MAX = 999 /* with every bonus, so that hit points and loads can be counted */
};

Conditions plight_attached(const Plight *plight)
{
    Conditions conditions = 0;
    for (int i = 0; i < plight->attachment_count; i++) {
        conditions |= CONDITION_BIT(plight->attachments[i].condition);
    }
    return conditions & ~CONDITION_BIT(CONDITION_NONE);
}

static int plight_negative_levels(const Plight *plight)
{
    int levels = 0;
    for (int i = 0; i < plight->attachment_count; i++) {
        const Attachment *attachment = &plight->attachments[i];
        levels += attachment->condition == CONDITION_DRAINED ? attachment->stacks : 0;
    }
    return levels;
}

Conditions plight_conditions(const Plight *plight)
{
    /* To be stable is a wound's state, and means nothing to one who is on its feet. */
    Conditions conditions = (plight_attached(plight) & ~IS_(STABLE)) | plight->wounds;
    return conditions & IS_(DEAD) ? 0 : conditions_in_effect(conditions);
}

static void add(BonusList *list, Bonus bonus, Target target, int amount)
{
    if (amount != 0 && list->count < PLIGHT_BONUSES_MAX) {
        bonus.target = target;
        bonus.amount = amount;
        list->items[list->count++] = bonus;
    }
}

static void add_condition(BonusList *list, Condition condition, int times, const BonusType *untyped)
{
    const ConditionRule *rule = &condition_rules[condition];
    Bonus bonus = {.type = untyped, .source = condition_names[condition]};
    add(list, bonus, TARGET_ATTACK, times * rule->attack);
    add(list, bonus, TARGET_MELEE_ATTACK, times * rule->melee_attack);
    add(list, bonus, TARGET_CMB, times * (rule->attack + rule->melee_attack));
    add(list, bonus, TARGET_DAMAGE, times * rule->damage);
    add(list, bonus, TARGET_AC, times * rule->ac);
    for (Target save = TARGET_FORT; save <= TARGET_WILL; save++) {
        add(list, bonus, save, times * rule->saves);
    }
    add(list, bonus, TARGET_SKILL, times * rule->skills);
    add(list, bonus, TARGET_STR, times * rule->str);
    add(list, bonus, TARGET_DEX, times * rule->dex);
    add(list, bonus, TARGET_INITIATIVE, times * rule->initiative);
    add(list, bonus, TARGET_CMD, times * rule->cmd);
    add(list, bonus, TARGET_HP, times * rule->hp);
}

BonusList plight_bonuses(const Plight *plight, const BonusType *untyped, Bonus *room)
{
    BonusList list = {.items = room, .capacity = PLIGHT_BONUSES_MAX};
    for (Conditions left = plight_conditions(plight); left; left &= left - 1) {
        Condition condition = condition_first(left);
        int times = condition == CONDITION_DRAINED ? plight_negative_levels(plight) : 1;
        add_condition(&list, condition, times, untyped);
    }
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        add(&list, (Bonus){.type = untyped, .source = "damage"}, (Target)ability,
            -plight->score_damage[ability]);
    }
    for (int i = 0; i < plight->attachment_count; i++) {
        const Attachment *attachment = &plight->attachments[i];
        for (size_t j = 0; attachment->ability && j < attachment->ability->aura.bonuses.count;
             j++) {
            Bonus bonus = attachment->ability->aura.bonuses.items[j];
            add(&list, bonus, bonus.target, bonus_grown(bonus.amount, attachment->growth));
        }
    }
    return list;
}

int plight_score(Conditions conditions, Ability ability, int total)
{
    bool is_lost = (ability == DEX && (conditions & IS_(HELPLESS))) ||
                   (ability == STR && (conditions & IS_(PARALYZED)));
    return is_lost ? 0 : clamp_int(total, 0, SCORE_TOTAL_MAX);
}

int plight_speed(Conditions conditions, int speed)
{
    if (conditions & CANNOT_MOVE) {
        return 0;
    }
    /* Half, rounded down to a whole square, but never to a standstill. */
    return conditions & HALF_SPEED ? max_int(min_int(speed, 5), speed / 10 * 5) : speed;
}

Conditions plight_collapse(const Plight *plight, const Score scores[ABILITY_COUNT], int level)
{
    Conditions conditions = plight_negative_levels(plight) >= max_int(1, level) ? IS_(DEAD) : 0;
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        int damage = plight->score_damage[ability];
        if (scores[ability].present && damage > 0 && damage >= scores[ability].value) {
            conditions |= ability == CON ? IS_(DEAD) : IS_(UNCONSCIOUS);
        }
    }
    return conditions;
}

const char *score_damage_format(Arena *arena, const int damage[ABILITY_COUNT])
{
    Buffer text = {.arena = arena};
    for (Ability ability = STR; ability < ABILITY_COUNT; ability++) {
        if (damage[ability] > 0) {
            buffer_separate(&text, "; ");
            buffer_format(&text, "%d %s", min_int(damage[ability], SCORE_DAMAGE_MAX),
                          ability_names[ability]);
        }
    }
    return text.bytes;
}

bool score_damage_parse(const char *text, int damage[ABILITY_COUNT])
{
    while (text && !scan_end(&text)) {
        int amount = 0;
        Ability ability = STR;
        if (!scan_count(&text, &amount) || !score_scan(&text, &ability)) {
            return false;
        }
        damage[ability] = min_int(damage[ability] + amount, SCORE_DAMAGE_MAX);
        if (!scan_text(&text, ";")) {
            scan_text(&text, ",");
        }
    }
    return true;
}

#include "model/explanation.h"

#include "model/field_value.h"
#include "model/world/item.h"
#include "rules/measure.h"

static const char *explain_score(Arena *arena, const Character *character, FieldId field)
{
    Ability ability = (Ability)(field - F_STR);
    Score score = character->sheet.scores[ability];
    if (!score.present) {
        return text_format(arena, "%s: no score, which gives no modifier", ability_names[ability]);
    }
    return text_format(
        arena, "%s %d (%+d) = %s%s", ability_names[ability], score.value, score_modifier(score),
        sum_explain(arena, &character->sheet.score_sums[ability]),
        record_is_unknown(character->record, field) ? ", since it is not known" : "");
}

static const char *explain_load(Arena *arena, const Burden *burden)
{
    if (!burden->limited) {
        return "without a Strength score there is no limit";
    }
    return text_format(arena, "%s lb; light up to %s, medium to %s, heavy to %s, lifts %s",
                       weight_format(arena, burden->carried_lb),
                       weight_format(arena, burden->limits_lb[LOAD_LIGHT]),
                       weight_format(arena, burden->limits_lb[LOAD_MEDIUM]),
                       weight_format(arena, burden->limits_lb[LOAD_HEAVY]),
                       weight_format(arena, burden->lift_lb));
}

static const char *explain_total(Arena *arena, const Character *character, FieldId field)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < character->items.count; i++) {
        const Record *item = character->items.items[i];
        bool counts = field == F_CARRIED ? item_weight(item) > 0
                                         : item_value_cp(item) > 0 &&
                                               (field == F_WEALTH || item_is(item, "coins"));
        if (counts) {
            buffer_separate(&text, " + ");
            buffer_format(&text, "%s %s",
                          field == F_CARRIED ? weight_format(arena, item_weight(item))
                                             : money_format(arena, item_value_cp(item)),
                          record_name(item));
        }
    }
    return text_or(text.bytes, "nothing carried adds to it");
}

static const char *reason_for(Arena *arena, const Character *character, FieldId field)
{
    const Sheet *sheet = &character->sheet;
    switch (field) {
    case F_CR:
        return sheet->cr_explanation;
    case F_XP_AWARD:
        return "what its CR is worth";
    case F_SIZE:
        return "its race's size, or else Medium";
    case F_CREATURE_TYPE:
        return "humanoid, if it has a race";
    case F_IMMUNE:
        return "what its type gives";
    case F_SIDE:
        return "party for a PC, hostile for an NPC in a group, else neutral";
    case F_FIRST_DIE_MAX:
        return "yes for a PC; it counts only if the first die is of a PC class";
    case F_LOAD:
        return explain_load(arena, &sheet->burden);
    case F_TOTAL_PENALTY:
        return sum_explain(arena, &sheet->check_penalty);
    case F_CARRIED:
    case F_COINS:
    case F_WEALTH:
        return explain_total(arena, character, field);
    case F_EXPECTED_WEALTH:
        return "the wealth of its level, or at level 1 its class's starting wealth";
    case F_CONDITIONS:
        return "those it was given; and disabled at 0 hp, dying below that, dead at minus its Con";
    case F_EFFECTS:
        return "the abilities that have taken hold of it";
    case F_CRAWLER_HEALTH:
        return "its d20 hit points";
    case F_CRAWLER_ATTACK:
        return "4 times the mean damage of its first melee routine";
    case F_CRAWLER_DEFENSE:
        return "4 times what its AC is above 10";
    case F_CRAWLER_DEXTERITY:
        return "4 times its Dex";
    default:
        return NULL;
    }
}

static const char *explain_ranks(Arena *arena, const Character *character)
{
    Skills skills = character_skills(arena, character);
    return text_format(arena, "Skill ranks: %d spent of %d = %s%s", skills.ranks_spent,
                       skills.ranks_available, sum_explain(arena, &skills.budget),
                       skills.budget_known ? "" : ", and what its hit dice give");
}

const char *explanation_of_skill(Arena *arena, const SkillRow *skill)
{
    return text_format(arena, "%s %+d = %s%s", skill->name, skill->total.total,
                       sum_explain(arena, &skill->total),
                       skill->usable ? "" : "; it cannot be used without a rank");
}

const char *explanation_of(Arena *arena, const Character *character, FieldId field)
{
    const Sheet *sheet = &character->sheet;
    if (fields[field].type == TYPE_SCORE) {
        return explain_score(arena, character, field);
    }
    if (field == F_RANKS) {
        return explain_ranks(arena, character);
    }
    for (Line line = LINE_MELEE; line < LINE_COUNT; line++) {
        if (field == typed_line_fields[line] || field == shown_line_fields[line]) {
            return text_format(arena, "%s: %s", fields[field].label,
                               sheet->lines[line].explanation);
        }
    }
    const char *reason = NULL;
    if (field_is(field, FIELD_ALIVE)) {
        reason = record_has(character->record, field)
                     ? sum_explain(arena, &sheet->stats[fields[field].stat])
                     : "there is no higher level";
    } else {
        reason =
            character_is_typed(character, field) ? "as typed" : reason_for(arena, character, field);
    }
    const char *value = text_or(record_format(arena, character->record, field), "none");
    bool is_sum = field_is(field, FIELD_ALIVE) || field == F_CARRIED || field == F_COINS ||
                  field == F_WEALTH || field == F_TOTAL_PENALTY;
    return reason ? text_format(arena, "%s %s%s %s", fields[field].label, value,
                                is_sum ? " =" : ":", reason)
                  : NULL;
}

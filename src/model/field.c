#include "model/field.h"

const char *field_takes(Arena *arena, FieldId id)
{
    static const char *const by_grammar[] = {
        [GRAMMAR_DICE] = "dice: 1d8",
        [GRAMMAR_HIT_DICE] = "dice: 4d8+12",
        [GRAMMAR_CRITICAL] = "19-20/x2",
        [GRAMMAR_ATTACK_BONUSES] = "+4/+4/-1",
        [GRAMMAR_BONUSES] = "+1 resistance saves; +4 enhancement str",
        [GRAMMAR_SLOTS] = "main_hand; off_hand",
        [GRAMMAR_SHAPE] = "rows of cells: PSSSSBB",
        [GRAMMAR_OPENING] = "inches: 30x80",
        [GRAMMAR_CLASS_LEVELS] = "fighter 2/ranger 2",
        [GRAMMAR_CLASS_POINTS] = "totals: fighter 14/ranger 9",
        [GRAMMAR_CLASS_NAMES] = "one of its classes",
        [GRAMMAR_SKILL_RANKS] = "Stealth 4; Craft (alchemy) 1",
        [GRAMMAR_CLASS_SKILLS] = "Climb; Knowledge (arcana); any 2",
        [GRAMMAR_FORMULA] = "1d8 plus 1 per level (max 5)",
        [GRAMMAR_GRANTS] = "Rage; Poison (1d2 Con, DC 14)",
        [GRAMMAR_THREATS] = "mind-affecting; sleep",
        [GRAMMAR_SCORE_DAMAGE] = "2 Str; 1 Con",
        [GRAMMAR_TIME] = "a date and a time",
        [GRAMMAR_SPELL_SLOTS] = "from the 1st level: 4/3/1",
    };
    static const char *const by_type[] = {
        [TYPE_TEXT] = "text",
        [TYPE_PROSE] = "lines of text",
        [TYPE_LIST] = "one; another",
        [TYPE_ARRAY] = "names",
        [TYPE_NUMBER] = "a whole number",
        [TYPE_SCORE] = "a score; - for none, ? for unknown",
        [TYPE_BOOL] = "yes or no",
        [TYPE_MONEY] = "15 gp",
        [TYPE_WEIGHT] = "pounds",
        [TYPE_INCHES] = "inches",
        [TYPE_FEET] = "feet",
        [TYPE_RATING] = "a CR: 1/3, 4",
    };
    const Field *field = &fields[id];
    if (field->choices) {
        return text_join(arena, text_list_of(arena, field->choices), ", ");
    }
    if (field->type == TYPE_REFERENCE) {
        return text_format(arena, "REF of %s", kinds[field->target].name);
    }
    return field->grammar ? by_grammar[field->grammar] : by_type[field->type];
}

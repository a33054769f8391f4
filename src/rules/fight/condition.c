#include "rules/fight/condition.h"

const char *const condition_names[CONDITION_COUNT + 1] = {
    "asleep",    "bleed",     "blinded",     "confused",    "cowering",    "dazed",
    "dazzled",   "dead",      "deafened",    "disabled",    "dying",       "energy drained",
    "entangled", "exhausted", "fascinated",  "fatigued",    "flat-footed", "frightened",
    "grappled",  "helpless",  "incorporeal", "invisible",   "nauseated",   "panicked",
    "paralyzed", "petrified", "pinned",      "prone",       "shaken",      "sickened",
    "stable",    "staggered", "stunned",     "unconscious", NULL};

#define FEAR .saves = -2, .skills = -2, .threats = THREAT(THREAT_FEAR) | THREAT(THREAT_MIND)
#define HELPLESS (IS_(HELPLESS) | IS_(FLAT_FOOTED))
#define SENSELESS (IS_(UNCONSCIOUS) | HELPLESS)

const ConditionRule condition_rules[CONDITION_COUNT + 1] = {
    [CONDITION_ASLEEP] = {.implies = HELPLESS, .threats = THREAT(THREAT_SLEEP)},
    [CONDITION_BLEED] = {.threats = THREAT(HARM_BLEED)},
    [CONDITION_BLINDED] = {.ac = -2, .threats = THREAT(THREAT_BLINDNESS)},
    [CONDITION_CONFUSED] = {.threats = THREAT(THREAT_CONFUSION) | THREAT(THREAT_MIND)},
    [CONDITION_COWERING] = {.ac = -2, .threats = THREAT(THREAT_FEAR) | THREAT(THREAT_MIND)},
    [CONDITION_DAZZLED] = {.attack = -1},
    [CONDITION_DEAFENED] = {.initiative = -4},
    [CONDITION_DISABLED] = {.implies = IS_(STAGGERED)},
    [CONDITION_DYING] = {.implies = SENSELESS},
    [CONDITION_DRAINED] = {.attack = -1,
                           .saves = -1,
                           .skills = -1,
                           .cmd = -1,
                           .hp = -5,
                           .threats = THREAT(THREAT_DRAIN)},
    [CONDITION_ENTANGLED] = {.attack = -2, .dex = -4},
    [CONDITION_EXHAUSTED] = {.str = -6,
                             .dex = -6,
                             .replaces = IS_(FATIGUED),
                             .threats = THREAT(THREAT_FATIGUE)},
    [CONDITION_FASCINATED] = {.threats = THREAT(THREAT_MIND)},
    [CONDITION_FATIGUED] = {.str = -2, .dex = -2, .threats = THREAT(THREAT_FATIGUE)},
    [CONDITION_FRIGHTENED] = {.attack = -2, .replaces = IS_(SHAKEN), FEAR},
    [CONDITION_GRAPPLED] = {.attack = -2, .dex = -4},
    [CONDITION_HELPLESS] = {.ac_in_melee = -4, .implies = HELPLESS},
    [CONDITION_INVISIBLE] = {.attack = 2},
    [CONDITION_NAUSEATED] = {.threats = THREAT(THREAT_NAUSEA)},
    [CONDITION_PANICKED] = {.replaces = IS_(SHAKEN) | IS_(FRIGHTENED), FEAR},
    [CONDITION_PARALYZED] = {.implies = HELPLESS, .threats = THREAT(THREAT_PARALYSIS)},
    [CONDITION_PETRIFIED] = {.implies = SENSELESS, .threats = THREAT(THREAT_PETRIFICATION)},
    [CONDITION_PINNED] = {.ac = -4, .replaces = IS_(GRAPPLED)},
    [CONDITION_PRONE] = {.melee_attack = -4,
                         .ac_in_melee = -4,
                         .ac_at_range = 4,
                         .threats = THREAT(THREAT_TRIP)},
    [CONDITION_SHAKEN] = {.attack = -2, FEAR},
    [CONDITION_SICKENED] = {.attack = -2, .damage = -2, .saves = -2, .skills = -2},
    [CONDITION_STABLE] = {.implies = SENSELESS},
    [CONDITION_STUNNED] = {.ac = -2, .threats = THREAT(THREAT_STUN)},
    [CONDITION_UNCONSCIOUS] = {.implies = SENSELESS},
};

Conditions conditions_in_effect(Conditions conditions)
{
    Conditions implied = 0;
    Conditions replaced = 0;
    for (Conditions left = conditions; left; left &= left - 1) {
        implied |= condition_rules[condition_first(left)].implies;
        replaced |= condition_rules[condition_first(left)].replaces;
    }
    return (conditions | implied) & ~replaced;
}

Condition condition_to_blame(Conditions conditions, Conditions blamed)
{
    Conditions causes =
        IS_(ASLEEP) | IS_(DYING) | IS_(PARALYZED) | IS_(PETRIFIED) | IS_(UNCONSCIOUS);
    return condition_first(conditions & causes ? conditions & causes : conditions & blamed);
}

const char *conditions_format(Arena *arena, Conditions conditions)
{
    Buffer names = {.arena = arena};
    for (Conditions left = conditions; left; left &= left - 1) {
        buffer_separate(&names, "; ");
        buffer_add(&names, condition_names[condition_first(left)]);
    }
    return names.bytes;
}

Conditions conditions_read(Arena *arena, const char *text)
{
    TextList names = text_split(arena, text, ";");
    Conditions conditions = 0;
    for (size_t i = 0; i < names.count; i++) {
        int condition = text_index(condition_names, names.items[i]);
        conditions |= condition < 0 ? 0 : CONDITION_BIT(condition);
    }
    return conditions;
}

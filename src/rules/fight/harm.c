#include "rules/fight/harm.h"

#include "base/scan.h"
#include "rules/score.h"

#include <string.h>

const char *const harm_names[HARM_COUNT + 1] = {
    "physical", "acid",    "cold",      "electricity", "fire",  "sonic",   "force",     "negative",
    "positive", "untyped", "precision", "nonlethal",   "bleed", "healing", "temporary", "str",
    "dex",      "con",     "int",       "wis",         "cha",   NULL};

static bool scan_harm_word(const char **at, Harm *harm)
{
    Ability score = STR;
    if (score_scan(at, &score)) {
        *harm = HARM_STR + score;
        return true;
    }
    for (Harm each = 0; each < HARM_STR; each++) {
        if (scan_word(at, harm_names[each])) {
            *harm = each;
            return true;
        }
    }
    if (scan_word(at, "electrical") || scan_word(at, "electric") || scan_word(at, "lightning")) {
        *harm = HARM_ELECTRICITY;
        return true;
    }
    return false;
}

bool harm_scan(const char **at, Harm *harm)
{
    if (!scan_harm_word(at, harm)) {
        return false;
    }
    scan_word(at, "energy");
    if (!scan_word(at, "damage")) {
        scan_word(at, "drain");
    }
    return true;
}

#define SCORES (THREAT(HARM_COUNT) - THREAT(HARM_STR))

/* The starts of words, so that "paraly" finds "paralysis" and "paralyzed". */
static const struct {
    const char *stem;
    Threats threats;
} stems[] = {
    {"acid", THREAT(HARM_ACID)},
    {"cold", THREAT(HARM_COLD)},
    {"electric", THREAT(HARM_ELECTRICITY)},
    {"lightning", THREAT(HARM_ELECTRICITY)},
    {"fire", THREAT(HARM_FIRE)},
    {"sonic", THREAT(HARM_SONIC)},
    {"force", THREAT(HARM_FORCE)},
    {"negative energy", THREAT(HARM_NEGATIVE)},
    {"positive energy", THREAT(HARM_POSITIVE)},
    {"weapon damage", THREAT(HARM_PHYSICAL)},
    {"precision", THREAT(HARM_PRECISION)},
    {"sneak attack", THREAT(HARM_PRECISION)},
    {"nonlethal", THREAT(HARM_NONLETHAL)},
    {"bleed", THREAT(HARM_BLEED)},
    {"ability d", SCORES},
    {"critical", THREAT(THREAT_CRITICAL)},
    {"mind", THREAT(THREAT_MIND)},
    {"fear", THREAT(THREAT_FEAR)},
    {"sleep", THREAT(THREAT_SLEEP)},
    {"paraly", THREAT(THREAT_PARALYSIS)},
    {"poison", THREAT(THREAT_POISON)},
    {"disease", THREAT(THREAT_DISEASE)},
    {"stun", THREAT(THREAT_STUN)},
    {"fatigue", THREAT(THREAT_FATIGUE)},
    {"exhaust", THREAT(THREAT_FATIGUE)},
    {"energy drain", THREAT(THREAT_DRAIN)},
    {"death", THREAT(THREAT_DEATH)},
    {"necromancy", THREAT(THREAT_DEATH)},
    {"petrif", THREAT(THREAT_PETRIFICATION)},
    {"trip", THREAT(THREAT_TRIP)},
    {"nause", THREAT(THREAT_NAUSEA)},
    {"blind", THREAT(THREAT_BLINDNESS)},
    {"confus", THREAT(THREAT_CONFUSION)},
    {"flank", THREAT(THREAT_FLANKING)},
    {"spells", THREAT(THREAT_SPELL)},
};

static Threats threats_in(const char *part)
{
    /* A golem is immune to "magic", but others only to "magic sleep" or "magic missile". */
    Threats threats = text_equal(part, "magic") ? THREAT(THREAT_SPELL) : 0;
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        const char *found = strstr(part, stems[i].stem);
        bool qualified = stems[i].threats == THREAT(THREAT_SPELL) && found != part;
        if (found && !qualified && (found == part || !is_letter(found[-1]))) {
            threats |= stems[i].threats;
        }
    }
    return threats;
}

Threats threats_read(Arena *arena, const char *text, TextList *unread)
{
    TextList parts = text_split(arena, text, ";,");
    Threats threats = 0;
    for (size_t i = 0; i < parts.count; i++) {
        Threats named = threats_in(text_lower(arena, parts.items[i]));
        if (!named && unread) {
            LIST_PUSH(arena, unread, parts.items[i]);
        }
        threats |= named;
    }
    return threats;
}

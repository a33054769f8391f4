#include "rules/fight/peaceful.h"

#include "base/scan.h"

static const char *const qualities[] = {
    /* Breathing */
    "amphibious",
    "hold breath",
    "no breath",
    "water breathing",
    "water dependency",
    /* Getting about */
    "compression",
    "earth glide",
    "icewalking",
    "spider climb",
    "sprint",
    "starflight",
    "swamp stride",
    "trackless step",
    "woodland stride",
    /* Hiding and passing for something else, which the GM settles with --surprise */
    "camouflage",
    "change shape",
    "freeze",
    "sound imitation",
    "sound mimicry",
    "transparent",
    /* Skills */
    "bardic knowledge",
    "nature sense",
    "poison use",
    "stonecunning",
    "track",
    "trapfinding",
    "wild empathy",
    /* What happens afterwards */
    "create spawn",
    "rejuvenation",
    /* What the printed numbers or the creature's type already count */
    "armor training",
    "fast movement",
    "rock throwing",
    "undersized weapons",
    "construct traits",
    "elemental traits",
    "ooze traits",
    "plant traits",
    "undead traits",
    "vermin traits",
};

bool quality_is_peaceful(const char *quality)
{
    for (size_t i = 0; i < COUNT_OF(qualities); i++) {
        const char *rest = quality;
        if (scan_word(&rest, qualities[i])) {
            skip_spaces(&rest);
            return !is_letter(*rest);
        }
    }
    return false;
}

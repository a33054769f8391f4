/* Weapons against damage reduction. */
#include "rules/fight/traits.h"

#include "base/scan.h"

static const struct {
    const char *word;
    unsigned quality;
} words[] = {
    {"bludgeoning", QUALITY_BLUDGEONING},
    {"piercing", QUALITY_PIERCING},
    {"slashing", QUALITY_SLASHING},
    {"magic", QUALITY_MAGIC},
    {"silver", QUALITY_SILVER},
    {"silvered", QUALITY_SILVER},
    {"mithral", QUALITY_SILVER},
    {"cold iron", QUALITY_COLD_IRON},
    {"cold-iron", QUALITY_COLD_IRON},
    {"adamantine", QUALITY_ADAMANTINE},
    {"good", QUALITY_GOOD},
    {"holy", QUALITY_GOOD},
    {"evil", QUALITY_EVIL},
    {"unholy", QUALITY_EVIL},
    {"lawful", QUALITY_LAWFUL},
    {"law", QUALITY_LAWFUL},
    {"axiomatic", QUALITY_LAWFUL},
    {"chaotic", QUALITY_CHAOTIC},
    {"chaos", QUALITY_CHAOTIC},
    {"anarchic", QUALITY_CHAOTIC},
    {"epic", QUALITY_EPIC},
};

unsigned qualities_named(const char *text)
{
    unsigned qualities = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        qualities |= has_word(text, words[i].word) ? words[i].quality : 0;
    }
    return qualities;
}

unsigned qualities_of_enhancement(int enhancement)
{
    static const unsigned gained_at[] = {0,
                                         QUALITY_MAGIC,
                                         0,
                                         QUALITY_SILVER | QUALITY_COLD_IRON,
                                         QUALITY_ADAMANTINE,
                                         QUALITY_ALIGNED,
                                         QUALITY_EPIC};
    unsigned qualities = 0;
    for (int plus = 1; plus <= enhancement && plus < (int)COUNT_OF(gained_at); plus++) {
        qualities |= gained_at[plus];
    }
    return qualities;
}

int reduction_against(const Traits *traits, unsigned qualities)
{
    int most = 0;
    for (size_t i = 0; i < traits->reductions.count; i++) {
        Reduction reduction = traits->reductions.items[i];
        unsigned shared = reduction.bypass & qualities;
        bool is_bypassed = shared && (!reduction.needs_all || shared == reduction.bypass);
        most = is_bypassed ? most : max_int(most, reduction.amount);
    }
    return most;
}

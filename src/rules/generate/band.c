#include "rules/generate/band.h"

#include "rules/rating.h"

Budget budget_of_cr(const Rulebook *rules, int cr)
{
    int64_t xp = rating_xp(rules, cr);
    return (Budget){cr <= CR_EIGHTH ? 1 : (rating_xp(rules, cr - 1) + xp + 1) / 2, xp};
}

int64_t band_xp(const Band *band)
{
    int64_t xp = 0;
    for (int i = 0; i < band->kinds; i++) {
        xp += band->members[i].monster->xp * band->members[i].count;
    }
    return xp;
}

int band_size(const Band *band)
{
    int size = 0;
    for (int i = 0; i < band->kinds; i++) {
        size += band->members[i].count;
    }
    return size;
}

bool band_add(Band *band, const Candidate *monster, int count)
{
    for (int i = 0; i < band->kinds; i++) {
        if (band->members[i].monster->id == monster->id) {
            band->members[i].count += count;
            return true;
        }
    }
    if (band->kinds == BAND_KINDS_MAX) {
        return false;
    }
    int place = band->kinds++;
    for (; place > 0 && band->members[place - 1].monster->xp < monster->xp; place--) {
        band->members[place] = band->members[place - 1];
    }
    band->members[place] = (BandMember){monster, count};
    return true;
}

void band_remove(Band *band, int place)
{
    band->kinds--;
    for (int i = place; i < band->kinds; i++) {
        band->members[i] = band->members[i + 1];
    }
}

const char *band_shape(const Band *band)
{
    const BandMember *first = &band->members[0];
    if (band->kinds == 1) {
        return first->count == 1 ? "a lone creature" : "a pack";
    }
    bool is_led = first->count == 1 && first->monster->xp > band->members[1].monster->xp;
    return is_led ? "a leader and followers" : "a mixed band";
}

/* Sizing up a fight before it starts. */
#include "mud/verb/verbs.h"

#include "mud/prose/room_view.h"
#include "rules/rating.h"

/* Of those who would join in: the living of its band who are here. */
static bool sum_band_xp(Turn *turn, const Being *member, int64_t *total)
{
    bool ok = true;
    for (size_t i = 0; ok && i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        int64_t xp = 0;
        if (being_is_of_band(being, member) && (being == member || !being->is_hidden) &&
            !being_is(being, IS_(DEAD))) {
            ok = db_number(turn->work, "SELECT xp_award FROM character WHERE id = ?1",
                           ARG_ID(being->id), &xp);
        }
        *total += xp;
    }
    return ok;
}

static bool rate_band(Turn *turn, const Being *member, int *difficulty)
{
    int64_t xp = 0;
    int levels = 0;
    Company company = turn_company(turn);
    bool ok = sum_band_xp(turn, member, &xp);
    for (size_t i = 0; ok && i < company.count; i++) {
        int64_t level = 0;
        ok = db_number(turn->work, "SELECT level FROM character WHERE id = ?1",
                       ARG_ID(company.items[i]->id), &level);
        levels += (int)level;
    }
    /* One alone is far weaker than the three that the party's level still allows for. */
    int size = (int)company.count;
    int apl = party_level(size, levels) - max_int(0, 3 - size);
    *difficulty = text_index(difficulty_names,
                             encounter_difficulty(rating_of_xp(turn->work->rules, xp), apl));
    return ok;
}

bool verb_consider(Turn *turn)
{
    static const char *const verdicts[DIFFICULTY_COUNT] = {
        "no fight at all", "an easy fight",     "a fair fight",    "a stiff fight",
        "a hard fight",    "a desperate fight", "the death of you"};
    const Being *other = turn_being(turn, turn->words);
    int difficulty = 0;
    if (!other) {
        return REFUSE_NOBODY(turn);
    }
    if (other->is_friend || being_is(other, IS_(DEAD))) {
        return REFUSE(turn, "there is no fight to be had there");
    }
    if (!rate_band(turn, other, &difficulty)) {
        return false;
    }
    tell_player(turn->player, tone_of_word(difficulty_names[difficulty]),
                "%s is %s. It would be %s.", other->name, being_health(other),
                verdicts[difficulty]);
    return true;
}

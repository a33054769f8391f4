#include "mud/fight/violence.h"

#include "mud/fight/skirmish.h"

const Being *violence_usual_victim(const Turn *turn)
{
    const Being *found = NULL;
    for (size_t i = 0; i < turn->place.beings.count; i++) {
        const Being *being = &turn->place.beings.items[i];
        bool is_known = being_sees(&turn->place, turn->self, being) ||
                        (being->fight && being->fight == turn->self->fight);
        if (being->is_hostile && !being_is_down(being) && is_known &&
            (!found || being->id == turn->player->orders[0].target)) {
            found = being;
        }
    }
    return found;
}

bool violence_check(Turn *turn, const Being *victim)
{
    if (victim->is_friend || victim->player) {
        return REFUSE(turn, "you will not harm one of your own side");
    }
    if (being_is(victim, IS_(DEAD))) {
        return REFUSE(turn, "%s is dead already", victim->name);
    }
    if (!skirmish_check_not_gms(turn)) {
        return false;
    }
    if (victim->is_in_gms_fight) {
        return REFUSE(turn, "%s is in a fight that the GM is running", victim->name);
    }
    return turn->place.id || REFUSE(turn, "there is no fighting off the map");
}

bool violence_begin(Turn *turn, const Being *victim)
{
    if (!violence_check(turn, victim)) {
        return false;
    }
    if (turn->self->fight && victim->fight == turn->self->fight) {
        return true;
    }
    tell_place(&turn->place, (Telling){"$n {attack|attacks} $N!", turn->self, victim,
                                       .tone = TONE_BAD, .is_heard = true});
    return skirmish_pick(turn, victim);
}

const Being *violence_victim(Turn *turn, const char *words)
{
    const Being *victim = *words ? turn_being(turn, words) : violence_usual_victim(turn);
    /* In the dark, or once the one that was named has fallen, any foe of the fight will do. */
    if (turn->self->fight && (!victim || being_is_down(victim)) && violence_usual_victim(turn)) {
        victim = violence_usual_victim(turn);
    }
    if (!victim && *words) {
        (void)REFUSE_NOBODY(turn);
    } else if (!victim) {
        (void)REFUSE(turn, "you see nobody to fight; `kill WHO` picks a quarrel");
    }
    return victim;
}

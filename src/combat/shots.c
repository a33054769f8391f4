#include "combat/shots.h"

#include "combat/aim.h"
#include "combat/power_use.h"

/* True once it is there. */
static bool fly(Shot *shot)
{
    int speed = shot->power.ability->flight.speed_ft;
    shot->position += clamp_int(shot->aimed_at - shot->position, -speed, speed);
    shot->rounds_flown++;
    return shot->position == shot->aimed_at;
}

static bool is_spent(const Shot *shot)
{
    int lifetime = shot->power.ability->flight.lifetime;
    return lifetime > 0 && shot->rounds_flown >= lifetime;
}

bool shot_launch(Fight *fight, Fighter *shooter, const Power *power, Fighter *target)
{
    const AbilityRule *ability = power->ability;
    bool flies = ability->kind == ABILITY_PROJECTILE || ability->kind == ABILITY_MISSILE;
    Shot shot = {*power, shooter, aim_at(target), shooter->position, target->position, 0};
    if (!flies || ability->flight.speed_ft == 0 || fight->shot_count == fight->shot_room ||
        fly(&shot)) {
        return false;
    }
    TELL(fight, is_spent(&shot) ? HAPPENS_FIZZLE : HAPPENS_LAUNCH, shooter, target,
         .name = ability->name);
    if (!is_spent(&shot)) {
        fight->shots[fight->shot_count++] = shot;
    }
    return true;
}

/* False once it is over. */
static bool fly_on(Fight *fight, Shot *shot)
{
    const AbilityRule *ability = shot->power.ability;
    Fighter *target = aim_target(shot->aim);
    bool chases = ability->kind == ABILITY_MISSILE;
    if (chases && target) {
        shot->aimed_at = target->position;
    }
    bool has_arrived = (target || !chases) && fly(shot);
    if (has_arrived && target && target->position == shot->aimed_at) {
        power_arrive(fight, shot->shooter, &shot->power, target);
    } else if (has_arrived) {
        TELL(fight, HAPPENS_ASTRAY, .target = shot->aim.target, .name = ability->name);
    } else if (is_spent(shot) || (chases && !target)) {
        TELL(fight, HAPPENS_FIZZLE, .name = ability->name);
    } else {
        return true;
    }
    return false;
}

void shots_fly(Fight *fight, const Fighter *shooter)
{
    int kept = 0;
    for (int i = 0; i < fight->shot_count; i++) {
        if (fight->shots[i].shooter != shooter || fly_on(fight, &fight->shots[i])) {
            fight->shots[kept++] = fight->shots[i];
        }
    }
    fight->shot_count = kept;
}

/* The order of a fight, and the passing of its turns. */
#include "game/fight/deeds.h"

#include "combat/aim.h"
#include "combat/order.h"
#include "combat/tactics.h"

bool deed_initiative(Scene *scene)
{
    fight_set_initiative(scene->fight, scene->who, scene->deed->number);
    scene_tell(scene, "%s has initiative %d", fighter_name(scene->who), scene->deed->number);
    return true;
}

bool deed_next(Scene *scene)
{
    fight_next(scene->fight);
    scene_tell(scene, "%s has the turn", fighter_name(fight_current(scene->fight)));
    return true;
}

bool deed_wait(Scene *scene)
{
    Fighter *current = fight_current(scene->fight);
    const Deed *deed = scene->deed;
    if (scene->who && scene->who != current) {
        return FAIL(scene->work->error, "%s has the turn, so %s cannot put it off",
                    fighter_name(current), fighter_name(scene->who));
    }
    fight_begin(scene->fight);
    if (!scene_check_unhindered(scene, current, CANNOT_ACT)) {
        return false;
    }
    if (deed->type == DEED_DELAY) {
        current->waiting = WAITS_DELAYING;
        scene_tell(scene, "%s delays", fighter_name(current));
    } else {
        current->waiting = WAITS_READY;
        battle_member(&scene->battle, current)->awaits = text_or(deed->text, NULL);
        scene_tell(scene, "%s readies an action%s%s", fighter_name(current),
                   text_is_empty(deed->text) ? "" : ": ", text_or(deed->text, ""));
    }
    return deed_next(scene);
}

bool deed_step_in(Scene *scene)
{
    Fighter *who = scene->who;
    if (who->waiting == WAITS_NOT) {
        return FAIL(scene->work->error, "%s is neither delaying nor ready", fighter_name(who));
    }
    if (!scene_check_unhindered(scene, who, CANNOT_ACT)) {
        return false;
    }
    scene_tell(scene, "%s acts now, before %s", fighter_name(who),
               fighter_name(fight_current(scene->fight)));
    fight_step_in(scene->fight, who);
    return true;
}

bool deed_auto(Scene *scene)
{
    Fighter *current = fight_current(scene->fight);
    if (fight_is_decided(scene->fight)) {
        return FAIL(scene->work->error, "only one side still stands, so there is nothing to play");
    }
    fight_begin(scene->fight);
    if (current->counts_as_standing) {
        tactics_play(scene->fight, current);
    }
    if (!current->is_present) {
        scene_tell(scene, "%s has the turn", fighter_name(fight_current(scene->fight)));
    }
    return !current->is_present || deed_next(scene);
}

bool deed_move(Scene *scene)
{
    if (scene->deed->number == 0) {
        return FAIL(scene->work->error, "say how many feet %s moves", fighter_name(scene->who));
    }
    if (!scene_check_not_in_hold(scene, "move")) {
        return false;
    }
    fighter_move(scene->fight, scene->who, scene->deed->number);
    return true;
}

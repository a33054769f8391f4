/* Gathering up after a fight. */
#include "mud/verb/verbs.h"

#include "mud/fight/spoils.h"

/* Only the weighing says what it comes to, so it is taken and, if too much, put back. */
static bool take_within(Turn *turn, const Being *bearer, const Thing *thing, Load most,
                        bool *is_taken)
{
    Turn theirs = *turn;
    Being after = {0};
    theirs.self = bearer;
    if (!db_part_begin(turn->work)) {
        return false;
    }
    *is_taken = turn_step(&theirs, (Step){.type = STEP_ADD, .subject = thing->id}) &&
                being_load(turn->mud, bearer->id, &after) && after.load <= most;
    return !mud_file_failed(turn->mud) && db_part_end(turn->work, *is_taken);
}

/* A party takes what slows nobody down. One who is alone takes what it can still walk with. Adds
 * the thing to its bearer's share, or to the one after the last. */
static bool share_out(Turn *turn, Company company, const Thing *thing, TextList *shares)
{
    size_t place = 0;
    for (bool is_taken = false; place < company.count; place++) {
        const Being *one = company.items[place];
        bool may = one == turn->self || (being_obeys(one, turn->self) && !being_is_down(one));
        if (may &&
            !take_within(turn, one, thing, company.count > 1 ? one->load : LOAD_HEAVY, &is_taken)) {
            return false;
        }
        if (is_taken) {
            break;
        }
    }
    LIST_PUSH(turn->arena, &shares[place], thing_title(turn->arena, thing, 0));
    return true;
}

static void tell_shares(Turn *turn, Company company, const TextList *shares)
{
    for (size_t i = 0; i <= company.count; i++) {
        const char *titles = text_join(turn->arena, shares[i], "; ");
        if (*titles && i < company.count) {
            tell_place(&turn->place,
                       (Telling){"$n {take|takes} $t.", company.items[i], .thing = titles});
        } else if (*titles) {
            tell_player(turn->player, TONE_PLAIN, "Left, as too heavy to be worth it: %s.", titles);
        }
    }
}

static bool has_dead(const Place *place)
{
    for (size_t i = 0; i < place->beings.count; i++) {
        if (being_is(&place->beings.items[i], IS_(DEAD))) {
            return true;
        }
    }
    return false;
}

/* Coins come first, in case there is no room for all. */
static Things worth_taking(Arena *arena, Things things)
{
    Things loot = {0};
    for (size_t i = 0; i < things.count; i++) {
        if (things.items[i].is_carriable && thing_is(&things.items[i], "coins")) {
            LIST_PUSH(arena, &loot, things.items[i]);
        }
    }
    for (size_t i = 0; i < things.count; i++) {
        if (things.items[i].is_carriable && !thing_is(&things.items[i], "coins")) {
            LIST_PUSH(arena, &loot, things.items[i]);
        }
    }
    return loot;
}

bool verb_loot(Turn *turn)
{
    Things things = {0};
    if (!has_dead(&turn->place)) {
        return REFUSE(turn, "nobody lies dead here");
    }
    if (!spoils_drop(turn->mud, &turn->place) || !turn_things_here(turn, &things)) {
        return false;
    }
    things = worth_taking(turn->arena, things);
    Company company = turn_company(turn);
    TextList *shares = ARENA_ARRAY(turn->arena, TextList, company.count + 1);
    bool ok = things.count > 0 || REFUSE(turn, "you see nothing left to take");
    for (size_t i = 0; ok && i < things.count; i++) {
        ok = share_out(turn, company, &things.items[i], shares);
    }
    tell_shares(turn, company, shares);
    return ok && turn_warn_of_load(turn);
}

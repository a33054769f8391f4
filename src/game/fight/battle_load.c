/* Taking a fight up again where the file has it. */
#include "game/fight/battle_dress.h"

#include "combat/hold.h"
#include "combat/order.h"
#include "model/stored_number.h"
#include "model/world/item.h"

static void read_fighter(Query *row, Fighter *fighter)
{
    fighter->initiative = query_int(row, 4);
    fighter->tiebreak = query_int(row, 5);
    fighter->position = query_int(row, 6);
    fighter->last_round = query_int(row, 7);
    fighter->waiting =
        (Waiting)max_int(0, text_index(waiting_names, text_or(query_text(row, 8), "")));
    fighter->surprised = query_int(row, 9);
    fighter->charged = query_int(row, 10);
    fighter->seared = query_int(row, 11);
    fighter->life = query_int(row, 12);
    fighter->temper = query_int(row, 13);
    fighter->has_countered = query_int(row, 14);
}

static bool load_fighters(Battle *battle, int64_t turn)
{
    Fight *fight = battle->fight;
    Query row =
        query_begin(battle->work,
                    "SELECT character_id, side = 'foes', place, awaits, initiative,"
                    " tiebreak, position, last_round, waiting, surprised, charged, seared,"
                    " life, temper, countered FROM fighter WHERE fight_id = ?1 ORDER BY place",
                    ARG_ID(battle->id));
    bool ok = true;
    while (ok && query_next(&row)) {
        Fighter *fighter = NULL;
        ok = battle_enlist(battle, query_number(&row, 0),
                           query_int(&row, 1) ? SIDE_FOES : SIDE_PARTY, &fighter);
        if (ok) {
            read_fighter(&row, fighter);
            battle_member(battle, fighter)->awaits = query_text(&row, 3);
            fight_resume(fight, fighter);
            fight->turn += query_number(&row, 2) < turn;
        }
    }
    /* Whoever had the turn may have been deleted since. */
    fight->turn = clamp_int(fight->turn, 0, fight->present - 1);
    return query_end(&row) && ok;
}

static bool load_aims_and_holds(const Battle *battle)
{
    Fight *fight = battle->fight;
    Query row = query_begin(battle->work,
                            "SELECT character_id, aim_id, aim_life, grudge_id, holds_id"
                            " FROM fighter WHERE fight_id = ?1",
                            ARG_ID(battle->id));
    while (query_next(&row)) {
        Fighter *fighter = fight_find(fight, query_number(&row, 0));
        Fighter *grudge = fight_find(fight, query_number(&row, 3));
        fighter->aim = (Aim){fight_find(fight, query_number(&row, 1)), query_int(&row, 2)};
        fighter->grudge = (Aim){grudge, grudge ? grudge->life : 0};
        fighter->holds = fight_find(fight, query_number(&row, 4));
        if (fighter->holds) {
            fighter->holds->held_by = fighter;
        }
    }
    /* An edit between two deeds may have felled one of a pair. */
    for (int i = 0; i < fight->count; i++) {
        hold_review(fight, &fight->fighters[i]);
    }
    return query_end(&row);
}

/* One whose attack line is typed still has its old weapon there, so another is a prop to it. */
static bool rearm(const Battle *battle, Fighter *fighter, const Record *in_hand)
{
    Member *member = battle_member(battle, fighter);
    bool is_its_own = in_hand->id == member->dropped_item || !battle->fight->is_cinematic ||
                      member->character->lines[LINE_MELEE].when == TYPED_NOT;
    if (is_its_own) {
        fighter->dropped = NULL;
        member->dropped_item = 0;
        return true;
    }
    Prop *prop = ARENA_NEW(battle->work->arena, Prop);
    member->held_prop = fighter->prop = prop;
    return prop_of_item(battle->work, in_hand, prop);
}

static bool load_disarmed(const Battle *battle)
{
    Query row = query_begin(
        battle->work,
        "SELECT f.character_id, dropped, dropped_id, dropped_id NOT NULL AND NOT EXISTS ("
        " SELECT 1 FROM item i, character_place p WHERE i.id = dropped_id"
        " AND p.character_id = f.character_id"
        " AND (i.location_id = p.location_id OR i.holder_id = f.character_id))"
        " FROM fighter f WHERE fight_id = ?1 AND dropped NOT NULL",
        ARG_ID(battle->id));
    bool ok = true;
    while (ok && query_next(&row)) {
        Fighter *fighter = fight_find(battle->fight, query_number(&row, 0));
        Member *member = battle_member(battle, fighter);
        fighter->dropped = query_text(&row, 1);
        member->dropped_item = query_number(&row, 2);
        /* Only a typed line can name a weapon that is no item. Any other has been deleted. */
        bool is_deleted =
            !member->dropped_item && member->character->lines[LINE_MELEE].when == TYPED_NOT;
        fighter->dropped_is_gone = is_deleted || query_int(&row, 3);
        for (size_t i = 0; ok && i < member->character->items.count; i++) {
            const Record *item = member->character->items.items[i];
            ok = !item_is_in(item, "main_hand") || rearm(battle, fighter, item);
        }
    }
    return query_end(&row) && ok;
}

static bool load_cooldowns(const Battle *battle)
{
    Query row = query_begin(battle->work,
                            "SELECT character_id, ability_id, ready_round FROM fight_cooldown"
                            " JOIN fighter USING (character_id) WHERE fight_id = ?1",
                            ARG_ID(battle->id));
    while (query_next(&row)) {
        Fighter *fighter = fight_find(battle->fight, query_number(&row, 0));
        const Powers *powers = &fighter->profile->powers;
        for (size_t i = 0; i < powers->list.count; i++) {
            if (powers->list.items[i].ability->id == query_number(&row, 1)) {
                fighter->ready_round[i] = query_int(&row, 2);
            }
        }
    }
    return query_end(&row);
}

/* It keeps the figures that it was loosed with, though the wand be empty or the rune put away. */
static Power power_in_flight(Query *row, const Fighter *shooter)
{
    Work *work = row->work;
    Grant grant = {.ability = ability_with_id(work->rules, query_number(row, 6)),
                   .level = query_int(row, 7),
                   .dc = query_int(row, 8)};
    dice_parse(query_text(row, 9), &grant.damage);
    const Powers *own = &shooter->profile->powers;
    Power power = power_of(work->arena, &grant, (Wielder){grant.level, shooter->profile->scores});
    for (size_t i = 0; i < own->list.count; i++) {
        const Power *known = &own->list.items[i];
        if (known->ability == grant.ability && known->level == grant.level &&
            known->dc == grant.dc) {
            power = *known;
        }
    }
    return power;
}

static bool load_shots(const Battle *battle)
{
    Fight *fight = battle->fight;
    Query row = query_begin(battle->work,
                            "SELECT shooter_id, target_id, target_life, s.position, aimed_at,"
                            " rounds_flown, ability_id, level, dc, damage FROM fight_shot s"
                            " JOIN fighter ON character_id = shooter_id WHERE fight_id = ?1"
                            " ORDER BY s.id",
                            ARG_ID(battle->id));
    while (query_next(&row) && fight->shot_count < fight->shot_room) {
        Fighter *shooter = fight_find(fight, query_number(&row, 0));
        Aim aim = {fight_find(fight, query_number(&row, 1)), query_int(&row, 2)};
        fight->shots[fight->shot_count++] = (Shot){power_in_flight(&row, shooter),
                                                   shooter,
                                                   aim,
                                                   query_int(&row, 3),
                                                   query_int(&row, 4),
                                                   query_int(&row, 5)};
    }
    return query_end(&row);
}

/* The fight is where the foes are, even if the party has not been moved there. */
static const Fighter *first_foe(const Fight *fight)
{
    return fight->standing[SIDE_FOES] > 0 ? fight->ranks[SIDE_FOES][0] : fight->order[0];
}

bool battle_load(Work *work, int64_t id, size_t newcomers, Battle *battle)
{
    int64_t count = 0;
    if (!db_number(work, "SELECT count(*) FROM fighter WHERE fight_id = ?1", ARG_ID(id), &count) ||
        !battle_new(work, (size_t)count + newcomers, battle)) {
        return false;
    }
    if (count == 0) {
        return FAIL(work->error, "nobody is left in this fight, so it can only be ended");
    }
    int64_t turn = 0;
    bool is_cinematic = false;
    Query row = query_begin(
        work, "SELECT round, turn, begun, depth, clock, cinematic FROM fight WHERE id = ?1",
        ARG_ID(id));
    if (query_next(&row)) {
        battle->id = id;
        battle->stored_round = battle->fight->round = query_int(&row, 0);
        turn = query_number(&row, 1);
        battle->fight->begun = query_int(&row, 2);
        battle->fight->depth = query_int(&row, 3);
        battle->clock = stored_time(&row, 4);
        is_cinematic = query_int(&row, 5);
    }
    return query_end(&row) && battle_set_style(battle, is_cinematic) &&
           load_fighters(battle, turn) && load_aims_and_holds(battle) && load_disarmed(battle) &&
           load_cooldowns(battle) && load_shots(battle) &&
           battle_lay_props(battle, first_foe(battle->fight)->profile->id);
}

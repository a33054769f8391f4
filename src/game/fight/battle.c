/* From characters to fighters, and back. */
#include "game/fight/battle.h"

#include "game/fight/battle_dress.h"
#include "model/creature/uses.h"
#include "model/rulebook/rulebook_load.h"
#include "model/rulebook/stance_load.h"

#include <string.h>

bool battle_set_style(Battle *battle, bool is_cinematic)
{
    battle->fight->is_cinematic = is_cinematic;
    return !is_cinematic || battle->stances.count > 0 ||
           stances_load(battle->work, &battle->stances);
}

bool battle_new(Work *work, size_t room, Battle *battle)
{
    if (!rulebook_load(work)) {
        return false;
    }
    *battle = (Battle){.work = work,
                       .fight = fight_new(work->arena, work->rules, (int)room + 1),
                       .members = ARENA_ARRAY(work->arena, Member, room + 1)};
    battle->fight->round = 1;
    return battle_set_style(battle, work->rules->is_cinematic);
}

/* A stat block that has all its numbers is taken to say nothing of the defences that it lacks. */
static void note_unknown_fields(Arena *arena, const Record *record, Profile *profile)
{
    static const FieldId needed[] = {F_SIZE,       F_CREATURE_TYPE, F_STR,  F_DEX,    F_CON,
                                     F_INT,        F_WIS,           F_CHA,  F_MAX_HP, F_AC,
                                     F_AC_TOUCH,   F_AC_FLAT,       F_FORT, F_REF,    F_WILL,
                                     F_INITIATIVE, F_BAB,           F_CMB,  F_CMD,    F_SPEED};
    static const FieldId often_none[] = {F_MELEE, F_RANGED, F_DR, F_IMMUNE, F_RESIST, F_SR};
    TextList gaps = {0};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        if (record_is_unknown(record, needed[i])) {
            LIST_PUSH(arena, &gaps, fields[needed[i]].key);
        }
    }
    for (size_t i = 0; gaps.count > 0 && i < COUNT_OF(often_none); i++) {
        if (record_is_unknown(record, often_none[i])) {
            LIST_PUSH(arena, &gaps, fields[often_none[i]].key);
        }
    }
    if (gaps.count > 0) {
        profile_note_gap(
            arena, profile,
            text_format(arena,
                        "estimated, since its source gave none (and may lack spells too): %s",
                        text_join(arena, gaps, ", ")));
    }
}

static Profile *profile_of(const Battle *battle, const Character *character)
{
    const Record *record = character->record;
    ProfileSource source = {.id = record->id,
                            .name = record_name(record),
                            .is_pc = record_flag(record, F_PC),
                            .reach_ft = (int)record->values[F_REACH].real,
                            .movement = record_text(record, F_MOVEMENT),
                            .creature = &character->creature};
    for (CrawlerStat stat = 0; stat < CRAWLER_STAT_COUNT; stat++) {
        source.crawler[stat] = record_int(record, F_CRAWLER_HEALTH + stat);
    }
    Profile *profile = profile_new(battle->work->arena, character->rules, &source);
    note_unknown_fields(battle->work->arena, record, profile);
    return profile;
}

static void take_state(const Battle *battle, const Character *character, Fighter *fighter)
{
    const Record *record = character->record;
    fighter->in_back_row = text_equal(record_text(record, F_ROW), "back");
    fighter->lurks = record_flag(record, F_HIDDEN);
    fighter->wounds = character->wounds;
    fighter->nonlethal = record_int(record, F_NONLETHAL);
    fighter->temporary_hp = record_int(record, F_TEMPORARY_HP);
    memcpy(fighter->score_damage, character->creature.plight.score_damage,
           sizeof fighter->score_damage);
    if (character->rules->is_crawler) {
        fighter->health = record_int(record, F_MAX_HP);
        fighter->rolls_health = fighter->side == SIDE_FOES && !record_flag(record, F_PC) &&
                                !record_has(record, F_ROLLED_HEALTH);
    }
    for (size_t i = 0; i < character->attachments.count; i++) {
        Attachment attachment = character->attachments.items[i];
        attachment.ends += attachment.ends == ENDLESS ? 0 : battle->fight->round;
        attachment.anchor = battle->id ? attachment.anchor : 0;
        fighter->attachments[fighter->attachment_count++] = attachment;
    }
}

static bool battle_add(Battle *battle, Character *character, Side side, Fighter **fighter)
{
    Profile *profile = profile_of(battle, character);
    if (!battle_dress_profile(battle, character, profile)) {
        return false;
    }
    Fighter *added = *fighter = fight_add(battle->work->arena, battle->fight, profile, side);
    take_state(battle, character, added);
    *battle_member(battle, added) =
        (Member){character, .was_unrolled = added->rolls_health, .held_prop = added->prop};
    fighter_refresh(battle->fight, added);
    return true;
}

/* Fighters know each other by id, so it is lent one that no record has. */
bool battle_add_stranger(Battle *battle, Character *character, Side side, Fighter **fighter)
{
    character->record->id = -1 - (int64_t)battle->fight->count;
    return battle_add(battle, character, side, fighter);
}

bool battle_enlist(Battle *battle, int64_t character, Side side, Fighter **fighter)
{
    Character *loaded = NULL;
    return character_load_derived(battle->work, character, &loaded) &&
           battle_add(battle, loaded, side, fighter) &&
           uses_load(battle->work, character, &(*fighter)->profile->powers, (*fighter)->spent);
}

Fighter *battle_add_trap(Battle *battle, const char *text, int cr)
{
    Work *work = battle->work;
    Grant grant;
    if (!grant_read(work->arena, work->rules, text, &grant) || grant.withheld) {
        return NULL;
    }
    return fight_add(work->arena, battle->fight,
                     profile_of_trap(work->arena, &grant, max_int(1, cr)), SIDE_FOES);
}

static AttachmentList attachments_of(const Battle *battle, const Fighter *fighter)
{
    AttachmentList list = {0};
    for (int i = 0; i < fighter->attachment_count; i++) {
        Attachment attachment = fighter->attachments[i];
        const Fighter *anchor = fight_find(battle->fight, attachment.anchor);
        attachment.ends -= attachment.ends == ENDLESS ? 0 : battle->fight->round;
        if (!battle->id || !fighter->is_present || !anchor || !anchor->is_present) {
            attachment.anchor = 0;
        }
        LIST_PUSH(battle->work->arena, &list, attachment);
    }
    return list;
}

static bool has_used_an_item(const Fighter *fighter)
{
    const Powers *powers = &fighter->profile->powers;
    for (size_t i = 0; i < powers->pools.count; i++) {
        if (powers->pools.items[i].item_id && fighter->spent[i] > 0) {
            return true;
        }
    }
    return false;
}

static bool write_back(const Battle *battle, const Fighter *fighter, Character *character)
{
    Work *work = battle->work;
    Record *record = character->record;
    int wounds_before = character->wounds;
    AttachmentList attached_before = character->attachments;
    character->wounds = fighter->wounds;
    character->attachments = attachments_of(battle, fighter);
    record_put(record, F_HIDDEN, value_number(fighter->lurks));
    record_put(record, F_NONLETHAL, value_number(fighter->nonlethal));
    record_put(record, F_TEMPORARY_HP, value_number(fighter->temporary_hp));
    record_put(record, F_SCORE_DAMAGE,
               value_text(score_damage_format(work->arena, fighter->score_damage)));
    if (battle_member(battle, fighter)->was_unrolled && !fighter->rolls_health) {
        record_put(record, F_ROLLED_HEALTH, value_number(fighter->health));
    }
    if (!uses_save(work, record->id, &fighter->profile->powers, fighter->spent)) {
        return false;
    }
    /* Most of those in a fight come through any one deed as they were. */
    bool is_same = !has_used_an_item(fighter) && character->wounds == wounds_before &&
                   !record_is_changed(record) &&
                   attachments_equal(character->attachments, attached_before);
    return is_same || (attachments_save(work, record->id, character->attachments) &&
                       (!has_used_an_item(fighter) || character_load_items(work, character)) &&
                       character_save(work, character));
}

bool battle_write_back(const Battle *battle)
{
    bool ok = true;
    for (int i = 0; ok && i < battle->fight->count; i++) {
        Character *character = battle->members[i].character;
        ok = !character || write_back(battle, &battle->fight->fighters[i], character);
    }
    return ok;
}

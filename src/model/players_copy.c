#include "model/players_copy.h"

#include "db/campaign_file.h"
#include "model/creature/character.h"
#include "model/sql_functions.h"
#include "model/world/secret_rooms.h"
#include "model/world/veil.h"

static bool drop_gm_text(Work *copy)
{
    static const FieldId texts[] = {F_INFO_TEXT, F_NOTES};
    /* An imported row holds its record's texts once more. */
    bool ok = db_run_script(copy, "DELETE FROM import_row; DELETE FROM cue");
    for (KindId kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; ok && i < COUNT_OF(texts); i++) {
            const char *key = fields[texts[i]].key;
            ok = kind_field(kind, key) != texts[i] ||
                 db_run(copy,
                        text_format(copy->arena, "UPDATE %s SET %s = NULL WHERE %s NOT NULL",
                                    kinds[kind].table, key, key),
                        NO_ARGS);
        }
    }
    return ok;
}

static bool veil_rooms(Work *copy)
{
    ValueList rooms;
    bool ok = secret_rooms_find(copy, &rooms);
    for (size_t i = 0; ok && i < rooms.count; i++) {
        ok = db_run(copy, "DELETE FROM location WHERE id = ?1", ARGS(rooms.items[i]));
    }
    return ok && db_run_script(copy, "DELETE FROM character WHERE id IN (SELECT character_id"
                                     " FROM character_place"
                                     " WHERE location_id NOT NULL"
                                     " AND location_id NOT IN (SELECT id FROM location));"
                                     "UPDATE campaign SET wake_at_id = NULL;"
                                     "UPDATE location SET alignment_id = NULL, unstable = 0");
}

/* Until a PC has a place, nothing says what the party has yet to see. */
static bool empty_unvisited_rooms(Work *copy)
{
    return db_run_script(
        copy, "CREATE TEMP TABLE unvisited AS WITH visited AS (" VISITED_ROOMS_SQL ")"
              " SELECT id FROM location WHERE id NOT IN visited AND EXISTS (SELECT 1 FROM visited);"
              "DELETE FROM character WHERE foe AND id IN"
              " (SELECT character_id FROM character_place WHERE location_id IN unvisited);"
              "UPDATE item SET hidden = 1 WHERE location_id IN unvisited");
}

/* As in the MUD's map, a door does not show its lock. A trap shows once it is found or sprung. */
static bool veil_exits(Work *copy)
{
    return db_run_script(
        copy, "DELETE FROM map WHERE hidden OR location_id NOT IN (SELECT id FROM location)"
              " OR destination_id NOT IN (SELECT id FROM location);"
              "UPDATE map SET door = door OR locked, locked = 0, key_id = NULL, lock_dc = NULL,"
              " hidden_dc = NULL, ward = NULL, trap = iif(trap_state = 'set', NULL, trap),"
              " trap_dc = NULL, trap_cr_step = NULL, encounter_group = NULL");
}

/* Who lies in ambush, what an NPC was copied from, and that one who seems harmless is part of an
 * encounter. */
static bool veil_npcs(Work *copy)
{
    return db_run_script(copy, "DELETE FROM character WHERE hidden AND NOT pc;"
                               "UPDATE character SET monster_id = NULL,"
                               " encounter_group = iif(side = 'hostile', encounter_group, NULL)");
}

static bool veil_typed_lines(Work *copy, int64_t character, TrueName secret)
{
    ValueList lines;
    bool ok = db_values(copy, "SELECT text FROM character_typed_line WHERE character_id = ?1",
                        ARG_ID(character), &lines);
    for (size_t i = 0; ok && i < lines.count; i++) {
        const char *veiled = veil_text(copy->arena, lines.items[i].text, secret);
        ok = db_run(copy,
                    "UPDATE character_typed_line SET text = ?3"
                    " WHERE character_id = ?1 AND text = ?2",
                    ARGS(value_number(character), lines.items[i], value_text(veiled)));
    }
    return ok;
}

/* Lists the carriers of hidden and unidentified things, whose numbers must be worked out again. */
static bool veil_attacks(Work *copy, ValueList *carriers)
{
    Query item = query_begin(copy,
                             "SELECT p.carrier_id, i.name, i.enhancement, t.name, g.name"
                             " FROM item_place p JOIN item i ON i.id = p.item_id"
                             " JOIN character c ON c.id = p.carrier_id"
                             " LEFT JOIN item_type t ON t.id = i.type_id"
                             " LEFT JOIN gear g ON g.id = i.gear_id"
                             " WHERE i.hidden OR NOT i.identified"
                             " ORDER BY p.carrier_id, length(i.name) DESC",
                             NO_ARGS);
    bool ok = true;
    while (ok && query_next(&item)) {
        Value carrier = query_value(&item, 0);
        TrueName own = {query_text(&item, 1), query_int(&item, 2), query_text(&item, 3)};
        TrueName catalogued = {query_text(&item, 4), own.enhancement, own.type};
        ok = veil_typed_lines(copy, carrier.number, own) &&
             (!catalogued.name || veil_typed_lines(copy, carrier.number, catalogued));
        if (carriers->count == 0 || !value_equal(carriers->items[carriers->count - 1], carrier)) {
            LIST_PUSH(copy->arena, carriers, carrier);
        }
    }
    return query_end(&item) && ok;
}

static bool drop_unseen_items(Work *copy)
{
    return db_run_script(
        copy, "WITH RECURSIVE unseen (id) AS (SELECT id FROM item WHERE hidden"
              " OR location_id NOT NULL AND location_id NOT IN (SELECT id FROM location)"
              " OR holder_id NOT NULL AND holder_id NOT IN (SELECT id FROM character)"
              " UNION SELECT i.id FROM unseen JOIN item i ON i.container_id = unseen.id)"
              " DELETE FROM item WHERE id IN unseen;"
              "UPDATE item SET owner_id = NULL WHERE owner_id NOT IN (SELECT id FROM character)");
}

static Value sql_veil_name(Arena *arena, const Value *values, const void *context)
{
    (void)context;
    return value_text(veil_name(arena, text_or(values[0].text, NULL)));
}

/* What stays is what anybody can see or weigh: its type, its size, its plain damage or armor. */
static bool veil_items(Work *copy)
{
    return db_define(copy, "veil_name", 1, sql_veil_name, NULL) &&
           db_run_script(
               copy,
               "UPDATE item SET"
               " name = veil_name(ifnull((SELECT name FROM item_type WHERE id = type_id), '')),"
               " gear_id = NULL, source = NULL, alignment_id = NULL, owner_id = NULL,"
               " cost_cp = NULL, hp = NULL, max_hp = NULL, hardness = NULL, magic = 0,"
               " soulbound = 0, masterwork = 0, enhancement = 0, special = NULL, bonuses = NULL,"
               " charges = NULL, ability_id = NULL, ability_level = NULL, short_desc = NULL,"
               " long_desc = NULL WHERE NOT identified;"
               "UPDATE item SET name_key = fold(name) WHERE NOT identified");
}

static bool veil_ledger(Work *copy)
{
    return db_run_script(copy, "UPDATE ledger SET what = cover, goods_cp = 0 WHERE cover NOT NULL");
}

static bool veil_belongings(Work *copy)
{
    ValueList carriers = {0};
    bool ok = veil_attacks(copy, &carriers) && drop_unseen_items(copy) && veil_items(copy);
    for (size_t i = 0; ok && i < carriers.count; i++) {
        ok = character_refresh(copy, carriers.items[i].number);
    }
    return ok;
}

bool players_copy_open(Work *work, bool for_handout, Work *copy)
{
    /* Nothing is ever written back, so what refers to a dropped row need not be mended. */
    return db_open_copy(work, copy) && sql_functions_define(copy) &&
           db_run_script(copy, "PRAGMA foreign_keys = OFF") && db_begin_write(copy) &&
           drop_gm_text(copy) && veil_rooms(copy) && (for_handout || empty_unvisited_rooms(copy)) &&
           veil_exits(copy) && veil_npcs(copy) && veil_belongings(copy) && veil_ledger(copy) &&
           db_commit(copy);
}

bool players_may_read(Work *work, KindId kind)
{
    bool is_a_plan = kind == KIND_CUE || kind == KIND_STAY;
    return !is_a_plan ||
           FAIL_AS(ERROR_USAGE, work->error, "%s are for the GM alone, so they take no --players",
                   text_plural(work->arena, kinds[kind].name));
}

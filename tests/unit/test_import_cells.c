#include "fixture.h"

#include "db/campaign_file.h"
#include "game/game.h"
#include "import/cell/cell.h"
#include "import/cell/html.h"

#include <string.h>

/* `read` is the findings, then "?" for a doubt; or "!" for a problem. */
typedef struct {
    FieldId field;
    const char *cell;
    const char *read;
} Case;

static const Vocabulary *vocabulary;

static const CellStyle english = {.language = "en"};
static const CellStyle french = {.language = "fr", .decimal_comma = true};
static const CellStyle german = {.language = "de", .decimal_comma = true};
static const CellStyle spanish = {.language = "es", .decimal_comma = true};
static const CellStyle portuguese = {.language = "pt", .decimal_comma = true};

static int begin(void **state)
{
    fixture_begin(state);
    Error error = {0};
    Work work = {.arena = arena, .error = &error};
    bool loaded = game_create(&work) && vocabulary_load(&work, &vocabulary);
    db_close(work.db);
    return !loaded;
}

static const char *described(const Assignment *found, size_t count)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        buffer_separate(&text, "|");
        buffer_format(&text, "%s=%s", fields[found[i].field].key, found[i].text);
    }
    return buffer_text(&text);
}

static const char *read_in(KindId kind, CellStyle style, FileColumn column, const char *cell)
{
    CellContext context = {kind, style, vocabulary};
    CellReading reading;
    column.header = text_or(column.header, "");
    cell_parse(arena, &context, &column, cell, &reading);
    return text_format(arena, "%s%s%s", described(reading.found, reading.count),
                       reading.doubt ? " ?" : "", reading.problem ? "!" : "");
}

static void check(KindId kind, CellStyle style, const Case *cases)
{
    int failures = 0;
    for (; cases->cell; cases++) {
        const char *read =
            read_in(kind, style, (FileColumn){.meaning.field = cases->field}, cases->cell);
        if (!text_equal(read, cases->read)) {
            print_error("\"%s\" gave \"%s\", not \"%s\"\n", cases->cell, read, cases->read);
            failures++;
        }
    }
    assert_int_equal(failures, 0);
}

#define CHECK(kind, style, ...) check((kind), (style), (const Case[]){__VA_ARGS__, {0}})

TEST(ratings)
{
    CHECK(KIND_MONSTER, english, {F_CR, "7", "cr=7"}, {F_CR, "1/3", "cr=1/3"},
          {F_CR, "0.33", "cr=1/3"}, {F_CR, "0,33", "cr=1/3"}, {F_CR, "0.16", "cr=1/6"},
          {F_CR, "0.125", "cr=1/8"}, {F_CR, "0,125", "cr=1/8"}, {F_CR, ".5", "cr=1/2"},
          {F_CR, "⅓", "cr=1/3"}, {F_CR, "1⁄2", "cr=1/2"}, {F_CR, "5.0", "cr=5.0"},
          {F_CR, "CR 5", "cr=5"}, {F_CR, "'1/2", "cr=1/2"}, {F_CR, "=\"1/2\"", "cr=1/2"},
          {F_CR, "1/4 (50 XP)", "cr=1/4|xp_award=50"}, {F_CR, "5 (XP 1,600)", "cr=5|xp_award=1600"},
          {F_CR, "5/MR 2", "cr=5"}, {F_CR, "5 (6 in its lair)", "cr=5"}, {F_CR, "3-5", "!"},
          {F_CR, "2.5", "!"}, {F_CR, "2 1/2", "!"}, {F_CR, "-1", "!"}, {F_CR, "tough", "!"});
}

TEST(ratings_that_became_dates)
{
    static const char *const thirds[] = {"3-Jan",
                                         "Jan-3",
                                         "Jan-03",
                                         "1-Mar",
                                         "1/3/2017",
                                         "3/1/17",
                                         "2017-01-03 00:00:00",
                                         "2017-03-01T00:00:00",
                                         "03.01.",
                                         "03.01.2020",
                                         "03-janv.",
                                         "3. Jan",
                                         "01. Mrz",
                                         "3-ene",
                                         "January 3, 2017",
                                         "3-Jan-17",
                                         "1/3/2017 12:00:00 AM",
                                         "3/1",
                                         "42738"};
    for (size_t i = 0; i < COUNT_OF(thirds); i++) {
        CHECK(KIND_MONSTER, english, {F_CR, thirds[i], "cr=1/3 ?"});
    }
    CHECK(KIND_MONSTER, english, {F_CR, "5-Jan", "!"}, {F_CR, "4-Feb", "!"}, {F_CR, "42750", "!"},
          {F_CR, "2017-01-01", "!"});
}

TEST(whole_numbers)
{
    CHECK(KIND_MONSTER, english, {F_XP_AWARD, "9,600", "xp_award=9600"},
          {F_XP_AWARD, "1.638.400", "xp_award=1638400"}, {F_XP_AWARD, "1.600", "xp_award=1600"},
          {F_XP_AWARD, "1 200", "xp_award=1200"}, {F_XP_AWARD, "1\u202F200", "xp_award=1200"},
          {F_XP_AWARD, "12’800", "xp_award=12800"}, {F_XP_AWARD, "400 XP", "xp_award=400"},
          {F_XP_AWARD, "1600.0", "xp_award=1600"}, {F_XP_AWARD, "1,60", "!"},
          {F_XP_AWARD, "1.64E+06", "xp_award=1640000 ?"}, {F_XP_AWARD, "1E+99", "!"},
          {F_AC, "１８", "ac=18"}, {F_CMD, "— (cannot be tripped)", ""},
          {F_MAX_HP, "2d8+3 (12)", "max_hp=12|hit_dice=2d8+3"}, {F_FORT, "−2", "fort=-2"},
          {F_FORT, "'+2", "fort=2"}, {F_FORT, "5.0", "fort=5"}, {F_FORT, "5.000", "fort=5"},
          {F_FORT, "+4 (+6 vs. cold)", "fort=4"}, {F_WILL, "+4; +2 vs. fear", "will=4"},
          {F_BAB, "+6/+1", "bab=6"}, {F_BAB, "+5\n+9", "bab=5 ?"}, {F_SR, "SR 18", "sr=18"},
          {F_SR, "15 vs. evil", "sr=15"}, {F_INITIATIVE, "+5M", "initiative=5"},
          {F_FORT, "2d8+2d10+12", "!"}, {F_FORT, "3-5", "!"}, {F_FORT, "3, 5", "!"},
          {F_FORT, "2.5", "!"}, {F_FORT, "4 HD", "!"}, {F_STR, "15 with slam", "!"},
          {F_STR, "18 (+4)", "str=18"}, {F_STR, "+4", "!"});
}

TEST(blanks)
{
    CHECK(KIND_MONSTER, english, {F_CON, "-", "con="}, {F_CON, "--", "con="}, {F_CON, "—", "con="},
          {F_CON, "-1", "con="}, {F_CON, "", ""}, {F_CON, "?", ""}, {F_AC, "NULL", ""},
          {F_AC, "–", ""}, {F_AC, "n/a", ""}, {F_AC, "unknown", ""}, {F_AC, "#REF!", "!"},
          {F_DR, "", "dr="}, {F_SR, "no", "sr="}, {F_MELEE, "None", "melee="}, {F_MELEE, "?", ""},
          {F_TREASURE, "none", "treasure=none"}, {F_NOTES, "NULL", ""}, {F_NAME, "Nan", "name=Nan"},
          {F_GENDER, "none", "gender=none"});
}

TEST(armor_class)
{
    const char *const all = "ac=18|ac_touch=12|ac_flat=16";
    CHECK(KIND_MONSTER, english, {F_AC, "18, touch 12, flat-footed 16 (+6 armor, +2 Dex)", all},
          {F_AC, "AC 18 (+2 Dex, +6 natural), touch 12, flat-footed 16", all},
          {F_AC, "18 (12 touch, 16 flat footed)", all}, {F_AC, "18 T 12 FF 16", all},
          {F_AC, "18/12/16", "ac=18|ac_touch=12|ac_flat=16 ?"},
          {F_AC, "18, contact 12, pris au dépourvu 16", all},
          {F_AC, "18, Berührung 12, auf dem falschen Fuß 16", all},
          {F_AC, "18, toque 12, desprevenido 16", all}, {F_AC, "18, toque 12, surpresa 16", all},
          {F_AC, "18 (+2 touch)", "ac=18"}, {F_AC, "13, 10 while asleep", "ac=13"},
          {F_AC, "10 as a man, 12 as a wolf", "ac=10 ?"}, {F_AC, "12-14", "!"},
          {F_AC, "high", "!"});
}

TEST(hit_points_and_dice)
{
    CHECK(KIND_MONSTER, english, {F_MAX_HP, "30 (4d8+12)", "max_hp=30|hit_dice=4d8+12"},
          {F_MAX_HP, "30 (4d8+12); regeneration 5",
           "max_hp=30|hit_dice=4d8+12|special=regeneration 5"},
          {F_MAX_HP, "30 TP (4W8+12)", "max_hp=30|hit_dice=4W8+12"},
          {F_MAX_HP, "20 (3 DV ; 2d8+1d10+6)", "max_hp=20|hit_dice=3 DV ; 2d8+1d10+6"},
          {F_MAX_HP, "4d8+12", "max_hp=30|hit_dice=4d8+12 ?"}, {F_MAX_HP, "12/20", "!"},
          {F_MAX_HP, "lots", "!"}, {F_MAX_HP, "5 each (1d8+1)", "max_hp=5|hit_dice=1d8+1"},
          {F_HIT_DICE, "(2d10+9)", "hit_dice=2d10+9"}, {F_HIT_DICE, "6.0", "hit_dice=6"},
          {F_HIT_DICE, "4 DV", "hit_dice=4"},
          {F_HIT_DICE, "4d8+12 (30 hp)", "hit_dice=4d8+12|max_hp=30"}, {F_HIT_DICE, "1/2d8", "!"},
          {F_HIT_DICE, "bite +2 (1d6)", "!"});
    CHECK(KIND_CHARACTER, english, {F_MAX_HP, "12/20", "hp=12|max_hp=20"});
}

static const char *series(Role role, CellStyle style, const char *cell)
{
    return read_in(KIND_MONSTER, style, (FileColumn){.meaning.role = role}, cell);
}

TEST(scores_and_saves)
{
    const char *const scores = "str=15|dex=12|con=|int=3|wis=11|cha=8";
    assert_text(series(ROLE_SCORES, english, "Str 15, Dex 12, Con —, Int 3, Wis 11, Cha 8"),
                scores);
    assert_text(series(ROLE_SCORES, english, "STR: 15 (+2) DEX: 12 CON: -1 INT 3 WIS 11 CHA 8"),
                scores);
    assert_text(series(ROLE_SCORES, french, "For 15, Dex 12, Con -, Int 3, Sag 11, Cha 8"), scores);
    assert_text(series(ROLE_SCORES, german, "ST 15, GE 12, KO -, IN 3, WE 11, CH 8"), scores);
    assert_text(series(ROLE_SCORES, spanish, "Fue 15, Des 12, Con -, Int 3, Sab 11, Car 8"),
                scores);
    assert_text(series(ROLE_SCORES, english, "15/12/-/3/11/8"), text_format(arena, "%s ?", scores));
    assert_text(series(ROLE_SCORES, english, "Str 15, Dex lots"), "str=15 ?");
    assert_text(series(ROLE_SCORES, english, "15, 12"), "!");
    assert_text(series(ROLE_SAVES, english, "Fort +5, Ref –2, Will +1; +1 vs. fear"),
                "fort=5|ref=-2|will=1");
    assert_text(series(ROLE_SAVES, french, "Réf +2, Vig +5, Vol +1"), "ref=2|fort=5|will=1");
    assert_text(series(ROLE_SAVES, german, "REF +2, WIL +1, ZÄH +5"), "ref=2|will=1|fort=5");
    assert_text(series(ROLE_SAVES, portuguese, "Fort +5, Ref +2, Von +1"), "fort=5|ref=2|will=1");
    assert_text(series(ROLE_SAVES, english, "Dex +5, Wis +3"), "!");
}

TEST(names_from_the_short_lists)
{
    CHECK(KIND_MONSTER, english, {F_ALIGNMENT, "Chaotic Evil", "alignment=CE"},
          {F_ALIGNMENT, "unaligned", "alignment=N"},
          {F_ALIGNMENT, "Usually lawful-good", "alignment=LG"},
          {F_ALIGNMENT, "LG or LN", "alignment=LG ?"},
          {F_ALIGNMENT, "neutral good (50%) or neutral (50%)", "alignment=NG ?"},
          {F_ALIGNMENT, "any evil", " ?"}, {F_ALIGNMENT, "non-good", " ?"}, {F_ALIGNMENT, "L", "!"},
          {F_ALIGNMENT, "Neutral, Evil", "alignment=NE"},
          {F_CREATURE_TYPE, "fey (cold) (evil)", "type=fey|subtypes=cold, evil"},
          {F_ALIGNMENT, "neutral hungry", "!"}, {F_SIZE, "large (tall)", "size=Large"},
          {F_SIZE, "G", "size=Gargantuan"}, {F_SIZE, "5", "!"},
          {F_CREATURE_TYPE, "Magical Beast", "type=magical beast"},
          {F_CREATURE_TYPE, "Small humanoid (Goblinoid, evil)",
           "type=humanoid|size=Small|subtypes=goblinoid, evil"},
          {F_CREATURE_TYPE, "fiend (devil)", "type=outsider|subtypes=fiend, devil ?"},
          {F_CREATURE_TYPE, "swarm of Tiny beasts", "type=animal|subtypes=swarm"},
          {F_SUBTYPES, "(Aquatic*)", "subtypes=aquatic"},
          {F_RACE, "Female half elf", "race=half-elf|gender=female"}, {F_RACE, "elf lich", ""},
          {F_QUADRUPED, "TRUE", "quadruped=yes"}, {F_QUADRUPED, "0.0", "quadruped=no"},
          {F_QUADRUPED, "2", "!"});
    CHECK(KIND_CHARACTER, english, {F_RACE, "elf lich", "!"});
}

TEST(the_files_language_settles_words_that_clash)
{
    CHECK(KIND_MONSTER, french, {F_ALIGNMENT, "CB", "alignment=CG"}, {F_SIZE, "G", "size=Large"},
          {F_CREATURE_TYPE, "Créature magique", "type=magical beast"});
    CHECK(KIND_MONSTER, german, {F_ALIGNMENT, "CB", "alignment=CE"},
          {F_SIZE, "Groß", "size=Large"});
    CHECK(KIND_MONSTER, english, {F_ALIGNMENT, "CB", "!"}, {F_ALIGNMENT, "CM", "alignment=CE"});
    CHECK(KIND_EXIT, french, {F_DIRECTION, "O", "direction=west"}, {F_DOOR, "oui", "door=yes"});
    CHECK(KIND_EXIT, german, {F_DIRECTION, "O", "direction=east"},
          {F_DIRECTION, "NO", "direction=northeast"});
    CHECK(KIND_EXIT, english, {F_DIRECTION, "O", "direction=out"},
          {F_DIRECTION, "North East", "direction=northeast"});
}

TEST(distances)
{
    CHECK(KIND_MONSTER, english, {F_SPEED, "30", "speed=30"},
          {F_SPEED, "30 ft. (6 squares)", "speed=30"},
          {F_SPEED, "20 ft., fly 50 ft. (good)", "speed=20|movement=fly 50 ft. (good)"},
          {F_SPEED, "swim 40 ft.", "speed=0|movement=swim 40 ft."},
          {F_SPEED, "fly, swim", "movement=fly, swim"}, {F_SPEED, "6 squares", "speed=30"},
          {F_SPEED, "9", " ?"}, {F_SPEED, "30 mph", "!"}, {F_SPACE, "2-1/2 feet", "space=2.5"},
          {F_SPACE, "2-1/2", "space=2.5"}, {F_SPACE, "1/2 ft", "space=0.5"},
          {F_SPACE, "2/1/2002", "space=2.5"}, {F_SPACE, "2-Jan", "space=0.5 ?"},
          {F_SPACE, "10,", "space=10"}, {F_SPACE, "10/5", "space=10|reach=5"},
          {F_SPACE, "10 ft./5 ft.", "space=10|reach=5"},
          {F_REACH, "5; 15 with tail", "reach=5|reach_note=15 with tail"}, {F_REACH, "5-10", "!"},
          {F_REACH, "10d6", "!"}, {F_REACH, "5 miles", "!"},
          {F_SPEED, "30/20", "speed=30|movement=20"});
    CHECK(KIND_MONSTER, french,
          {F_SPEED, "4,50 m (3 c), vol 15 m (10 c) (bonne)", "speed=15|movement=fly 50 ft. (good)"},
          {F_SPEED, "8 cases", "speed=40"}, {F_SPACE, "75 cm", "space=2.5"},
          {F_REACH, "1,5 m", "reach=5"});
    FileColumn metres = {.meaning.field = F_SPEED, .unit = "m"};
    FileColumn flight = {.header = "FlySpeed", .meaning.field = F_MOVEMENT};
    assert_text(read_in(KIND_MONSTER, english, metres, "9"), "speed=30");
    assert_text(read_in(KIND_MONSTER, english, flight, "60"), "movement=fly 60 ft.");
    assert_text(read_in(KIND_MONSTER, english, flight, "1"), "");
}

TEST(speeds_in_any_order)
{
    CHECK(KIND_MONSTER, english, {F_SPEED, "40 ft. fly", "speed=0|movement=fly 40 ft."},
          {F_SPEED, "60 ft. (fly)", "speed=0|movement=fly 60 ft."},
          {F_SPEED, "60 ft. (fly, good)", "speed=0|movement=fly 60 ft. (good)"},
          {F_SPEED, "fly 60 ft., walk 30 ft.", "speed=30|movement=fly 60 ft."},
          {F_SPEED, "fly 60/walk 30", "speed=30|movement=fly 60"},
          {F_SPEED, "20 ft. swim; 30 ft.", "speed=30|movement=swim 20 ft."},
          {F_SPEED, "30 ft. walk", "speed=30"},
          {F_SPEED, "30 ft. fly 60 ft.", "speed=30|movement=fly 60 ft."},
          {F_SPEED, "30 ft. (fly 60 ft.)", "speed=30|movement=(fly 60 ft.)"});
}

TEST(classes_and_levels)
{
    CHECK(KIND_CHARACTER, english, {F_CLASSES, "Wizard (Evoker) 5", "classes=Wizard 5"},
          {F_CLASSES, "3rd-level fighter", "classes=fighter 3"},
          {F_CLASSES, "Level 2 Monk, bard (3)", "classes=monk 2/bard 3"},
          {F_CLASSES, "cleric 4 (healer)", "classes=cleric 4"}, {F_LEVEL, "3rd", "level=3"},
          {F_LEVEL, "3/2", "level=5"}, {F_LEVEL, "3/2/2017", "!"});
    CHECK(KIND_MONSTER, english, {F_LEVEL, "1/2", "!"});
}

TEST(doors_and_locks)
{
    CHECK(KIND_EXIT, english, {F_DOOR, "iron door", "door=yes|short_desc=iron door"},
          {F_DOOR, "secret hatch, locked",
           "door=yes|short_desc=secret hatch, locked|locked=yes|hidden=yes"},
          {F_DOOR, "no", "door=no"}, {F_DOOR, "no door", "door=no"}, {F_DOOR, "stone arch", "!"},
          {F_DOOR, "door, not locked", "!"}, {F_LOCKED, "DC 25", "locked=yes|lock_dc=25"},
          {F_LOCKED, "yes (DC 30)", "locked=yes|lock_dc=30"}, {F_LOCKED, "no", "locked=no"},
          {F_LOCKED, "25", "!"});
}

TEST(printed_tables)
{
    CHECK(KIND_GEAR, english, {F_SPELL_FAILURE, "0.4", "spell_failure=40"},
          {F_SPELL_FAILURE, "0.05", "spell_failure=5"}, {F_ARMOR_BONUS, "+4³", "armor_bonus=4"},
          {F_WEIGHT, "45 lbs.¹", "weight_lb=45"}, {F_WEIGHT, "+10 lbs.", "weight_lb=10 ?"},
          {F_COST, "2k", "cost=200000 cp"}, {F_COST, "1.5k sp", "cost=15000 cp"},
          {F_COST, "10 gp + 5 sp", "cost=1050 cp"}, {F_COST, "1.2E+05", "cost=12000000 cp ?"});
    CHECK(KIND_GEAR, german, {F_ITEM_TYPE, "S oder H", "damage_type=P or S"});
    CHECK(KIND_GEAR, spanish, {F_ITEM_TYPE, "P o C", "damage_type=P o C ?"});
    CHECK(KIND_GEAR, portuguese, {F_ITEM_TYPE, "Perfurante", "damage_type=P"});
}

TEST(defenses_senses_and_attacks)
{
    CHECK(
        KIND_MONSTER, english, {F_DR, "DR 5/—", "dr=5/-"}, {F_DR, "0", "dr="}, {F_DR, "fire", "!"},
        {F_SENSES, "darkvision 18 m; Perception +2", "senses=darkvision 60 ft.; Perception +2"},
        {F_FEATS, "DodgeB, Run", "feats=Dodge; Run"}, {F_MELEE, "bites hard", "melee=bites hard ?"},
        {F_MELEE, "bite +2 (1d4)\nclaw +2 (1d3)", "melee=bite +2 (1d4) claw +2 (1d3)"});
    CHECK(KIND_MONSTER, french, {F_DR, "10/fer froid ou bien", "dr=10/cold iron or good"},
          {F_RESIST, "électricité 10, feu 5", "resist=electricity 10, fire 5"},
          {F_SENSES, "odorat, perception des pensées", "senses=scent, perception des pensées"});
}

TEST(prices_and_weights)
{
    CHECK(KIND_GEAR, english, {F_COST, "6,000 gp", "cost=600000 cp"},
          {F_COST, "2 gp, 5 sp", "cost=250 cp"}, {F_COST, "720.0", "cost=72000 cp"},
          {F_COST, "1 sp/day", "cost=10 cp ?"}, {F_COST, "5 gp, 10 gp", "cost=500 cp ?"},
          {F_COST, "+50 gp", "cost=5000 cp ?"},
          {F_COST, "2,000 gp (+1), 8,000 gp (+2)", "cost=200000 cp ?"},
          {F_COST, "1.500 gp", "cost=150 cp ?"}, {F_COST, "5-10 gp", "!"},
          {F_COST, "5 shells", "!"}, {F_COST, "0.5 cp", "!"},
          {F_WEIGHT, "1/10 lb.", "weight_lb=0.1"}, {F_WEIGHT, "1½ lbs.", "weight_lb=1.5"},
          {F_WEIGHT, "1 lb 8 oz", "weight_lb=1.5"}, {F_WEIGHT, "—", ""}, {F_WEIGHT, "2 tons", "!"},
          {F_WEIGHT, "10-Jan", "weight_lb=0.1 ?"}, {F_WEIGHT, "1/1/2002", "weight_lb=1.5 ?"},
          {F_WEIGHT, "42738", "weight_lb=42738"});
    CHECK(KIND_GEAR, french, {F_COST, "1.500 po", "cost=150000 cp"},
          {F_COST, "1 250,5 po", "cost=125050 cp"}, {F_COST, "2 pp", "cost=2000 cp"},
          {F_WEIGHT, "0,5 kg", "weight_lb=1"});
    CHECK(KIND_GEAR, spanish, {F_COST, "2 pp", "cost=20 cp"});
    CellStyle copper = {.language = "en", .cost_unit = "cp"};
    CHECK(KIND_GEAR, copper, {F_COST, "1500", "cost=1500 cp"}, {F_COST, "15 gp", "cost=1500 cp"});
    FileColumn silver = {.meaning.field = F_COST, .unit = "sp"};
    assert_text(read_in(KIND_GEAR, english, silver, "3"), "cost=30 cp");
}

TEST(weapons_and_armor)
{
    CHECK(KIND_GEAR, english, {F_DAMAGE, "1d8/1d6", "damage=1d8|second_damage=1d6"},
          {F_DAMAGE, "1d8 slashing", "damage=1d8|damage_type=S"},
          {F_DAMAGE, "1d8/19–20", "damage=1d8|critical=19-20/x2"},
          {F_DAMAGE, "1d8 (x3)", "damage=1d8|critical=x3"}, {F_DAMAGE, "1-6", "!"},
          {F_DAMAGE, "1d6+1d4", "!"}, {F_CRITICAL, "x3/x4", "critical=x3|second_critical=x4"},
          {F_CRITICAL, "19–20/×2", "critical=19-20/x2"}, {F_CRITICAL, "20/x3", "critical=x3"},
          {F_CRITICAL, "3", "critical=x3"}, {F_CRITICAL, "0", ""}, {F_CRITICAL, "often", "!"},
          {F_DAMAGE_TYPE, "Piercing/slashing", "damage_type=P or S"},
          {F_ITEM_TYPE, "Martial two-handed melee weapon",
           "proficiency=martial|two_handed=yes|use=melee|type=weapon"},
          {F_ITEM_TYPE, "Wondrous Item", "magic=yes"}, {F_ITEM_TYPE, "gizmo", "!"},
          {F_ARMOR_WEIGHT, "Light", "armor_weight=light"},
          {F_CHECK_PENALTY, "4", "check_penalty=-4"}, {F_SPELL_FAILURE, "25%", "spell_failure=25"},
          {F_SLOTS, "belt or Main hand", "slots=waist; main_hand"},
          {F_SLOTS, "none", "slots=slotless"}, {F_SLOTS, "tail", "!"});
}

static const char *completed(const Assignment *given)
{
    CellContext context = {KIND_GEAR, english, vocabulary};
    Assignments found = {0};
    for (; given->field; given++) {
        LIST_PUSH(arena, &found, *given);
    }
    cells_complete_thing(arena, &context, &found);
    return described(found.items, found.count);
}

#define COMPLETED(...) completed((const Assignment[]){__VA_ARGS__, {0}})

TEST(a_row_of_gear_implies_its_type)
{
    assert_text(COMPLETED({F_DAMAGE, "1d6"}, {F_RANGE, "0"}), "damage=1d6|type=weapon");
    assert_text(COMPLETED({F_DAMAGE, "0"}, {F_ARMOR_BONUS, "0"}, {F_MAX_DEX, "0"}), "");
    assert_text(COMPLETED({F_NAME, "Crossbow, bone"}, {F_USE, "thrown"}),
                "name=Crossbow, bone|use=crossbow|type=weapon");
    assert_text(COMPLETED({F_NAME, "Bark shield"}, {F_ARMOR_BONUS, "1"}),
                "name=Bark shield|armor_bonus=1|type=shield");
    assert_text(COMPLETED({F_ARMOR_BONUS, "2"}, {F_LIGHT, "yes"}),
                "armor_bonus=2|type=armor|armor_weight=light");
}

TEST(html_becomes_text)
{
    static const char *const cases[][2] = {
        {"<link rel=\"x\"href=\"y\"><div><b>Red</b> ring</div><p>Warm.<br/>Loud.</p>",
         "Red ring\nWarm.\nLoud."},
        {"<style>p {}</style>a<SCRIPT>if (1<2) {}</SCRIPT>b<!-- c -->", "ab"},
        {"&lt;b&gt; &amp; &eacute;&#233;&#xE9;&nbsp;&yuml;", "<b> & ééé ÿ"},
        {"a &#150;2 mule&#146;s &#x80;&#127;", "a –2 mule’s €&#127;"},
        {"Dear <title>, <!-- hello", "Dear <title>, <!-- hello"},
        {"<table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>", "1 2\n3"},
        {"a < b  and <name> & c &#0; &bogus; <b or c> d",
         "a < b  and <name> & c &#0; &bogus; <b or c> d"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_text(html_to_text(arena, cases[i][0]), cases[i][1]);
    }
    CHECK(KIND_MONSTER, english, {F_AC, "<b>15</b>", "ac=15"},
          {F_NAME, "<p>Bog</p><p>imp</p>", "name=Bog imp"});
}

TEST(an_export_is_taken_to_the_letter)
{
    CellStyle literal = {.language = "en", .literal = true};
    CHECK(KIND_MONSTER, literal, {F_NOTES, " <b>NULL</b> ", "notes= <b>NULL</b> "},
          {F_NOTES, "-", "notes=-"}, {F_DR, "none", "dr=none"}, {F_CON, "-", "con=-"},
          {F_CON, "?", "con=?"}, {F_SIZE, "?", "size=?"}, {F_DR, "", "dr="},
          {F_SPEED, "9", "speed=9"}, {F_CR, "3-Jan", "cr=1/3 ?"});
}

static bool decimal_comma(FieldId field, const char *cell, char separator, const char *language)
{
    FileColumn column = {.meaning.field = field};
    FileRow row = {.cells = {&cell, 1, 1}};
    return cells_use_decimal_comma((FileColumns){&column, 1, 1}, (FileRows){&row, 1, 1}, separator,
                                   language);
}

TEST(numbers_outweigh_the_language_on_the_decimal_comma)
{
    assert_true(decimal_comma(F_WEIGHT, "0,5", ',', "en"));
    assert_true(decimal_comma(F_COST, "1.500 gp", ',', "en"));
    assert_true(decimal_comma(F_COST, "15", ';', "en"));
    assert_true(decimal_comma(F_CR, "3.1.2017", ',', "de"));
    assert_false(decimal_comma(F_COST, "6,000 gp", ';', "fr"));
    assert_false(decimal_comma(F_WEIGHT, "1.125", ',', "en"));
    assert_false(decimal_comma(F_NAME, "0,5", ',', "en"));
}

/* Under the sanitizers, this finds a reader that runs past the end of a cell. */
TEST(a_cell_cut_anywhere_is_read_or_refused_and_never_both)
{
    static const char *const cells[] = {"18 (4d8+2 hp), touch 12/3",
                                        "1 250,5 gp. 3 sp/day",
                                        "2-1/2 ft./5 m (3 c)",
                                        "3. Jan 17 0:00",
                                        "<p a=\"b\">&#x41;<style></style>",
                                        "any Small fey (x) or LG",
                                        "19-20/x2/x3",
                                        "'=\"1\""};
    for (FieldId field = F_NAME; field < FIELD_COUNT; field++) {
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            for (size_t length = 0; length <= strlen(cells[i]); length++) {
                const char *cut = text_trim(arena, text_slice(arena, cells[i], cells[i] + length));
                const char *read =
                    read_in(KIND_CHARACTER, french, (FileColumn){.meaning.field = field}, cut);
                assert_true(text_equal(read, "!") || !text_ends_with(read, "!"));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratings),
        cmocka_unit_test(ratings_that_became_dates),
        cmocka_unit_test(whole_numbers),
        cmocka_unit_test(blanks),
        cmocka_unit_test(armor_class),
        cmocka_unit_test(hit_points_and_dice),
        cmocka_unit_test(scores_and_saves),
        cmocka_unit_test(names_from_the_short_lists),
        cmocka_unit_test(the_files_language_settles_words_that_clash),
        cmocka_unit_test(distances),
        cmocka_unit_test(speeds_in_any_order),
        cmocka_unit_test(classes_and_levels),
        cmocka_unit_test(doors_and_locks),
        cmocka_unit_test(printed_tables),
        cmocka_unit_test(defenses_senses_and_attacks),
        cmocka_unit_test(prices_and_weights),
        cmocka_unit_test(weapons_and_armor),
        cmocka_unit_test(a_row_of_gear_implies_its_type),
        cmocka_unit_test(html_becomes_text),
        cmocka_unit_test(an_export_is_taken_to_the_letter),
        cmocka_unit_test(numbers_outweigh_the_language_on_the_decimal_comma),
        cmocka_unit_test(a_cell_cut_anywhere_is_read_or_refused_and_never_both),
    };
    return cmocka_run_group_tests(tests, begin, fixture_end);
}

#include "fixture.h"

#include "import/file/csv_cells.h"
#include "import/file/spreadsheet.h"
#include "import/header/column_header.h"
#include "model/export_row.h"

static Error error;
static Spreadsheet sheet;

/* Each column as its key, then any [joint], (unit) and ? for a doubt; or - for no meaning. */
static const char *shown_columns(void)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < sheet.columns.count; i++) {
        const FileColumn *column = &sheet.columns.items[i];
        buffer_separate(&text, " ");
        buffer_add(&text, text_or(meaning_key(column->meaning), "-"));
        buffer_add(&text, column->joint ? text_format(arena, "[%s]", column->joint) : "");
        buffer_add(&text, column->unit ? text_format(arena, "(%s)", column->unit) : "");
        buffer_add(&text, column->doubt ? "?" : "");
    }
    return buffer_text(&text);
}

static const char *guess(KindId kind, const char *text)
{
    Work work = {.arena = arena, .error = &error};
    TextFile *file = text_file_of(text);
    assert_true(spreadsheet_examine(&work, file, kind, HEADER_SOUGHT, (TextList){0}, &sheet));
    text_file_close(file);
    return shown_columns();
}

static const char *monsters(const char *text)
{
    return guess(KIND_MONSTER, text);
}

static const char *mapped(KindId kind, const char *mapping)
{
    Work work = {.arena = arena, .error = &error};
    return columns_map(&work, kind, sheet.columns, mapping) ? shown_columns() : error.message;
}

static KindId kind_at(size_t index)
{
    KindId kind = KIND_COUNT;
    assert_true(export_kind_find(export_kind_words[index], &kind));
    return kind;
}

static const char *key_guessed(KindId kind, const char *header)
{
    guess(kind, text_format(arena, "sep=;\n%s", header));
    return meaning_key(sheet.columns.items[0].meaning);
}

TEST(every_key_and_label_matches)
{
    for (size_t k = 0; export_kind_words[k]; k++) {
        KindId kind = kind_at(k);
        Meanings meanings = meanings_of(arena, kind);
        for (size_t i = 0; i < meanings.count; i++) {
            Meaning meaning = meanings.items[i];
            bool is_maximum = kind == KIND_CHARACTER && meaning.field == F_HP;
            const char *key = is_maximum ? "max_hp" : meaning_key(meaning);
            assert_text(key_guessed(kind, meaning_key(meaning)), key);
            assert_text(key_guessed(kind, meaning_label(meaning)), key);
        }
    }
}

TEST(every_header_of_an_export_matches)
{
    for (size_t k = 0; export_kind_words[k]; k++) {
        TextList headers = export_headers(arena, kind_at(k));
        assert_text(guess(kind_at(k), text_join(arena, headers, ",")),
                    text_join(arena, headers, " "));
    }
}

static bool is_key_of(const char *kind_word, const char *key)
{
    KindId kind = KIND_COUNT;
    assert_true(export_kind_find(kind_word, &kind));
    return *key == '(' || meaning_is_set(meanings_lookup(meanings_of(arena, kind), key));
}

TEST(every_row_of_the_aliases_names_a_field)
{
    FileRows rows = csv_asset_rows(arena, "aliases/headers.csv", 7);
    assert_true(rows.count > 100);
    for (size_t i = 0; i < rows.count; i++) {
        const char **cells = rows.items[i].cells.items;
        TextList words =
            *cells[0] ? text_split(arena, cells[0], " ") : text_list_of(arena, export_kind_words);
        size_t having = 0;
        for (size_t k = 0; k < words.count; k++) {
            having += is_key_of(words.items[k], cells[1]);
        }
        assert_text(having >= (*cells[0] ? words.count : 1) ? cells[1] : "no field", cells[1]);
    }
}

TEST(spelling_does_not_matter)
{
    assert_text(monsters(" NAME ,Challenge Rating,hit_points,Total A.C.,BaseAtk,Sources,id"),
                "name cr max_hp ac bab source -");
    assert_text(guess(KIND_GEAR, "Name,Weight¹,Type²\nAxe,1,S"), "name weight_lb damage_type");
    assert_text(header_key(arena, "Größe (Élan)"), "grosseelan");
}

TEST(a_near_miss_is_a_doubt_and_another_word_is_no_match)
{
    assert_text(monsters("Nmae,CR,AC,Dextrity,HP (rolled),Will1"),
                "name? cr ac dex? max_hp? will?");
    assert_text(monsters("Name,CR,Game,Spells,Mythic,Str Save,Rate"), "name cr - - - - -");
}

TEST(the_language_settles_a_clash)
{
    assert_text(monsters("Nom,FP,VD,Vig,Corps a corps"), "name cr speed fort melee");
    assert_text(sheet.language, "fr");
    assert_text(monsters("Nombre,VD,PG,Tamaño"), "name cr max_hp size");
    assert_text(sheet.language, "es");
    assert_text(monsters("Name,HG,TP,SR,ZR"), "name cr max_hp dr sr");
    assert_text(sheet.language, "de");
    assert_text(monsters("Nome,ND,PV,Tendência"), "name cr max_hp alignment");
    assert_text(sheet.language, "pt");
    assert_text(monsters("Name,CR,HP,SR,ST"), "name cr max_hp sr str?");
    assert_text(sheet.language, "en");
}

TEST(a_header_may_name_a_unit)
{
    assert_text(guess(KIND_GEAR, "Item,Cost (cp),Weight in kg,RangeFt,Dmg (M)"),
                "name cost(cp) weight_lb(kg) range_ft(ft) damage");
    assert_text(guess(KIND_GEAR, "Nom,Prix en po"), "name cost(gp)");
}

TEST(the_better_of_two_columns_wins)
{
    assert_text(guess(KIND_GEAR, "Name,Cost,Price,damage: small,damage: medium"),
                "name - cost - damage");
    assert_text(guess(KIND_GEAR, "Name,Cost,Price\nRope,1 gp,"), "name cost -");
    assert_text(monsters("Name,Base_Speed,Speed,MonsterSource,Source"), "name - speed - source");
    assert_text(monsters("Name,HP,HP\nOrc,6,7"), "name max_hp? -");
}

TEST(the_cells_settle_what_a_header_leaves_open)
{
    assert_text(monsters("Name,LandSpeed,Fly,FlySpeed\nBat,1,1,1\nOrc,1,0,0"), "name - - -");
    assert_text(monsters("Name,Speed,Fly\nBat,5,40\nOrc,30,0"), "name speed movement");
    assert_text(monsters("Name;Speed;Fly\nBat;5 ft., fly 40 ft.;40"), "name speed -");
    assert_text(guess(KIND_GEAR, "Name,Type\nAxe,S\nPick,B or P"), "name damage_type");
    assert_text(guess(KIND_GEAR, "Name,Type\nAxe,weapon"), "name type");
}

TEST(parts_are_joined)
{
    assert_text(monsters("Name,subtype1,subtype2,Gear,OtherGear,AC,AC_Mods"),
                "name subtypes subtypes[, ] gear gear[; ] ac ac[ ]");
    assert_text(monsters("Name,CR,AC_Mods"), "name cr -");
    assert_text(guess(KIND_CHARACTER, "Name,Class 1,Level 1,Class 2,Level 2\nAnn,bard,2,monk,1"),
                "name classes classes[ ] classes[/] classes[ ]");
    assert_text(guess(KIND_GEAR, "Name,CP,SP,GP"), "name cost(cp) cost[ + ](sp) cost[ + ](gp)");
    assert_text(guess(KIND_GEAR, "Name,Price,GP,SP"), "name cost - -");
    assert_text(guess(KIND_CHARACTER, "Name,Class,Level\nAnn,bard 2,2"), "name classes level");
}

TEST(a_characters_hp_is_its_maximum_unless_that_has_a_column)
{
    assert_text(guess(KIND_CHARACTER, "Name,HP,Qty,XP"), "name max_hp count xp");
    assert_text(guess(KIND_CHARACTER, "Name,HP,Max HP"), "name hp max_hp");
}

TEST(a_total_or_a_base_is_not_the_field)
{
    assert_text(guess(KIND_ITEM, "Item,Total Qty,Total Value (sp),Weight (total)"),
                "name quantity total_cost(sp) total_weight");
    assert_text(guess(KIND_ITEM, "Item,Price,Unit Price,Weight,Weight each"),
                "name - cost - weight_lb");
    assert_text(guess(KIND_CHARACTER, "Name,Base Fort,Will (base),Base AC,Total Ref,Base Attack"),
                "name - - - ref bab");
}

TEST(a_title_over_distinct_words_is_guessed_to_be_the_name)
{
    assert_text(guess(KIND_GEAR, "Odd Weapons,Cost,Weight\nHook,1,2\nProng,3,4"),
                "name? cost weight_lb");
    assert_text(guess(KIND_GEAR, "Shop,Cost,Weight\nMill,1,2\nMill,3,4"), "- cost weight_lb");
    assert_text(monsters("Town,Mayor,Size\nAsh,Bo,Small\nElm,Cy,Large"), "- - size");
    assert_text(monsters("Imp,2,16\nElk,1,15"), "- - -");
}

TEST(short_and_foreign_headers)
{
    assert_text(monsters("Name,HD,Mv,Atk\nImp,2,30,+3"), "name hit_dice speed melee");
    assert_text(monsters("Nombre,VD,At. base"), "name cr bab");
    assert_text(guess(KIND_GEAR, "Waffe,Preis,Art\nHaken,1,S oder H"), "name cost damage_type");
    assert_text(guess(KIND_LOCATION, "Room,Description,Read Aloud,Light"),
                "name info_text long_desc lighting");
    assert_text(guess(KIND_LOCATION, "Room,Description"), "name long_desc");
}

TEST(the_gm_overrides_a_guess)
{
    guess(KIND_GEAR, "Name,Price,Fee (sp),Odd,Even");
    assert_text(mapped(KIND_GEAR, "fee sp=cost"), "name - cost(sp) - -");
    assert_text(mapped(KIND_GEAR, "4=special"), "name - cost(sp) special -");
    assert_text(mapped(KIND_GEAR, "5=special"), "name - cost(sp) special special[; ]");
    assert_text(mapped(KIND_GEAR, "Odd=none"), "name - cost(sp) - special");
    assert_text(mapped(KIND_GEAR, "3="), "name - - - special");
    assert_text(mapped(KIND_GEAR, "2=cost_cp"), "name cost(cp) - - special");
}

TEST(a_wrong_mapping_says_what_is_wrong)
{
    monsters("Name,Danger");
    assert_text(mapped(KIND_MONSTER, "Danger"), "\"Danger\" is not COLUMN=FIELD");
    assert_text(mapped(KIND_MONSTER, "3=cr"),
                "there is no column 3; the file's are numbered from 1 to 2");
    assert_text(mapped(KIND_MONSTER, "Dangr=cr"),
                "the file has no column \"Dangr\"; did you mean \"Danger\"?");
    assert_text(mapped(KIND_MONSTER, "2=max_hq"),
                "monster has no field \"max_hq\" to import; did you mean \"max_hp\"?");
}

static const char *edition_of(const char *headers)
{
    monsters(headers);
    return columns_other_edition(sheet.columns);
}

TEST(headers_betray_an_edition)
{
    assert_text(edition_of("name,cr,lair?"), "D&D 5th edition");
    assert_text(edition_of("Name,CR,Grapple"), "D&D 3.5");
    assert_text(edition_of("Name,Level,HP,AC,Perception,Rarity"), "Pathfinder 2nd edition");
    assert_null(edition_of("Name,CR,Level,HP,Perception,Traits"));
    assert_null(edition_of("Name,CR,Grapple,CMB"));
    assert_null(edition_of("Name,CR,LegendaryWeapon"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_and_label_matches),
        cmocka_unit_test(every_header_of_an_export_matches),
        cmocka_unit_test(every_row_of_the_aliases_names_a_field),
        cmocka_unit_test(spelling_does_not_matter),
        cmocka_unit_test(a_near_miss_is_a_doubt_and_another_word_is_no_match),
        cmocka_unit_test(the_language_settles_a_clash),
        cmocka_unit_test(a_header_may_name_a_unit),
        cmocka_unit_test(the_better_of_two_columns_wins),
        cmocka_unit_test(the_cells_settle_what_a_header_leaves_open),
        cmocka_unit_test(parts_are_joined),
        cmocka_unit_test(a_characters_hp_is_its_maximum_unless_that_has_a_column),
        cmocka_unit_test(a_total_or_a_base_is_not_the_field),
        cmocka_unit_test(a_title_over_distinct_words_is_guessed_to_be_the_name),
        cmocka_unit_test(short_and_foreign_headers),
        cmocka_unit_test(the_gm_overrides_a_guess),
        cmocka_unit_test(a_wrong_mapping_says_what_is_wrong),
        cmocka_unit_test(headers_betray_an_edition),
    };
    return RUN(tests);
}

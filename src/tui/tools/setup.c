#include "tui/tools/setup.h"

#include "model/store.h"
#include "tui/form/form.h"
#include "tui/import/import_tool.h"
#include "tui/list/record_list.h"
#include "tui/tools/backup_tool.h"
#include "tui/tools/export_tool.h"
#include "tui/tools/sql_console.h"
#include "tui/widget/menu.h"

/* A row either has something to run, or opens the list of its kind. */
typedef struct {
    MenuRow row;
    void (*run)(Ui *ui);
    KindId kind;
} Entry;

static void choose(Ui *ui, const void *entries, size_t row)
{
    const Entry *entry = (const Entry *)entries + row;
    if (entry->run) {
        entry->run(ui);
    } else {
        record_list_open(ui, entry->kind);
    }
}

static void offer(Ui *ui, const char *title, const Entry *entries, size_t count)
{
    Arena *arena = arena_new();
    MenuRow *rows = ARENA_ARRAY(arena, MenuRow, count);
    for (size_t i = 0; i < count; i++) {
        rows[i] = entries[i].row;
    }
    menu_run(ui, &(Menu){title, rows, count, choose, entries});
    arena_free(arena);
}

static void open_settings(Ui *ui)
{
    form_open(ui, KIND_CAMPAIGN, CAMPAIGN_ID, NULL);
}

/* Those that are seldom changed are kept apart, so that Setup fits a screen of 24 lines. */
static void open_other_tables(Ui *ui)
{
    static const Entry entries[] = {
        {{"Skills", "Their abilities, and which need training"}, .kind = KIND_SKILL},
        {{"Directions", "The ways that an exit can lead"}, .kind = KIND_DIRECTION},
        {{"CR table", "The XP and treasure that each CR is worth"}, .kind = KIND_RATING},
        {{"Advancement", "The XP and wealth of each character level"}, .kind = KIND_ADVANCEMENT},
        {{"Genders", "The choices on a character's sheet"}, .kind = KIND_GENDER},
        {{"Creature types", "The hit dice and saves of each type of monster"},
         .kind = KIND_CREATURE_TYPE},
    };
    offer(ui, "Other tables", entries, COUNT_OF(entries));
}

void setup_run(Ui *ui)
{
    static const Entry entries[] = {
        {{"Campaign settings", "Its name, weekdays, and how fast the party advances"},
         .run = open_settings},
        {{"Calendar", "Months and festivals. Today keeps its number in the year"},
         .kind = KIND_MONTH},
        {{"Zones", "The dungeons and regions that locations belong to"}, .kind = KIND_ZONE},
        {{"Cues", "Pieces of story, and what players do to set them off"}, .kind = KIND_CUE},
        {{"Gear", "The catalogue that items are copied from"}, .kind = KIND_GEAR},
        {{"Classes", "Hit dice, saves, and what each level brings"}, .kind = KIND_CLASS},
        {{"Races", "Size, speed and racial bonuses"}, .kind = KIND_RACE},
        {{"Feats", "Those that move a character's numbers"}, .kind = KIND_FEAT},
        {{"Abilities", "Spells, attacks and traps: what hurts, heals or hinders"},
         .kind = KIND_ABILITY},
        {{"Stances", "Ways of fighting, and the moves of their combos"}, .kind = KIND_STANCE},
        {{"Shapes", "The forms of things: what strikes, and what fits where"}, .kind = KIND_SHAPE},
        {{"Other tables", "Skills, directions, CRs, levels, genders, creature types"},
         .run = open_other_tables},
        {{"Import", "Read a CSV file, or stat blocks"}, .run = import_tool_open},
        {{"Export", "Write records to a CSV file that imports again"}, .run = export_tool_open},
        {{"Back up", "Copy the campaign to another file"}, .run = backup_tool_open},
        {{"SQL query", "Ask the file anything; a query can only read"}, .run = sql_console_open},
    };
    offer(ui, "Setup", entries, COUNT_OF(entries));
}

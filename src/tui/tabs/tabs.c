#include "tui/tabs/tabs.h"

#include "model/world/item.h"
#include "report/view/stat_block.h"
#include "tui/tabs/plain_page.h"

/* With neither a page nor rows, a tab takes the fields that no other tab has a place for. */
typedef struct {
    const char *name;
    const PageLayout *page;
    const RowSource *rows;
    const TabKey *key;
} TabEntry;

// clang-format off
#define TABS(...) ((const TabEntry[]){__VA_ARGS__, {0}})
#define PAGE(its_name, its_page) {.name = (its_name), .page = &(its_page)}
#define ROWS(its_name, its_rows) {.name = (its_name), .rows = &(its_rows)}
#define REST(its_name) {.name = (its_name)}
#define DESCRIPTION PAGE("description", description_page)
#define SOLID {.name = "shape", .page = &solid_page, .key = &shape_viewer_key}
// clang-format on

static const TabEntry *const plain_tabs = TABS(REST("details"));

static const TabEntry *const tabs_by_kind[KIND_COUNT] = {
    [KIND_CHARACTER] = TABS(PAGE("sheet", character_sheet_page), ROWS("classes", class_rows),
                            ROWS("inventory", inventory_rows), ROWS("abilities", ability_rows),
                            ROWS("skills", skill_rows), ROWS("whereabouts", whereabouts_rows),
                            DESCRIPTION, REST("more")),
    [KIND_ITEM] = TABS(PAGE("details", item_page), PAGE("combat", arms_page),
                       ROWS("contents", content_rows), DESCRIPTION, SOLID, REST("more")),
    [KIND_GEAR] = TABS(PAGE("details", gear_page), PAGE("combat", arms_page), DESCRIPTION, SOLID,
                       REST("more")),
    [KIND_LOCATION] = TABS(PAGE("details", location_page), ROWS("exits", exit_rows),
                           ROWS("characters", people_rows), ROWS("items", location_item_rows),
                           DESCRIPTION, REST("more")),
    [KIND_EXIT] = TABS(PAGE("details", exit_page), REST("more")),
    [KIND_MONSTER] = TABS(PAGE("sheet", monster_sheet_page), DESCRIPTION, REST("more")),
    [KIND_ZONE] = TABS(REST("details"), ROWS("locations", zone_location_rows)),
    [KIND_CLASS] = TABS(REST("details"), ROWS("progression", progression_rows), DESCRIPTION),
    [KIND_ABILITY] = TABS(PAGE("details", ability_use_page), PAGE("effect", ability_effect_page),
                          DESCRIPTION, REST("more")),
    [KIND_CUE] = TABS(PAGE("details", cue_page), PAGE("notes", cue_notes_page), REST("more")),
    [KIND_STANCE] = TABS(REST("details"), ROWS("moves", move_rows), DESCRIPTION),
    [KIND_MOVE] = TABS(PAGE("details", move_page), REST("more")),
    [KIND_SHAPE] = TABS({.name = "details", .page = &shape_page, .key = &shape_editor_key},
                        {.name = "text", .key = &shape_editor_key}),
    [KIND_RACE] = TABS(REST("details"), DESCRIPTION),
    [KIND_CAMPAIGN] = TABS(REST("details"), DESCRIPTION),
};

static bool is_placed(const TabEntry *entries, FieldId field)
{
    for (; entries->name; entries++) {
        for (size_t i = 0; entries->page && i < entries->page->count; i++) {
            if (entries->page->places[i].field == field) {
                return true;
            }
        }
    }
    return false;
}

static PageLayout page_of_the_rest(Arena *arena, KindId kind, const TabEntry *entries)
{
    FieldId *rest = ARENA_ARRAY(arena, FieldId, FIELD_COUNT);
    size_t count = 0;
    for (const FieldId *field = kinds[kind].fields; *field; field++) {
        if (field_is_writable(kind, *field) && !is_placed(entries, *field)) {
            rest[count++] = *field;
        }
    }
    return plain_page(arena, rest);
}

static PageLayout layout_of(Arena *arena, KindId kind, const TabEntry *entries,
                            const TabEntry *entry)
{
    PageLayout layout = entry->page ? *entry->page : page_of_the_rest(arena, kind, entries);
    /* A fixed set of bare names still shows the name. */
    bool nothing_else = layout.count == 0 && entry == entries;
    return nothing_else ? plain_page(arena, (const FieldId[]){F_NAME, F_NONE}) : layout;
}

Tabs tabs_of(Arena *arena, KindId kind)
{
    const TabEntry *entries = tabs_by_kind[kind] ? tabs_by_kind[kind] : plain_tabs;
    Tabs tabs = {0};
    for (const TabEntry *entry = entries; entry->name; entry++) {
        Tab tab = {.name = entry->name, .rows = entry->rows, .key = entry->key};
        if (!entry->rows) {
            tab.page = field_page_of(arena, layout_of(arena, kind, entries, entry));
        }
        if (tab.rows || tab.page.layout.count > 0) {
            LIST_PUSH(arena, &tabs, tab);
        }
    }
    return tabs;
}

const char *tabs_title(Arena *arena, const Record *record)
{
    const char *name = record_name(record);
    const char *place = record_text(record, F_WHEREABOUTS);
    switch (record->kind) {
    case KIND_CHARACTER:
        return text_format(arena, "%s · %s · %s%s", name, view_identity(arena, record),
                           place ? "at " : "", text_or(place, "nowhere"));
    case KIND_ITEM:
        return text_format(arena, "%s · item · %s", item_title(arena, record),
                           item_place_label(arena, record));
    case KIND_LOCATION:
        return text_format(arena, "%s · %s", name,
                           text_or(record_text(record, F_ZONE), "in no zone"));
    case KIND_EXIT:
        return text_format(arena, "Exit %s to %s", record_title(arena, record),
                           record_text(record, F_TO));
    case KIND_MONSTER:
        return text_format(arena, "%s · bestiary · %s", name, view_identity(arena, record));
    default:
        return text_format(arena, "%s · %s", name,
                           text_replace(arena, kinds[record->kind].name, "_", " "));
    }
}

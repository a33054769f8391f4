/* How many of a monster, where, and in which group. */
#include "tui/form/placing.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "game/generate/rebuild.h"
#include "model/field_value.h"
#include "model/world/encounter.h"
#include "report/view/change_text.h"
#include "report/view/encounter_view.h"
#include "tui/draw.h"
#include "tui/widget/record_picker.h"

enum {
    ROW_COUNT,
    ROW_GROUP,
    ROW_LOCATION,
    ROWS_OF_FIELDS,
};

enum {
    ACTION_MORE = ACTION_OWN,
    ACTION_FEWER,
    ACTION_NEW_GROUP,
    ACTION_TEMPLATE,
};

enum {
    WIDTH = 62,
    HEIGHT = 12,
    TEMPLATE_ROWS = 3,
    LABEL_WIDTH = 10,
    NUMBER_WIDTH = 7,
};

typedef struct {
    const Record *monster;
    const Roster *roster;
    Arena *arena; /* outlives the dialog */
    Placement placement;
    SimpleTemplate next_template;
    int focus;
    bool typing; /* a digit adds to the number, instead of replacing it */
    bool accepted;
} Dialog;

static const Binding *bindings_of(const void *state)
{
    static const Binding bindings[] = {
        {ACTION_MORE, {'+', PRESS_RIGHT}, false, "+", "more", "One more; or type a number"},
        {ACTION_FEWER, {'-', PRESS_LEFT}, false, "-", "fewer", "One fewer"},
        {ACTION_NEXT, {PRESS_TAB}, false, "Tab", NULL, "The next field"},
        {ACTION_NEW_GROUP, {CONTROL('N')}, false, "^N", "new group", "Start a new encounter group"},
        {ACTION_TEMPLATE,
         {CONTROL('T')},
         false,
         "^T",
         "template",
         "Advanced, giant, young or none"},
        {ACTION_OPEN, {PRESS_ENTER}, false, "Enter", "place", "Place them; on Where, choose there"},
        SAVE_BINDING(NULL, "Place them"),
        {ACTION_BACK, {PRESS_ESCAPE}, false, "Esc", "cancel", "Place nothing"},
        {0},
    };
    (void)state;
    return bindings;
}

/* What the group is worth before these monsters join it. */
static int64_t xp_so_far(Ui *ui, const Dialog *dialog)
{
    int64_t stored = 0;
    int64_t staged = 0;
    Roster nobody = {0};
    ui_check(ui, dialog->placement.group == NO_GROUP ||
                     roster_group_xp(ui->work, dialog->roster ? dialog->roster : &nobody,
                                     dialog->placement.group, &stored, &staged));
    return staged;
}

static void draw_field(Ui *ui, const Dialog *dialog, Area inside, int row, const char *label,
                       const char *value)
{
    Area line = area_row(inside, row);
    Area field = area_span(line, LABEL_WIDTH, row == ROW_LOCATION ? line.width : NUMBER_WIDTH);
    Style style = TONE_STRONG | STYLE_UNDERLINE | (row == dialog->focus ? STYLE_REVERSE : 0);
    bool fixed = row == ROW_LOCATION && dialog->roster;
    draw_run(ui, line, label, TONE_PLAIN);
    draw_text(ui, field, value, fixed ? TONE_DIM : style);
    if (!fixed) {
        ui_hotspot(ui, field, ACTION_POINT, row);
    }
}

static void draw_rating(Ui *ui, Area row, const char *label, EncounterRating rating)
{
    draw_run(ui, row, label, TONE_PLAIN);
    draw_run(ui, area_span(row, LABEL_WIDTH, row.width), view_rating(ui->work->arena, rating),
             tone_of_word(rating.difficulty) | STYLE_BOLD);
}

static void draw_template(Ui *ui, const Dialog *dialog, Area area)
{
    static const FieldId shown[] = {F_MAX_HP, F_AC, F_SIZE};
    Arena *arena = ui->work->arena;
    const Record *rebuilt = dialog->placement.monster;
    const char *name = text_trim(arena, templates_title(arena, dialog->placement.templates, ""));
    Area row = area_row(area, 0);
    draw_run(ui, row, "Template", TONE_PLAIN);
    draw_run(ui, area_span(row, LABEL_WIDTH, WIDTH), *name ? name : "none", TONE_STRONG);
    ui_hotspot(ui, row, ACTION_TEMPLATE, 0);
    Buffer numbers = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        if (record_has(rebuilt, shown[i])) {
            view_add_change(&numbers, text_format(arena, "%s ", fields[shown[i]].label),
                            text_or(record_format(arena, dialog->monster, shown[i]), "?"),
                            record_format(arena, rebuilt, shown[i]));
        }
    }
    const char *attack = text_or(record_text(rebuilt, F_MELEE), record_text(rebuilt, F_RANGED));
    draw_text(ui, area_span(area_row(area, 1), LABEL_WIDTH, WIDTH), buffer_text(&numbers),
              TONE_DIM);
    draw_text(ui, area_span(area_row(area, 2), LABEL_WIDTH, WIDTH), text_or(attack, ""), TONE_DIM);
}

/* Each in turn, and then none. */
static void choose_next_template(Ui *ui, Dialog *dialog)
{
    Work work = ui_work_in(ui, dialog->arena);
    SimpleTemplate which = dialog->next_template;
    Templates templates = which == TEMPLATE_COUNT ? 0 : template_bit(which);
    Record *rebuilt = NULL;
    dialog->next_template = (which + 1) % (TEMPLATE_COUNT + 1);
    if (ui_check(ui, rebuild_monster(&work, dialog->monster->id, templates, &rebuilt))) {
        dialog->placement.templates = templates;
        dialog->placement.monster = rebuilt;
    }
}

static void draw(Ui *ui, void *state)
{
    const Dialog *dialog = state;
    const Placement *placement = &dialog->placement;
    Arena *arena = ui->work->arena;
    const char *title = text_format(arena, "Place %s · CR %s", record_name(placement->monster),
                                    text_or(record_format(arena, placement->monster, F_CR), "?"));
    Area inside = draw_dialog_box(ui, title, WIDTH, HEIGHT);
    int64_t so_far = xp_so_far(ui, dialog);
    int64_t each = encounter_xp_of(placement->monster);
    draw_field(ui, dialog, inside, ROW_COUNT, "How many",
               placement->count ? text_thousands(arena, placement->count) : "");
    draw_field(ui, dialog, inside, ROW_GROUP, "Group",
               encounter_group_text(arena, placement->group));
    draw_field(ui, dialog, inside, ROW_LOCATION, "Where",
               text_or(placement->location.text, "nowhere"));
    const char *about_group = so_far > 0 ? "joins that encounter" : "a new encounter";
    draw_run(ui, area_span(area_row(inside, ROW_GROUP), LABEL_WIDTH + NUMBER_WIDTH + 1, WIDTH),
             placement->group == NO_GROUP ? "none: they are no encounter" : about_group, TONE_DIM);
    draw_template(ui, dialog, area_below(inside, ROWS_OF_FIELDS));
    RatingScale scale;
    if (!ui_check(ui, encounter_scale(ui->work, &scale))) {
        return;
    }
    int row = ROWS_OF_FIELDS + TEMPLATE_ROWS + 1;
    draw_rating(ui, area_row(inside, row++), "Now", encounter_rate(scale, so_far));
    draw_rating(ui, area_row(inside, row++), text_format(arena, "With %d", placement->count),
                encounter_rate(scale, so_far + each * placement->count));
    draw_wrapped(ui, (Area){inside.x, inside.y + row + 1, inside.width, inside.height - row - 1},
                 view_thresholds(arena, scale, so_far, each), TONE_DIM);
}

/* They join whatever encounter is there already. */
static bool find_usual_group(Work *work, Dialog *dialog)
{
    const Roster *roster = dialog->roster;
    int64_t *group = &dialog->placement.group;
    *group = NO_GROUP;
    for (size_t i = 0; roster && i < roster->occupants.count; i++) {
        const Occupant *occupant = roster->occupants.items[i];
        if (!roster_has_left(roster, occupant) && occupant->group > *group) {
            *group = occupant->group;
        }
    }
    return (roster || encounter_group_at(work, dialog->placement.location.number, group)) &&
           (*group != NO_GROUP || roster_unused_group(work, roster, group));
}

static bool pick_location(Ui *ui, Dialog *dialog, const char *search)
{
    Listing listing = {.kind = KIND_LOCATION};
    RecordPicker picker = {
        .title = text_format(ui->work->arena, "Place %s where?", record_name(dialog->monster)),
        .listings = &listing,
        .listing_count = 1,
        .nothing = "(nowhere yet)"};
    Picked picked;
    if (!record_picker_run(ui, &picker, search, 0, &picked)) {
        return false;
    }
    dialog->placement.location =
        picked.record ? value_reference(picked.record->id,
                                        text_copy(dialog->arena, record_name(picked.record)))
                      : value_null();
    dialog->focus = ROW_COUNT;
    return ui_check(ui, find_usual_group(ui->work, dialog));
}

/* Below `least` is an empty field. */
static int64_t edited(const Dialog *dialog, Input input, int64_t number, int64_t least,
                      int64_t most)
{
    if (input.action == ACTION_MORE || input.action == ACTION_FEWER) {
        number += input.action == ACTION_MORE ? 1 : -1;
        number = number < least ? least : number;
    } else if (input.action == ACTION_TYPE && input.character < 0x80 &&
               is_digit((char)input.character)) {
        number = (dialog->typing && number > 0 ? number * 10 : 0) + input.character - '0';
    } else if (input.action == ACTION_ERASE_BEFORE && number >= 10) {
        number /= 10;
    } else if (input.action == ACTION_ERASE_BEFORE || input.action == ACTION_CLEAR) {
        number = least - 1;
    }
    return number > most ? most : number;
}

static void edit(Ui *ui, Dialog *dialog, Input input)
{
    Placement *placement = &dialog->placement;
    if (dialog->focus == ROW_COUNT) {
        placement->count = (int)edited(dialog, input, placement->count, 1, SPAWN_MAX);
    } else if (dialog->focus == ROW_GROUP) {
        placement->group = edited(dialog, input, placement->group, 0, fields[F_GROUP].max);
    } else if (input.action == ACTION_OPEN || input.action == ACTION_TYPE) {
        Buffer search = {.arena = ui->work->arena};
        if (input.action == ACTION_TYPE) {
            unicode_encode(&search, input.character);
        }
        pick_location(ui, dialog, buffer_text(&search));
    }
}

static void handle(Ui *ui, void *state, Input input)
{
    Dialog *dialog = state;
    int rows = dialog->roster ? ROW_LOCATION : ROWS_OF_FIELDS;
    Action action = input.action;
    if (action == ACTION_BACK) {
        ui_close(ui);
    } else if (action == ACTION_SAVE || (action == ACTION_OPEN && dialog->focus != ROW_LOCATION)) {
        dialog->accepted = dialog->placement.count > 0;
        ui_close(ui);
    } else if (action == ACTION_NEXT || action == ACTION_DOWN) {
        dialog->focus = (dialog->focus + 1) % rows;
    } else if (action == ACTION_PREVIOUS || action == ACTION_UP) {
        dialog->focus = (dialog->focus + rows - 1) % rows;
    } else if (action == ACTION_POINT) {
        dialog->focus = input.index;
    } else if (action == ACTION_TEMPLATE) {
        choose_next_template(ui, dialog);
    } else if (action == ACTION_NEW_GROUP) {
        ui_check(ui, roster_unused_group(ui->work, dialog->roster, &dialog->placement.group));
    } else {
        edit(ui, dialog, input);
    }
    dialog->typing = action == ACTION_TYPE || action == ACTION_ERASE_BEFORE;
}

bool placing_ask_monsters(Ui *ui, const Record *monster, const Roster *roster, Placement *placement)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .is_dialog = true};
    Dialog dialog = {.monster = monster,
                     .roster = roster,
                     .arena = ui->work->arena,
                     .placement = {.count = 1, .monster = monster}};
    bool located = false;
    if (roster) {
        dialog.placement.location = record_reference(roster->location);
        located = ui_check(ui, find_usual_group(ui->work, &dialog));
    } else {
        located = pick_location(ui, &dialog, "");
    }
    if (located) {
        ui_run(ui, &type, &dialog);
    }
    *placement = dialog.placement;
    return dialog.accepted;
}

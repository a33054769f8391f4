/* Maneuvers, and throwing things. */
#include "tui/fight/actions.h"

#include "model/world/item.h"
#include "tui/widget/record_picker.h"

typedef enum {
    WHEN_FREE,
    WHEN_HOLDING,
    WHEN_HELD,
    WHEN_DISARMED,
} Occasion;

typedef struct {
    Maneuver maneuver; /* MANEUVER_COUNT for hurling something */
    Occasion occasion;
    bool is_cinematic;
    const char *about;
} Offer;

static const Offer offers[] = {
    {MANEUVER_RETRIEVE, WHEN_DISARMED, false, "Pick up the weapon that it dropped"},
    {MANEUVER_GRAPPLE, WHEN_FREE, false, "Take hold of a foe"},
    {MANEUVER_TRIP, WHEN_FREE, false, "Knock a foe prone"},
    {MANEUVER_DISARM, WHEN_FREE, false, "Knock a foe's weapon to the floor"},
    {MANEUVER_TAUNT, WHEN_FREE, true, "Anger a healthy foe, or frighten a hurt one"},
    {MANEUVER_COUNT, WHEN_FREE, true, "Throw something that it has, or that lies here"},
    {MANEUVER_CHOKE, WHEN_HOLDING, true, "Nonlethal damage, and it may daze"},
    {MANEUVER_ARM_LOCK, WHEN_HOLDING, true, "Damage, and the weapon drops"},
    {MANEUVER_THROW, WHEN_HOLDING, true, "Damage, prone and perhaps stunned; the hold ends"},
    {MANEUVER_SQUEEZE, WHEN_HOLDING, false, "Deal a bare blow's damage"},
    {MANEUVER_PIN, WHEN_HOLDING, false, "The held one can only struggle"},
    {MANEUVER_GRAPPLE, WHEN_HOLDING, false, "Just keep hold"},
    {MANEUVER_RELEASE, WHEN_HOLDING, false, "Let go"},
    {MANEUVER_ESCAPE, WHEN_HELD, false, "Break free"},
};

static bool is_open(const Offer *offer, const Board *board, const TrackerRow *who)
{
    bool is_free = !who->holds && !who->held_by;
    const bool occasions[] = {[WHEN_FREE] = is_free,
                              [WHEN_HOLDING] = who->holds != NULL,
                              [WHEN_HELD] = who->held_by != NULL,
                              [WHEN_DISARMED] = is_free && who->is_disarmed};
    return occasions[offer->occasion] && (!offer->is_cinematic || board->tracker.is_cinematic);
}

static const char *name_of(const Offer *offer)
{
    return offer->maneuver == MANEUVER_COUNT ? "hurl" : maneuver_names[offer->maneuver];
}

static bool pick_offer(Ui *ui, const Board *board, const TrackerRow *who, const Offer **offer)
{
    static const Column columns[] = {{"Maneuver", false, 10}, {"Does", false, 0}};
    Arena *arena = ui->work->arena;
    PickerTable table = {text_format(arena, "%s tries to", who->name), columns,
                         .column_count = COUNT_OF(columns)};
    const Offer *listed[COUNT_OF(offers)] = {0};
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        if (is_open(&offers[i], board, who)) {
            listed[table.rows.count] = &offers[i];
            LIST_PUSH(arena, &table.rows,
                      (PickerRow){.cells = {name_of(&offers[i]), offers[i].about}});
        }
    }
    size_t chosen = 0;
    bool picked = picker_choose_row(ui, &table, &chosen);
    *offer = listed[chosen];
    return picked;
}

static bool pick_missile(Ui *ui, const TrackerRow *who, int64_t *item)
{
    const Listing listings[] = {
        {KIND_ITEM, .condition = "t.carriable AND " ITEM_BESIDE_SQL("?1"), .subject = who->id},
        {KIND_ITEM, .condition = ITEM_CARRIED_BY_SQL("?1"), .subject = who->id},
    };
    RecordPicker picker = {text_format(ui->work->arena, "%s hurls", who->name), listings,
                           .listing_count = COUNT_OF(listings)};
    Picked picked = {0};
    bool ok = record_picker_run(ui, &picker, "", 0, &picked) && picked.record;
    *item = ok ? picked.record->id : 0;
    return ok;
}

static bool roll_and_do(Ui *ui, const Question *question, void *context)
{
    Deed deed = *(const Deed *)context;
    return rolls_read(ui->work, question, ROLLS_OF_ATTACKS, &deed.table) && deed_run(ui, &deed);
}

void act_maneuver(Ui *ui, const Board *board, const TrackerRow *who)
{
    const Offer *offer = NULL;
    const TrackerRow *target = NULL;
    if (!pick_offer(ui, board, who, &offer)) {
        return;
    }
    bool hurls = offer->maneuver == MANEUVER_COUNT;
    const char *title = text_format(ui->work->arena, "%s: %s", who->name, name_of(offer));
    Deed deed = deed_by(hurls ? DEED_HURL : DEED_MANEUVER, board, who);
    deed.maneuver = offer->maneuver;
    if ((hurls && !pick_missile(ui, who, &deed.item)) ||
        (offer->occasion == WHEN_FREE &&
         !board_pick_target(ui, board, who, title, true, &target))) {
        return;
    }
    deed.target = target ? target->id : 0;
    if (deed.maneuver == MANEUVER_RELEASE || deed.maneuver == MANEUVER_RETRIEVE) {
        ui_check(ui, deed_run(ui, &deed));
    } else {
        Question roll = {"Roll", .usual = "the engine's", .hint = "The table's d20."};
        ask_for_deed(ui, title, roll, roll_and_do, deed);
    }
}

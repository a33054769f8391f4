/* A shape's own page, and the page on which an item or gear is given one. */
#include "tui/tabs/tabs.h"

#include "model/rulebook/shape_load.h"
#include "tui/draw.h"
#include "tui/shape/shape_draw.h"
#include "tui/shape/shape_editor.h"
#include "tui/shape/shape_viewer.h"

enum {
    CAPTION_ROW = 2,
};

/* label, field, row, the label's column, the value's column, width, rows */
// clang-format off
static const FieldPlace shape_places[] = {
    {"Name", F_NAME, 0, 0, 10, 40, 1},
    {"Summary", F_SHORT_DESC, 1, 0, 10, 66, 1},
};

static const FieldPlace solid_places[] = {
    {"Shape", F_SHAPE, 0, 0, 10, 30, 1},
    {"Length, in.", F_LENGTH, 0, 44, 57, 10, 1},
};
// clang-format on

/* Returns the room for the picture under it. A click on either is the tab's key. */
static Area draw_caption(Ui *ui, Area area, const char *caption)
{
    area = area_below(area, CAPTION_ROW);
    ui_hotspot(ui, area, ACTION_TAB_KEY, 0);
    draw_text(ui, area_row(area, 0), caption, TONE_CALM);
    return area_below(area, 1);
}

static void draw_shape(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    (void)page;
    const char *problem = draft->problems[F_DRAWING];
    area = draw_caption(ui, area, "Ctrl-D opens the editor, to paint and turn it.");
    if (problem) {
        draw_wrapped(ui, area, problem, TONE_BAD);
    } else {
        shape_draw_record(ui, area, draft_record(draft));
    }
}

static void draw_solid(Ui *ui, const FieldPage *page, const Draft *draft, Area area)
{
    (void)page;
    const Record *thing = draft_record(draft);
    Solid solid;
    if (solid_of(ui->work, thing, &solid)) {
        area = draw_caption(ui, area, shape_viewer_caption(ui->work->arena, thing, &solid));
        shape_draw_preview(ui, area, &solid.shape);
    } else {
        draw_wrapped(ui, area_below(area, CAPTION_ROW), ui->work->error->message, TONE_BAD);
    }
}

const PageLayout shape_page = {shape_places, COUNT_OF(shape_places), draw_shape};
const PageLayout solid_page = {solid_places, COUNT_OF(solid_places), draw_solid};

const TabKey shape_editor_key = {
    {ACTION_TAB_KEY, {CONTROL('D')}, false, "^D", "draw", "Open the shape editor"},
    shape_editor_open};

const TabKey shape_viewer_key = {
    {ACTION_TAB_KEY, {CONTROL('D')}, false, "^D", "view", "Slice and turn its shape"},
    shape_viewer_open};

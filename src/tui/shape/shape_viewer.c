#include "tui/shape/shape_viewer.h"

#include "model/rulebook/shape_load.h"
#include "tui/frame.h"
#include "tui/shape/shape_draw.h"
#include "tui/shape/shape_keys.h"

typedef struct {
    const char *title;
    const char *caption;
    Workbench bench;
} Viewer;

const char *shape_viewer_caption(Arena *arena, const Record *thing, const Solid *solid)
{
    return text_format(arena, "%s · %s%s", solid_measures(arena, solid),
                       text_or(record_text(thing, F_SHAPE), "the default shape"),
                       record_has(thing, F_LENGTH) ? "" : ", at an estimated length");
}

static const Binding *bindings_of(const void *state)
{
    (void)state;
    return shape_viewer_bindings;
}

static void draw(Ui *ui, void *state)
{
    const Viewer *viewer = state;
    Arena *arena = ui->work->arena;
    const Workpiece *piece = &viewer->bench.piece;
    const char *note = text_format(arena, "%s · %s\n%s", shape_extent(arena, &piece->block),
                                   orientation_name(arena, piece->turn), viewer->caption);
    workbench_draw(
        ui, &viewer->bench,
        draw_frame(ui, (Frame){viewer->title, tone_of_kind(KIND_SHAPE), note, TONE_PLAIN}));
}

static void handle(Ui *ui, void *state, Input input)
{
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else {
        shape_keys_look(&((Viewer *)state)->bench, input);
    }
}

void shape_viewer_open(Ui *ui, Form *form)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    Arena *arena = ui->work->arena;
    const Record *thing = draft_record(&form->draft);
    Solid solid;
    if (ui_check(ui, solid_of(ui->work, thing, &solid))) {
        Viewer viewer = {.title = text_format(arena, "%s · its shape", record_name(thing)),
                         .caption = shape_viewer_caption(arena, thing, &solid),
                         .bench = {.piece = workpiece_of(&solid.shape), .brush = -1}};
        ui_run(ui, &type, &viewer);
    }
}

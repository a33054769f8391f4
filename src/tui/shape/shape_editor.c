#include "tui/shape/shape_editor.h"

#include "model/rulebook/shape_load.h"
#include "tui/frame.h"
#include "tui/shape/shape_draw.h"
#include "tui/shape/shape_keys.h"
#include "tui/widget/dialog.h"

typedef struct {
    Form *form;
    Workbench bench;
} Editor;

static const Binding *bindings_of(const void *state)
{
    (void)state;
    return shape_editor_bindings;
}

static Run note_of(Arena *arena, const Editor *editor)
{
    const Draft *draft = &editor->form->draft;
    const Workpiece *piece = &editor->bench.piece;
    if (draft->failure) {
        return (Run){text_format(arena, "This form is out of date: %s", draft->failure), TONE_BAD};
    }
    if (draft->plan.clashes[F_DRAWING]) {
        return (Run){"! The drawing was also changed elsewhere. Saving asks which to keep.",
                     TONE_BAD};
    }
    return (Run){
        text_format(
            arena,
            "%s · %s\nEnter pen  f fill  c copy slice  m M b mirror  HJKL<> shift  a e d parts",
            shape_extent(arena, &piece->block), orientation_name(arena, piece->turn)),
        TONE_PLAIN};
}

static void draw(Ui *ui, void *state)
{
    const Editor *editor = state;
    Arena *arena = ui->work->arena;
    const Draft *draft = &editor->form->draft;
    Run note = note_of(arena, editor);
    const char *title = text_format(arena, "%s · shape editor%s", record_name(draft_record(draft)),
                                    draft_has_work(draft) ? " · unsaved" : "");
    workbench_draw(ui, &editor->bench,
                   draw_frame(ui, (Frame){title, tone_of_kind(KIND_SHAPE), note.text, note.tone}));
}

static bool load(Work *work, Version version, Workpiece *piece)
{
    Shape shape;
    if (!shape_of_record(work, version.record, &shape)) {
        return false;
    }
    *piece = workpiece_of(&shape);
    return true;
}

/* The saved text may have margins, so it is compared as the editor would write it. */
static bool is_saved(Work *work, const Draft *draft, const char *text)
{
    Workpiece saved;
    return load(work, draft->plan.stored, &saved) &&
           text_equal(text, workpiece_text(work->arena, &saved));
}

static void stage(Ui *ui, Draft *draft, const char *text)
{
    if (is_saved(ui->work, draft, text)) {
        draft_revert(ui, draft, F_DRAWING);
    } else {
        draft_edit(ui, draft, F_DRAWING, text);
    }
}

/* A drawing that the GM has not changed follows the file. */
static void refresh(Ui *ui, void *state)
{
    Editor *editor = state;
    Draft *draft = &editor->form->draft;
    Workpiece saved;
    if (draft_refresh(ui, draft) && !draft_typed(draft, F_DRAWING) &&
        !is_saved(ui->work, draft, workpiece_text(ui->work->arena, &editor->bench.piece)) &&
        load(ui->work, draft->plan.stored, &saved)) {
        workbench_change(&editor->bench, &saved);
    }
}

static void save(Ui *ui, Editor *editor)
{
    if (shape_volume(&editor->bench.piece.block) == 0) {
        ui_say(ui, TONE_BAD, "Cannot save: the shape has no matter. Paint a cell with Space.");
        return;
    }
    form_save(ui, editor->form);
    refresh(ui, editor);
}

static void handle(Ui *ui, void *state, Input input)
{
    Editor *editor = state;
    if (input.action == ACTION_BACK) {
        ui_close(ui);
    } else if (input.action == ACTION_SAVE) {
        save(ui, editor);
    } else {
        const char *before = workpiece_text(ui->work->arena, &editor->bench.piece);
        shape_keys_edit(ui, &editor->bench, input);
        const char *after = workpiece_text(ui->work->arena, &editor->bench.piece);
        if (!text_equal(before, after)) {
            stage(ui, &editor->form->draft, after);
        }
    }
}

static bool give_up_typing(Ui *ui, Draft *draft)
{
    const char *question =
        text_format(ui->work->arena, "%s\n\nDiscard that text, and edit the saved drawing?",
                    draft->problems[F_DRAWING]);
    if (!dialog_confirm(ui, "The drawing cannot be read", question)) {
        return false;
    }
    draft_revert(ui, draft, F_DRAWING);
    return true;
}

void shape_editor_open(Ui *ui, Form *form)
{
    static const ScreenType type = {
        .bindings = bindings_of, .draw = draw, .handle = handle, .refresh = refresh};
    Draft *draft = &form->draft;
    Editor editor = {.form = form, .bench = {.arena = ui->work->arena, .brush = EDGE_BASH}};
    if ((!draft->problems[F_DRAWING] || give_up_typing(ui, draft)) &&
        ui_check(ui, load(ui->work, draft->plan.planned, &editor.bench.piece))) {
        ui_run(ui, &type, &editor);
        form_show_tab(form, form->shown);
    }
}

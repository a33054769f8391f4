/* The preview is the import itself, rolled back, so the two cannot differ. */
#include "tui/import/mapping.h"

#include "base/file.h"
#include "import/rejects.h"
#include "import/summary.h"
#include "report/view/record_view.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/document_view.h"
#include "tui/widget/path_dialog.h"

enum {
    ACTION_REJECTS = ACTION_OWN
};

enum {
    BAR_WIDTH = 20
};

typedef struct {
    const Source *source;
    ImportOptions options;
    ImportResult trial;
    DocumentView view;
    bool imported;
} Preview;

static bool show_progress(double done, void *context)
{
    Ui *ui = context;
    Buffer text = {.arena = ui->work->arena};
    int filled = (int)(done * BAR_WIDTH);
    buffer_repeat(&text, "█", filled);
    buffer_repeat(&text, "░", BAR_WIDTH - filled);
    buffer_format(&text, " %.0f%%  Esc stops", done * 100);
    draw_busy(ui, buffer_text(&text));
    return !keyboard_interrupts(&ui->keyboard);
}

/* It leaves the transaction open. */
static bool run_import(Ui *ui, const Preview *preview, ImportResult *result)
{
    ImportOptions options = preview->options;
    options.progress = show_progress;
    options.context = ui;
    return ui_begin_step(ui) && import_run(ui->game, preview->source, &options, result);
}

static bool add_records(Work *work, const Preview *preview, ImportOutcome outcome,
                        Document *document)
{
    const ImportResult *trial = &preview->trial;
    ValueList ids = trial->first_records[outcome];
    if (ids.count == 0 || !kind_is_named(preview->source->kind)) {
        return true;
    }
    const char *what = outcome == OUTCOME_IMPORTED ? "New" : "Updated";
    bool is_all = trial->counts[outcome] == (int64_t)ids.count;
    document_add(document, BLOCK_HEADING,
                 is_all ? what : text_format(work->arena, "%s: the first %zu", what, ids.count));
    if (preview->source->stat_blocks) {
        bool ok = true;
        for (size_t i = 0; ok && i < ids.count; i++) {
            ok = view_record(work, KIND_MONSTER, ids.items[i].number, document);
        }
        return ok;
    }
    return view_list(work, preview->source->kind, ids, document);
}

/* The records are gone after the trial, so nothing may lead to them. */
static void drop_links(Document *document)
{
    for (size_t i = 0; i < document->blocks.count; i++) {
        Block *block = document->blocks.items[i];
        block->link = (RecordLink){0};
        for (size_t row = 0; row < block->rows.count; row++) {
            block->rows.items[row].link = (RecordLink){0};
        }
    }
}

static bool try_import(Ui *ui, Preview *preview, Document *document)
{
    Work *work = ui->work;
    bool ok = run_import(ui, preview, &preview->trial);
    if (ok) {
        document_add_toned(document, BLOCK_LINE,
                           summary_headline(work->arena, preview->source, &preview->trial, true),
                           TONE_STRONG);
        summary_add_notes(document, &preview->trial, GROUPS_MAX);
        ok = add_records(work, preview, OUTCOME_IMPORTED, document) &&
             add_records(work, preview, OUTCOME_UPDATED, document);
    }
    game_abandon(ui->game);
    drop_links(document);
    return ok;
}

static void import_for_good(Ui *ui, Preview *preview)
{
    Arena *arena = ui->work->arena;
    ImportResult result = {0};

    if (run_import(ui, preview, &result)) {
        draw_busy(ui, "Saving…");
        preview->imported = game_commit(ui->game, import_label(arena, preview->source, &result));
    } else {
        game_abandon(ui->game);
    }
    if (ui_check(ui, preview->imported)) {
        bool changed = result.counts[OUTCOME_IMPORTED] + result.counts[OUTCOME_UPDATED] > 0;
        ui_say(ui, TONE_GOOD, "%s%s", summary_headline(arena, preview->source, &result, false),
               changed ? " z undoes it." : "");
        ui_close(ui);
    }
    import_result_close(&result);
}

static bool write_rejects(Ui *ui, const void *context, const char *path)
{
    const Preview *preview = context;
    Work *work = ui->work;
    if (!rejects_check_path(work, preview->source, path) ||
        !path_dialog_may_write(ui, "Rejected rows", path)) {
        return false;
    }
    bool ok = rejects_write(work, preview->source, &preview->trial, path);
    if (ok) {
        ui_say(ui, TONE_GOOD, "Wrote %s to %s.",
               text_counted(work->arena, preview->trial.rejected.count, "row"), path);
    }
    return ok;
}

static void ask_for_rejects(Ui *ui, const Preview *preview)
{
    Arena *arena = ui->work->arena;
    const char *path = text_or(preview->source->path, "");
    if (preview->trial.rejected.count == 0) {
        ui_say(ui, TONE_NOTICE, "No row was rejected.");
        return;
    }
    const char *beside = file_beside(arena, path, "rejected.csv");
    path_dialog_run(ui, "Rejected rows", "Write them to which file, for mending?", beside,
                    write_rejects, preview);
}

static const Binding *bindings_of(const void *state)
{
    // clang-format off
    static const Binding bindings[] = {
        {ACTION_SAVE, {PRESS_ENTER, CONTROL('S')}, false, "Enter", "import",
         "Import, as one undo step"},
        {ACTION_BACK, {PRESS_ESCAPE, 'q'}, false, "Esc", "columns", "Go back to the columns"},
        {ACTION_REJECTS, {'r'}, false, "r", "save rejects", "Write the rejected rows to a file"},
        SPACE_BINDING("next page"),
        DOCUMENT_SEARCH_BINDINGS,
        HELP_BINDING(NULL),
        {0},
    };
    // clang-format on
    return document_view_bindings(&((const Preview *)state)->view, bindings);
}

static void draw(Ui *ui, void *state)
{
    Preview *preview = state;
    const Source *source = preview->source;
    Frame frame = {text_format(ui->work->arena, "Preview · %s", source->name),
                   tone_of_kind(source->kind), "Nothing is written until you press Enter.",
                   TONE_CALM};
    document_view_draw(ui, &preview->view, draw_frame(ui, frame));
}

static void handle(Ui *ui, void *state, Input input)
{
    Preview *preview = state;
    if (document_view_handle(&preview->view, input)) {
        return;
    }
    if (input.action == ACTION_SAVE) {
        import_for_good(ui, preview);
    } else if (input.action == ACTION_REJECTS) {
        ask_for_rejects(ui, preview);
    } else if (input.action == ACTION_BACK) {
        ui_close(ui);
    }
}

bool preview_screen_run(Ui *ui, const Source *source, ImportOptions options)
{
    static const ScreenType type = {.bindings = bindings_of, .draw = draw, .handle = handle};
    Preview preview = {.source = source, .options = options};
    Document document = {.arena = ui->work->arena};
    if (ui_check(ui, try_import(ui, &preview, &document))) {
        preview.view = document_view_new(&document);
        ui_run(ui, &type, &preview);
        document_view_free(&preview.view);
    }
    import_result_close(&preview.trial);
    return preview.imported;
}

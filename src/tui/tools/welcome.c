#include "tui/tools/welcome.h"

#include "base/file.h"
#include "db/campaign_file.h"
#include "import/new_campaign.h"
#include "model/store.h"
#include "tui/frame.h"
#include "tui/widget/dialog.h"
#include "tui/widget/menu.h"

/* The other campaigns in the folder follow these, and Quit is last. */
enum {
    ROW_NEW,
    ROW_EMPTY,
    ROW_SAMPLE,
};

typedef struct {
    Arena *arena;
    LIST(MenuRow) rows;
    TextList paths; /* of each row's file; NULL for Quit */
} Welcome;

static void add_row(Welcome *welcome, const char *label, const char *about, const char *path)
{
    LIST_PUSH(welcome->arena, &welcome->rows, (MenuRow){label, about});
    LIST_PUSH(welcome->arena, &welcome->paths, path);
}

static void add_neighbours(Welcome *welcome, const char *path, const char *sample_path)
{
    Arena *arena = welcome->arena;
    TextList names = file_names_in(arena, file_folder(arena, path));
    for (size_t i = 0; i < names.count; i++) {
        const char *other = file_beside(arena, path, names.items[i]);
        if (text_ends_with(other, ".db") && !text_equal(other, sample_path)) {
            add_row(welcome, text_format(arena, "Open %s", names.items[i]),
                    "A file that is in this folder already", other);
        }
    }
}

/* The name is judged before any file is made. False if the GM backs out. */
static bool ask_name(Ui *ui, const char *path, Assignments *name)
{
    Work *work = ui->work;
    const char *question =
        text_format(work->arena, "What is it called? It will be kept in %s.", path);
    const char *asked = question;
    const char *typed = "";
    while (dialog_amend(ui, "New campaign", asked, NULL, &typed)) {
        *name = (Assignments){0};
        if (*text_trim(work->arena, typed)) {
            assignments_set(work->arena, name, F_NAME, typed);
        }
        if (assignments_apply(work, record_new(work->arena, KIND_CAMPAIGN), *name)) {
            return true;
        }
        asked = text_format(work->arena, "%s.\n%s", work->error->message, question);
    }
    return false;
}

/* A file that cannot be opened leaves the work without one, and the GM at the menu. */
static bool open_file(Ui *ui, const char *path)
{
    if (!ui_check(ui, game_open(ui->work, path))) {
        db_close(ui->work->db);
        ui->work->db = NULL;
        return false;
    }
    ui_close(ui);
    return true;
}

static void start_campaign(Ui *ui, const char *path, Content content)
{
    Command naming = {.type = COMMAND_SET, .kind = KIND_CAMPAIGN, .id = CAMPAIGN_ID};
    if (!ask_name(ui, path, &naming.assignments)) {
        return;
    }
    draw_busy(ui, "Making the campaign…");
    if (ui_check(ui, new_campaign(ui->work, path, content, false)) && open_file(ui, path) &&
        (naming.assignments.count == 0 ||
         ui_check(ui, game_run(&(Game){.work = ui->work, .unrecorded = true}, &naming)))) {
        ui_say(ui, TONE_GOOD, "Created %s. The number keys lead to the other sections.", path);
    }
}

static void open_sample(Ui *ui, const char *path)
{
    draw_busy(ui, "Opening the sample…");
    if (ui_check(ui, file_exists(path) || new_campaign(ui->work, path, CONTENT_ADVENTURE, false)) &&
        open_file(ui, path)) {
        ui_say(ui, TONE_GOOD, "This is the sample adventure, in %s.", path);
    }
}

static void choose(Ui *ui, const void *context, size_t row)
{
    const char *path = ((const Welcome *)context)->paths.items[row];
    if (row == ROW_NEW || row == ROW_EMPTY) {
        start_campaign(ui, path, row == ROW_NEW ? CONTENT_BESTIARY : CONTENT_RULES);
    } else if (row == ROW_SAMPLE) {
        open_sample(ui, path);
    } else if (path) {
        open_file(ui, path);
    } else {
        ui->quitting = true;
    }
}

void welcome_run(Ui *ui, const char *path, const char *sample_path)
{
    Arena *arena = ui->work->arena;
    Welcome welcome = {.arena = arena};
    const char *name = file_name(path);
    add_row(&welcome, "New campaign", text_format(arena, "With the starter bestiary, in %s", name),
            path);
    add_row(&welcome, "New, empty campaign",
            text_format(arena, "With only the rules and gear, in %s", name), path);
    add_row(&welcome, "Open the sample",
            text_format(arena, "An adventure to try things on, in %s", file_name(sample_path)),
            sample_path);
    add_neighbours(&welcome, path, sample_path);
    add_row(&welcome, "Quit", "Nothing has been created", NULL);
    const char *title = text_format(arena, "Welcome · %s does not exist yet", path);
    menu_run(ui, &(Menu){title, welcome.rows.items, welcome.rows.count, choose, &welcome});
}

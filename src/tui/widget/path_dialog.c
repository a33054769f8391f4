#include "tui/widget/path_dialog.h"

#include "base/file.h"
#include "base/unicode.h"
#include "db/campaign_file.h"
#include "tui/widget/dialog.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *expand_home(Arena *arena, const char *typed)
{
    const char *home = getenv("HOME");
    bool is_home = home && (text_equal(typed, "~") || text_starts_with(typed, "~/"));
    return is_home ? text_format(arena, "%s%s", home, typed + 1) : typed;
}

/* In order, and folders with a slash. Hidden ones count only if the start has their dot. */
static TextList names_in(Arena *arena, const char *folder, const char *start)
{
    TextList names = {0};
    TextList all = file_names_in(arena, folder);
    for (size_t i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        struct stat status;
        if (text_starts_with(name, start) && (*name != '.' || *start == '.') &&
            stat(text_format(arena, "%s/%s", folder, name), &status) == 0) {
            LIST_PUSH(arena, &names,
                      text_format(arena, "%s%s", name, S_ISDIR(status.st_mode) ? "/" : ""));
        }
    }
    return names;
}

static Completion complete(Arena *arena, const char *typed)
{
    if (text_equal(typed, "~")) {
        return (Completion){.text = "~/"};
    }
    const char *begun = file_name(typed);
    const char *folder = text_slice(arena, typed, begun);
    TextList names = names_in(arena, text_or(expand_home(arena, folder), "."), begun);
    if (names.count == 0) {
        return (Completion){text_copy(arena, typed), "No file's name starts like that."};
    }
    const char *common = unicode_shared_start(arena, names);
    return (Completion){
        text_format(arena, "%s%s", folder, strlen(common) > strlen(begun) ? common : begun),
        names.count > 1 ? text_join(arena, names, "  ") : NULL};
}

bool path_dialog_run(Ui *ui, const char *title, const char *question, const char *suggested,
                     PathUse use, const void *context)
{
    Arena *arena = ui->work->arena;
    const char *asked = question;
    const char *typed = suggested;
    while (dialog_amend(ui, title, asked, complete, &typed)) {
        const char *path = expand_home(arena, text_trim(arena, typed));
        if (!*path) {
            continue;
        }
        if (use(ui, context, path)) {
            return true;
        }
        asked = text_format(arena, "%s.\n%s", ui->work->error->message, question);
    }
    return false;
}

/* A suggested name may be a link that came with somebody else's campaign. */
static const char *question_before_replacing(Arena *arena, const char *path)
{
    char target[PATH_MAX] = "";
    if (readlink(path, target, sizeof target - 1) > 0) {
        return text_format(arena, "%s is a link to %s.\nReplace that file?", path, target);
    }
    return text_format(arena, "Replace %s?", path);
}

bool path_dialog_may_write(Ui *ui, const char *title, const char *path)
{
    Work *work = ui->work;
    if (!db_spare_databases(work, path)) {
        return false;
    }
    return !file_exists(path) ||
           dialog_confirm(ui, title, question_before_replacing(work->arena, path)) ||
           FAIL(work->error, "%s was left as it is", path);
}

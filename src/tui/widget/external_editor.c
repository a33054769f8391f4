#include "tui/widget/external_editor.h"

#include "base/draft_file.h"
#include "base/file.h"
#include "base/unicode.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TEXT_BYTES_MAX = 16 << 20,
    SHELL_CANNOT_RUN = 126,
    SHELL_CANNOT_FIND = 127,
};

extern char **environ;

static bool is_installed(Arena *arena, const char *program)
{
    TextList folders = text_split(arena, getenv("PATH"), ":");
    for (size_t i = 0; i < folders.count; i++) {
        if (access(text_format(arena, "%s/%s", folders.items[i], program), X_OK) == 0) {
            return true;
        }
    }
    return false;
}

static const char *editor_command(Arena *arena)
{
    const char *chosen = text_or(getenv("VISUAL"), getenv("EDITOR"));
    return text_or(chosen, is_installed(arena, "nano") ? "nano" : "vi");
}

/* The shell reads the command, which may hold arguments. The path is passed beside it, as data.
 * The trap keeps the shell waiting when a Ctrl-C is meant for the editor. */
static bool wait_for_editor(Work *work, const char *editor, const char *path, int *status)
{
    Arena *arena = work->arena;
    char *shell = text_copy(arena, "/bin/sh");
    char *script = text_format(arena, "trap : INT QUIT; %s \"$1\"", editor);
    char *arguments[] = {shell, text_copy(arena, "-c"), script,
                         shell, text_copy(arena, path), NULL};
    pid_t child = 0;
    int failure = posix_spawn(&child, shell, NULL, NULL, arguments, environ);
    while (!failure && waitpid(child, status, 0) < 0) {
        failure = errno == EINTR ? 0 : errno;
    }
    return !failure || FAIL(work->error, "cannot run \"%s\": %s", editor, strerror(failure));
}

static bool run_editor(Work *work, const char *path)
{
    const char *editor = editor_command(work->arena);
    int status = 0;
    terminal_lend();
    bool ran = wait_for_editor(work, editor, path, &status);
    terminal_reclaim();
    /* When the terminal has gone, so has the editor, and what it last saved is all there is. */
    if (!ran || status == 0 || !terminal_is_present()) {
        return ran;
    }
    if (!WIFEXITED(status)) {
        return FAIL(work->error, "the editor \"%s\" was killed", editor);
    }
    if (WEXITSTATUS(status) == SHELL_CANNOT_RUN || WEXITSTATUS(status) == SHELL_CANNOT_FIND) {
        return FAIL(work->error, "cannot run the editor \"%s\"; set EDITOR to one that you have",
                    editor);
    }
    return FAIL(work->error, "the editor \"%s\" ended with status %d", editor, WEXITSTATUS(status));
}

static bool read_back(Work *work, const char *path, const char **text)
{
    Buffer content = {.arena = work->arena};
    if (!file_read(path, TEXT_BYTES_MAX, &content, work->error)) {
        return false;
    }
    char *bytes = buffer_text(&content);
    if (strlen(bytes) != content.length || !unicode_is_valid(bytes, content.length)) {
        return FAIL(work->error, "the editor saved text that is not UTF-8");
    }
    char *lines = text_replace(work->arena, bytes, "\r\n", "\n");
    if (text_ends_with(lines, "\n")) {
        lines[strlen(lines) - 1] = '\0';
    }
    *text = lines;
    return true;
}

/* Not every editor keeps control characters from the terminal. Tabs and line breaks are safe. */
static const char *without_controls(Arena *arena, const char *text)
{
    Buffer safe = {.arena = arena};
    for (const char *at = text_replace(arena, text, "\r\n", "\n"); *at;) {
        size_t length = strcspn(at, "\t");
        size_t tabs = strspn(at + length, "\t");
        buffer_add(&safe, unicode_printable_lines(arena, text_slice(arena, at, at + length)));
        buffer_add_bytes(&safe, at + length, tabs);
        at += length + tabs;
    }
    return buffer_text(&safe);
}

/* The folder is the GM's alone, so the file stays private however the editor replaces it. */
static bool edit_in_private(Work *work, const char **text)
{
    Arena *arena = work->arena;
    const char *parent = text_or(getenv("TMPDIR"), "/tmp");
    char *folder = text_format(arena, "%s/gmkit-XXXXXX", parent);
    if (!mkdtemp(folder)) {
        return FAIL(work->error, "cannot make a file in %s: %s", parent, strerror(errno));
    }
    const char *path = text_format(arena, "%s/text.txt", folder);
    const char *content = **text ? text_format(arena, "%s\n", *text) : "";
    bool ok = draft_file_write(arena, path, content, work->error) && run_editor(work, path) &&
              read_back(work, path, text);
    remove(path);
    remove(text_format(arena, "%s~", path)); /* the backup that many editors leave */
    rmdir(folder);
    return ok;
}

bool external_editor_run(Ui *ui, const char **text)
{
    const char *before = without_controls(ui->work->arena, text_or(*text, ""));
    const char *edited = before;
    if (!edit_in_private(ui->work, &edited)) {
        ui_say(ui, TONE_BAD, "The text is unchanged: %s.", ui->work->error->message);
        return false;
    }
    if (text_equal(edited, before)) {
        return false;
    }
    *text = edited;
    return true;
}

#include "cli/line_editor.h"

#include "base/unicode.h"

#include <histedit.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LINES_REMEMBERED = 500
};

struct LineEditor {
    Arena *home;
    Arena *scratch;    /* for one line */
    EditLine *editing; /* NULL without a terminal */
    History *history;
    Completer complete;
    void *context;
    char *prompt;
    char *plain_line;
    size_t plain_size;
};

static LineEditor *editor_of(EditLine *editing)
{
    LineEditor *editor = NULL;
    el_get(editing, EL_CLIENTDATA, &editor);
    return editor;
}

static char *give_prompt(EditLine *editing)
{
    return editor_of(editing)->prompt;
}

static unsigned char complete_word(EditLine *editing, int key)
{
    (void)key;
    LineEditor *editor = editor_of(editing);
    const LineInfo *typed = el_line(editing);
    const char *line = text_slice(editor->scratch, typed->buffer, typed->cursor);
    const char *word = strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line;
    TextList words = editor->complete(editor->scratch, line, editor->context);
    if (words.count == 0) {
        return CC_REFRESH_BEEP;
    }
    const char *shared = unicode_shared_start(editor->scratch, words);
    if (words.count > 1 && strlen(shared) <= strlen(word)) {
        printf("\n%s\n",
               unicode_printable(editor->scratch, text_join(editor->scratch, words, "  ")));
        return CC_REDISPLAY;
    }
    el_deletestr(editing, (int)mbstowcs(NULL, word, 0));
    el_insertstr(editing,
                 text_format(editor->scratch, "%s%s", shared, words.count == 1 ? " " : ""));
    return CC_REFRESH;
}

static void start_editing(LineEditor *editor)
{
    HistEvent event;
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    editor->editing = el_init("gmkit", stdin, stdout, stderr);
    editor->history = history_init();
    history(editor->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(editor->editing, EL_CLIENTDATA, editor);
    el_set(editor->editing, EL_PROMPT, give_prompt);
    el_set(editor->editing, EL_EDITOR, "emacs");
    el_set(editor->editing, EL_SIGNAL, 1);
    el_set(editor->editing, EL_HIST, history, editor->history);
    /* el_set would leak its wide copies of these two names. */
    el_wset(editor->editing, EL_ADDFN, L"complete", L"Complete a word", complete_word);
    el_set(editor->editing, EL_BIND, "^I", "complete", NULL);
}

LineEditor *line_editor_new(Completer complete, void *context)
{
    Arena *home = arena_new();
    LineEditor *editor = ARENA_NEW(home, LineEditor);
    *editor = (LineEditor){home, arena_new(), .complete = complete, .context = context};
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        start_editing(editor);
    }
    return editor;
}

void line_editor_free(LineEditor *editor)
{
    if (editor->editing) {
        el_end(editor->editing);
        history_end(editor->history);
    }
    free(editor->plain_line);
    arena_free(editor->scratch);
    arena_free(editor->home);
}

static const char *read_plainly(LineEditor *editor)
{
    printf("%s\n", editor->prompt);
    fflush(stdout);
    return getline(&editor->plain_line, &editor->plain_size, stdin) < 0 ? NULL : editor->plain_line;
}

const char *line_editor_read(LineEditor *editor, const char *prompt)
{
    int length = 0;
    arena_reset(editor->scratch);
    editor->prompt = text_copy(editor->scratch, prompt);
    const char *read = editor->editing ? el_gets(editor->editing, &length) : read_plainly(editor);
    if (!read) {
        return NULL;
    }
    const char *line = text_slice(editor->scratch, read, read + strcspn(read, "\r\n"));
    if (editor->editing && *line) {
        history(editor->history, &(HistEvent){0}, H_ENTER, line);
    }
    return line;
}

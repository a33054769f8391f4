#include "cli/password_prompt.h"

#include "net/password.h"

#include <stdio.h>
#include <termios.h>
#include <unistd.h>

/* False if the `cancel` character comes first. */
static bool read_line(Arena *arena, int cancel, const char **line)
{
    Buffer text = {.arena = arena};
    int byte = getchar();
    while (byte != EOF && byte != '\n' && byte != cancel) {
        /* NUL would end the text unseen; another control character gets it refused. */
        buffer_add_bytes(&text, &(char){(char)(byte ? byte : '\a')}, 1);
        bool is_too_long = text.length > PASSWORD_BYTES_MAX + 1;
        byte = is_too_long ? '\n' : getchar();
    }
    char *bytes = buffer_text(&text);
    if (text_ends_with(bytes, "\r")) {
        bytes[text.length - 1] = '\0';
    }
    *line = bytes;
    return byte != cancel;
}

static bool ask(Work *work, const char *question, int cancel, const char **answer)
{
    fputs(question, stderr);
    bool is_answered = read_line(work->arena, cancel, answer);
    fputs("\n", stderr);
    return is_answered || FAIL(work->error, "cancelled");
}

static bool ask_twice(Work *work, struct termios usual, const char **password)
{
    /* Ctrl-C ends the line instead of the program, so that the echo is always turned on again. */
    struct termios silent = usual;
    silent.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    silent.c_cc[VEOL] = usual.c_cc[VINTR];
    if (tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent) != 0) {
        return FAIL(work->error, "this terminal cannot hide a password; use --password-stdin");
    }
    const char *again = NULL;
    bool ok = ask(work, "Password: ", usual.c_cc[VINTR], password) &&
              ask(work, "Once more: ", usual.c_cc[VINTR], &again);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &usual);
    return ok && (text_equal(*password, again) || FAIL(work->error, "the two passwords differ"));
}

bool password_prompt(Cli *cli, const char **password)
{
    struct termios usual;
    if (tcgetattr(STDIN_FILENO, &usual) == 0) {
        return ask_twice(&cli->work, usual, password);
    }
    if (!cli_flag(cli, "password-stdin")) {
        return FAIL_AS(ERROR_USAGE, cli->work.error,
                       "there is no terminal to ask for a password at; use --password-stdin");
    }
    read_line(cli->work.arena, EOF, password);
    return true;
}

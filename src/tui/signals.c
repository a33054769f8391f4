#include "tui/signals.h"

#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    SPARE_STACK_SIZE = 1 << 16
};

static const int fatal_signals[] = {SIGSEGV, SIGBUS,  SIGILL,  SIGFPE,  SIGABRT, SIGTRAP, SIGSYS,
                                    SIGPIPE, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

/* A handler can be given no arguments, so what the handlers share is global. */
static struct {
    volatile sig_atomic_t asked_to_end;
    volatile sig_atomic_t asked_to_suspend;
    struct termios settings;
    const char *farewell;
    struct sigaction earlier[COUNT_OF(fatal_signals)];
    char spare_stack[SPARE_STACK_SIZE];
} caught;

static void note_request(int number)
{
    if (number == SIGTSTP) {
        caught.asked_to_suspend = 1;
    } else {
        caught.asked_to_end = 1;
    }
}

/* Unlike SIG_IGN, a handler is not passed on to a program that this one starts. */
static void let_pass(int number)
{
    (void)number;
}

static void set_handler(int number, void (*handler)(int))
{
    sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

static void restore_fatal_handlers(void)
{
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        sigaction(fatal_signals[i], &caught.earlier[i], NULL);
    }
}

/* The signal then goes where it would have gone: to a core dump, or to a sanitizer's report. */
static void restore_terminal_and_die(int number, siginfo_t *info, void *context)
{
    (void)context;
    ssize_t written = write(STDOUT_FILENO, caught.farewell, strlen(caught.farewell));
    (void)written;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &caught.settings);
    restore_fatal_handlers();
    /* A bad access happens again on return, which keeps its address in the report. */
    bool recurs = (number == SIGSEGV || number == SIGBUS) && info->si_code > 0;
    if (!recurs) {
        raise(number);
    }
}

/* A stack that has overflowed has no room for a handler. */
static void provide_spare_stack(void)
{
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE)) {
        sigaltstack(&(stack_t){.ss_sp = caught.spare_stack, .ss_size = SPARE_STACK_SIZE}, NULL);
    }
}

void signals_catch(const char *farewell)
{
    caught.farewell = farewell;
    tcgetattr(STDIN_FILENO, &caught.settings);
    provide_spare_stack();
    struct sigaction fatal = {.sa_sigaction = restore_terminal_and_die,
                              .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        sigaction(fatal_signals[i], NULL, &caught.earlier[i]);
        if (caught.earlier[i].sa_handler != SIG_IGN) {
            sigaction(fatal_signals[i], &fatal, NULL);
        }
    }
    set_handler(SIGHUP, note_request);
    set_handler(SIGTERM, note_request);
    set_handler(SIGWINCH, let_pass); /* it only has to cut a wait short */
    signals_stand_aside(false);
}

void signals_release(void)
{
    restore_fatal_handlers();
    set_handler(SIGTSTP, SIG_DFL);
}

void signals_stand_aside(bool aside)
{
    set_handler(SIGINT, aside ? let_pass : note_request);
    set_handler(SIGQUIT, aside ? let_pass : note_request);
    set_handler(SIGTSTP, aside ? SIG_DFL : note_request);
}

bool signals_ask_to_end(void)
{
    return caught.asked_to_end;
}

bool signals_ask_to_suspend(void)
{
    return caught.asked_to_suspend;
}

void signals_suspend(void)
{
    /* Whoever sent the signal to this process alone did not mean its neighbours. */
    pid_t target = caught.asked_to_suspend ? getpid() : 0;
    caught.asked_to_suspend = 0;
    kill(target, SIGTSTP);
}

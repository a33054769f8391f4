#include "cli/progress_bar.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 24
};

ProgressBar progress_bar_new(const char *label)
{
    return (ProgressBar){label, isatty(STDERR_FILENO) && !text_equal(getenv("TERM"), "dumb"),
                         false};
}

void progress_bar_show(ProgressBar *bar, double done)
{
    if (!bar->is_wanted) {
        return;
    }
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        cells[i] = i < done * BAR_WIDTH ? '#' : '.';
    }
    fprintf(stderr, "\r%s [%s] %3.0f%%", bar->label, cells, done * 100);
    bar->is_shown = true;
}

void progress_bar_clear(ProgressBar *bar)
{
    if (bar->is_shown) {
        fputs("\r\033[K", stderr);
    }
    bar->is_shown = false;
}

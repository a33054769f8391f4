#include "cli/output.h"

#include "base/unicode.h"
#include "db/backup_schedule.h"
#include "report/csv_writer.h"
#include "report/html/html.h"
#include "report/layout.h"
#include "report/markdown.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_WIDTH = 80,
    NARROWEST = 40,
    WIDEST = 120,
};

/* 0 if it is no terminal, or does not say. */
static int terminal_width(int descriptor)
{
    struct winsize size = {0};
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

int output_page_width(void)
{
    int width = terminal_width(STDOUT_FILENO);
    return width ? clamp_int(width, NARROWEST, WIDEST) : USUAL_WIDTH;
}

static bool wants_color(void)
{
    return isatty(STDOUT_FILENO) && text_is_empty(getenv("NO_COLOR")) &&
           !text_equal(getenv("TERM"), "dumb");
}

void output_text(Cli *cli, const char *text)
{
    fputs(isatty(STDOUT_FILENO) ? unicode_printable_lines(cli->work.arena, text) : text, stdout);
}

void output_message(Cli *cli, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    Arena *arena = cli->work.arena;
    const char *message = text_format(arena, "gmkit: %s", text_vformat(arena, format, values));
    va_end(values);
    /* A terminal would break a long line inside a word. A script gets it whole. */
    int width = terminal_width(STDERR_FILENO);
    if (width >= NARROWEST) {
        message = text_join(arena, unicode_wrap(arena, message, width), "\n");
    }
    fflush(stdout);
    fprintf(stderr, "%s\n", unicode_printable_lines(arena, message));
}

void output_backup_warning(Cli *cli)
{
    const char *warning = backup_take_warning(&cli->work);
    if (warning) {
        output_message(cli, "%s", warning);
    }
}

void output_element(Cli *cli, json_t *element, size_t index, size_t count)
{
    Arena *arena = cli->work.arena;
    if (cli->format == FORMAT_JSON) {
        output_text(cli, index == 0 ? "[\n" : ",\n");
        output_text(cli, json_to_text(arena, element, true));
        output_text(cli, index + 1 == count ? "\n]\n" : "");
        return;
    }
    TextList keys = json_keys(arena, element);
    output_text(cli, index == 0 ? csv_line(arena, keys) : "");
    output_text(cli, csv_row(arena, element, keys));
}

static void output_csv(Cli *cli, json_t *rows)
{
    if (json_is_object(rows)) {
        output_element(cli, rows, 0, 1);
    } else if (json_array_size(rows) == 0 && cli->row_keys.count > 0) {
        output_text(cli, csv_line(cli->work.arena, cli->row_keys));
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        output_element(cli, json_array_get(rows, i), i, json_array_size(rows));
    }
}

void output_document(const Document *document)
{
    Lines lines = layout_document(document->arena, document, output_page_width());
    fputs(layout_to_text(document->arena, lines, wants_color()), stdout);
}

void output_result(Cli *cli)
{
    Arena *arena = cli->work.arena;
    if (cli->format == FORMAT_JSON && cli->json) {
        output_text(cli, json_to_text(arena, cli->json, true));
        output_text(cli, "\n");
    } else if (cli->format == FORMAT_CSV && cli->json) {
        output_csv(cli, cli->rows ? cli->rows : cli->json);
    } else if (cli->dot) {
        output_text(cli, cli->dot);
    } else if (cli->format == FORMAT_MARKDOWN) {
        output_text(cli, markdown_of(arena, &cli->document));
    } else if (cli->format == FORMAT_HTML) {
        output_text(cli, html_of(arena, &cli->document));
    } else {
        output_document(&cli->document);
    }
}

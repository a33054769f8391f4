/* Standard output and standard error. No user's text reaches a terminal as a control code. */
#pragma once

#include "cli/cli.h"

/* The columns that text is laid out in. */
int output_page_width(void);

/* Prints the result that a subcommand left, in the format that was asked for. */
void output_result(Cli *cli);

/* Prints text at once. */
void output_text(Cli *cli, const char *text);

/* Prints one element of an array at once, so that a long list is never held in memory. */
void output_element(Cli *cli, json_t *element, size_t index, size_t count);

/* "gmkit: message", on standard error. */
void output_message(Cli *cli, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says so there, if the daily backup has failed. */
void output_backup_warning(Cli *cli);

/* Prints a document at once, as text. */
void output_document(const Document *document);

/* Writes what is on the screen as an HTML file, at a path that the GM picks. */
#pragma once

#include "report/document.h"
#include "tui/ui.h"

/* clang-format off */
#define PRINT_BINDING(hint, help) {ACTION_PRINT, {'P'}, false, "P", (hint), (help)}
/* clang-format on */

/* How a version for the players is made. */
typedef enum {
    PLAYERS_HAVE_NONE,
    PLAYERS_FROM_COPY,    /* the work is on their copy of the campaign */
    PLAYERS_FROM_HANDOUT, /* the same, with what lies in rooms that they have not been in */
    PLAYERS_BY_ITSELF,    /* the page needs the whole campaign, and leaves out the secrets itself */
} PlayersVersion;

typedef struct {
    const char *name; /* of what is printed, from which a file's name is suggested */
    PlayersVersion players;
    /* The work's arena is the document's. */
    bool (*write)(Work *work, const void *context, bool for_players, Document *document);
    const void *context;
} PrintJob;

void printing_run(Ui *ui, const PrintJob *job);

/* A page that is already worded, and so has no version for players. */
void printing_of_document(Ui *ui, const char *name, const Document *document);

/* A sheet, a stat block, or a zone's booklet. */
void printing_of_record(Ui *ui, RecordLink link);

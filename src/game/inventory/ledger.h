/* The lines that a change adds to the ledger. They are gathered while it is planned, and written
 * with it. Only PCs and the party have lines: a note about anybody else is passed over. */
#pragma once

#include "db/db.h"
#include "model/record.h"

typedef enum {
    LEDGER_FOUND,    /* lying about, or on the fallen */
    LEDGER_RECEIVED, /* from somebody, or from the GM */
    LEDGER_SHARE,
    LEDGER_EARNED,
    LEDGER_SOLD,
    LEDGER_BOUGHT,
    LEDGER_PAID,
    LEDGER_GAVE,
    LEDGER_LEFT,
    LEDGER_LOST,
} LedgerKind;

typedef struct {
    LedgerKind kind;
    const Record *who;   /* NULL for the party as a whole */
    const Record *other; /* the character on the other side, or NULL */
    const char *what;
    const char *cover; /* what players call it, if not that */
    int quantity;      /* 0 for a plain sum */
    int64_t coins_cp;
    int64_t goods_cp;
} LedgerLine;

typedef LIST(LedgerLine) Ledger;

/* A line for some of a stack, as a gain. It has no kind and nobody yet. */
LedgerLine ledger_line_of(Arena *arena, const Record *item, int quantity);

/* The same line as a loss. */
LedgerLine ledger_line_reversed(LedgerLine line);

void ledger_note(Arena *arena, Ledger *ledger, LedgerKind kind, const Record *who, LedgerLine line);

/* For what a loot sells, and for passing the takings on to be shared. */
void ledger_note_for_party(Arena *arena, Ledger *ledger, LedgerKind kind, LedgerLine line);

/* Notes both sides of a thing's changing hands. Either may be NULL, for the ground. */
void ledger_note_handover(Arena *arena, Ledger *ledger, const Record *from, const Record *to,
                          LedgerLine line);

bool ledger_write(Work *work, Ledger ledger);

/* For an item that the story has moved, without a step: writes the lines for it and for its
 * contents. `old_carrier` may be 0. */
bool ledger_write_move(Work *work, int64_t item, int64_t old_carrier);

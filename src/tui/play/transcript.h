/* What has been said so far in a game. It scrolls, and forgets its oldest lines. */
#pragma once

#include "report/layout.h"
#include "tui/ui.h"

typedef struct {
    Document text;
    bool stands_apart; /* a blank line goes before it */
} Utterance;

/* An arena cannot give back its oldest pieces, so old text is dropped a whole chapter at a time. */
typedef struct {
    Arena *arena;
    LIST(Utterance) utterances;
    Arena *layout_arena; /* emptied when the width changes */
    Lines lines;
} Chapter;

typedef struct {
    Chapter older;
    Chapter newer;
    int width;  /* that the lines are laid out for */
    int height; /* when it was last drawn */
    int unseen; /* lines below the view; at 0 it follows what is added */
} Transcript;

Transcript transcript_new(void);
void transcript_free(Transcript *transcript);

/* Keeps a copy. */
void transcript_add(Transcript *transcript, const Document *text, bool stands_apart);

/* Toward the end, or with a negative count toward the start. */
void transcript_scroll(Transcript *transcript, int lines);
void transcript_show_start(Transcript *transcript);
void transcript_show_end(Transcript *transcript);

/* The area is the inside of a box. */
void transcript_draw(Ui *ui, Transcript *transcript, Area area);

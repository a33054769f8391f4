/* An encounter that is being made up in the forms. */
#pragma once

#include "game/generate/proposal.h"
#include "tui/widget/list_cursor.h"

typedef struct {
    Arena *arena; /* of the brief and the band's members */
    EncounterBrief brief;
    const char *pinned_name;
    Proposal proposal;   /* its band is empty if none could be made */
    const char *problem; /* and this says why */
    const char *danger;  /* as simulated */
    Tone danger_tone;
    Random seed; /* of the simulations, so that they move only when the band does */
    ListCursor cursor;
} EncounterBench;

void encounter_bench_draw(Ui *ui, void *state);

/* Asks for the filters. False if the GM backs out. */
bool encounter_bench_ask_filters(Ui *ui, EncounterBench *bench);

/* A MUD of one player, for front ends that wait for its answers. */
#pragma once

#include "game/game.h"
#include "mud/mud.h"

typedef struct Solo Solo;

typedef struct {
    int64_t character;
    bool rehearses; /* on a copy, which is gone afterwards */
    bool leads_party;
    bool is_gm;
    const char *style; /* of its fights; or NULL for the campaign's */
    void (*deliver)(void *listener, const Reply *reply);
    void *listener;
} SoloOptions;

/* The opening words have been delivered by the time that it returns. The game lends its connection
 * and its dice, and must be in no transaction whenever the solo is called. */
bool solo_open(Game *game, SoloOptions options, Solo **solo);
void solo_close(Solo *solo);

/* Plays a line to its end. False once the player has quit. */
bool solo_type(Solo *solo, const char *line);

/* Delivers whatever other programs have brought about meanwhile. */
void solo_catch_up(Solo *solo);

TextList solo_complete(Arena *arena, Solo *solo, const char *line);

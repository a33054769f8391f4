/* Passwords, which are kept only as Argon2id hashes. Making or checking one takes 64 MiB and a
 * noticeable time, so it is never done under a lock or on the event loop. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum {
    PASSWORD_SHORTEST = 8, /* characters */
    PASSWORD_BYTES_MAX = 512,
};

/* Comes before the others. */
bool password_library_start(Error *error);

/* Refuses a password that is too short, or that could not be typed at a login. */
bool password_hash(Arena *arena, const char *password, const char **hash, Error *error);

/* Whether checking it would cost no more than checking one of our own. A hash names its own cost,
 * and one in somebody else's file could name terabytes, or years. */
bool password_hash_is_usable(const char *hash);

/* A hash that is empty or not usable matches nothing, but takes the usual time to say so. */
bool password_matches(const char *hash, const char *password);

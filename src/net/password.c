#include "net/password.h"

#include "base/scan.h"
#include "base/unicode.h"

#include <sodium.h>
#include <string.h>

/* libsodium's "interactive" cost, spelled out so that a later libsodium cannot move it. */
enum {
    HASH_KIB = 64 * 1024,
    HASH_PASSES = 2,
    HASH_LANES = 1,
};

bool password_library_start(Error *error)
{
    return sodium_init() >= 0 || FAIL_AS(ERROR_FILE, error, "libsodium could not be started");
}

static bool check_password(Arena *arena, const char *password, Error *error)
{
    if (strlen(password) > PASSWORD_BYTES_MAX) {
        return FAIL(error, "a password has at most %d bytes", PASSWORD_BYTES_MAX);
    }
    if (!text_equal(password, unicode_printable(arena, password))) {
        return FAIL(error, "a password is UTF-8 text, without tabs or other control characters");
    }
    int characters = 0;
    for (size_t at = 0; password[at]; at = unicode_next(password, at)) {
        characters++;
    }
    return characters >= PASSWORD_SHORTEST ||
           FAIL(error, "a password has %d characters or more", PASSWORD_SHORTEST);
}

static bool make_hash(char hash[crypto_pwhash_STRBYTES], const char *password)
{
    return crypto_pwhash_str_alg(hash, password, strlen(password), HASH_PASSES,
                                 (size_t)HASH_KIB * 1024, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool password_hash(Arena *arena, const char *password, const char **hash, Error *error)
{
    char *made = arena_alloc(arena, crypto_pwhash_STRBYTES);
    *hash = made;
    return check_password(arena, password, error) &&
           (make_hash(made, password) ||
            FAIL_AS(ERROR_FILE, error, "there is not enough memory to hash the password"));
}

static bool scan_cost(const char **at, const char *label, int most)
{
    int cost = 0;
    return scan_text(at, label) && scan_count(at, &cost) && cost <= most;
}

bool password_hash_is_usable(const char *hash)
{
    const char *at = hash;
    return strlen(hash) < crypto_pwhash_STRBYTES && scan_text(&at, "$argon2id$v=19") &&
           scan_cost(&at, "$m=", HASH_KIB) && scan_cost(&at, ",t=", HASH_PASSES) &&
           scan_cost(&at, ",p=", HASH_LANES) && *at == '$';
}

bool password_matches(const char *hash, const char *password)
{
    if (!password_hash_is_usable(hash)) {
        char unused[crypto_pwhash_STRBYTES];
        make_hash(unused, password);
        return false;
    }
    return crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
}

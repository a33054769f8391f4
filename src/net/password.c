#include "net/password.h"

#include "base/unicode.h"

#include <sodium.h>
#include <string.h>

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
    return crypto_pwhash_str_alg(
               hash, password, strlen(password), crypto_pwhash_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool password_hash(Arena *arena, const char *password, const char **hash, Error *error)
{
    char *made = arena_alloc(arena, crypto_pwhash_STRBYTES);
    *hash = made;
    return check_password(arena, password, error) &&
           (make_hash(made, password) ||
            FAIL_AS(ERROR_FILE, error, "there is not enough memory to hash the password"));
}

bool password_matches(const char *hash, const char *password)
{
    if (text_is_empty(hash)) {
        char unused[crypto_pwhash_STRBYTES];
        make_hash(unused, password);
        return false;
    }
    return crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
}

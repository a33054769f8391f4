#include "game/edit/copy_name.h"

#include "base/unicode.h"
#include "rules/name.h"

#include <inttypes.h>
#include <string.h>

/* Leaves room for whatever ending a copy gets. */
enum {
    STEM_BYTES_MAX = NAME_BYTES_MAX - 20
};

bool name_highest_number(Work *work, KindId kind, const char *name, int64_t *number)
{
    const char *sql = text_format(
        work->arena,
        "SELECT max(iif(name_key = ?1, 1, CAST(substr(name_key, length(?1) + 2) AS INT)))"
        " FROM %s WHERE name_key BETWEEN ?1 AND ?1 || ' :'"
        " AND length(name_key) < length(?1) + 12"
        " AND (name_key = ?1 OR rtrim(name_key, '0123456789') = ?1 || ' ')",
        kinds[kind].table);
    return db_number(work, sql, ARGS(value_text(unicode_fold(work->arena, name))), number);
}

static const char *shortened(Arena *arena, const char *stem)
{
    size_t length = strlen(stem);
    while (length > STEM_BYTES_MAX) {
        length = unicode_previous(stem, length);
    }
    return text_trim(arena, text_slice(arena, stem, stem + length));
}

/* "Hall (copy 2)" as "Hall". */
static const char *without_copy_mark(Arena *arena, const char *name)
{
    const char *bracket = strrchr(name, '(');
    bool marked =
        bracket && bracket > name && text_ends_with(name, ")") &&
        text_equal(name_without_number(arena, text_slice(arena, bracket, strchr(bracket, ')'))),
                   "(copy");
    return marked ? text_slice(arena, name, bracket) : name;
}

/* Where these names are typed, a number is a level or ranks, and brackets hold a choice. */
static bool takes_only_letters(KindId kind)
{
    return kind == KIND_CLASS || kind == KIND_FEAT || kind == KIND_SKILL;
}

/* A to Z, then AA, as a spreadsheet counts its columns. */
static const char *in_letters(Arena *arena, int number)
{
    enum {
        LETTERS = 26
    };
    const char *letters = "";
    for (; number > 0; number = (number - 1) / LETTERS) {
        letters = text_format(arena, "%c%s", 'A' + (number - 1) % LETTERS, letters);
    }
    return letters;
}

static const char *marked_name(Arena *arena, KindId kind, const char *stem, int attempt)
{
    if (takes_only_letters(kind)) {
        return attempt == 1 ? text_format(arena, "%s copy", stem)
                            : text_format(arena, "%s copy %s", stem, in_letters(arena, attempt));
    }
    return attempt == 1 ? text_format(arena, "%s (copy)", stem)
                        : text_format(arena, "%s (copy %d)", stem, attempt);
}

static bool next_marked_name(Work *work, KindId kind, const char *stem, const char **name)
{
    const char *sql = text_format(work->arena, "SELECT 1 FROM %s t WHERE %s = fold(?1)",
                                  kinds[kind].table, kind_key_sql(work->arena, kind));
    int64_t taken = 1;
    bool ok = true;
    for (int attempt = 1; ok && taken; attempt++) {
        *name = marked_name(work->arena, kind, stem, attempt);
        ok = db_number(work, sql, ARGS(value_text(*name)), &taken);
    }
    return ok;
}

bool name_for_copy(Work *work, const Record *original, const char **name)
{
    Arena *arena = work->arena;
    KindId kind = original->kind;
    const char *whole = record_name(original);
    const char *stem = name_without_number(arena, whole);
    bool numbered = kind == KIND_CHARACTER || (kind == KIND_LOCATION && !text_equal(stem, whole));
    if (!numbered) {
        return next_marked_name(work, kind, shortened(arena, without_copy_mark(arena, whole)),
                                name);
    }
    int64_t highest = 0;
    stem = shortened(arena, stem);
    bool ok = name_highest_number(work, kind, stem, &highest);
    *name = text_format(arena, "%s %" PRId64, stem, highest + 1);
    return ok;
}

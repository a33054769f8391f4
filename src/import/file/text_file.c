#include "import/file/text_file.h"

#include "import/file/descriptor.h"
#include "import/file/format.h"
#include "import/file/transcode.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HEAD_BYTES = 16 * 1024,
    SPOOL_BYTES = 64 * 1024,
    MARKUP_BYTES = 256,
    DOS_END_OF_FILE = 0x1A,
};

struct TextFile {
    Arena *arena;
    const char *memory; /* the text, or NULL when it is stored */
    StoredText stored;
    int64_t size;
};

typedef struct {
    char bytes[HEAD_BYTES];
    size_t length;
} Head;

static TextFile *file_new(void)
{
    Arena *arena = arena_new();
    TextFile *file = ARENA_NEW(arena, TextFile);
    *file = (TextFile){.arena = arena, .stored.descriptor = -1};
    return file;
}

static bool fail_system(Error *error)
{
    return FAIL_AS(ERROR_FILE, error, "%s", strerror(errno));
}

static bool examine_head(int source, Head *head, StoredText *stored, Error *error)
{
    head->length = sizeof head->bytes;
    if (!descriptor_read(source, FROM_CURRENT_PLACE, head->bytes, &head->length, error) ||
        !format_check_signature(head->bytes, head->length, error)) {
        return false;
    }
    size_t mark_length = 0;
    stored->charset = charset_of_head(head->bytes, head->length, &mark_length);
    stored->start = (int64_t)mark_length;
    return charset_is_wide(stored->charset) ||
           format_check_controls(head->bytes, head->length, error);
}

static bool spool(int source, const Head *head, int *copy, Error *error)
{
    bool ok =
        temporary_open(copy, error) && temporary_write(*copy, head->bytes, head->length, error);
    /* A terminal ends only once, and would wait if it were read again. */
    bool ended = head->length < sizeof head->bytes;
    while (ok && !ended) {
        char block[SPOOL_BYTES];
        size_t length = sizeof block;
        ok = descriptor_read(source, FROM_CURRENT_PLACE, block, &length, error) &&
             temporary_write(*copy, block, length, error);
        ended = length < sizeof block;
    }
    return ok;
}

/* Gives the text a descriptor of its own that can be read from any place. */
static bool store(int source, StoredText *stored, Error *error)
{
    struct stat status;
    if (fstat(source, &status) != 0) {
        return fail_system(error);
    }
    if (S_ISDIR(status.st_mode)) {
        return FAIL(error, "this is a directory; name a CSV file inside it");
    }
    bool in_place = S_ISREG(status.st_mode) && lseek(source, 0, SEEK_CUR) == 0;
    Head head;
    if (!examine_head(source, &head, stored, error)) {
        return false;
    }
    if (!in_place) {
        return spool(source, &head, &stored->descriptor, error);
    }
    stored->descriptor = dup(source);
    return stored->descriptor >= 0 || fail_system(error);
}

static bool measure(TextFile *file, Error *error)
{
    struct stat status;
    if (fstat(file->stored.descriptor, &status) != 0) {
        return fail_system(error);
    }
    file->size = status.st_size > file->stored.start ? status.st_size - file->stored.start : 0;
    char last = '\0';
    size_t length = 1;
    bool ok = file->size == 0 || text_file_read(file, file->size - 1, &last, &length, error);
    file->size -= last == DOS_END_OF_FILE;
    return ok;
}

static bool check_markup(const TextFile *file, Error *error)
{
    char head[MARKUP_BYTES + 1] = "";
    size_t length = MARKUP_BYTES;
    return text_file_read(file, 0, head, &length, error) && format_check_markup(head, error);
}

bool text_file_open(const char *path, TextFile **file, Error *error)
{
    *file = NULL;
    int source = text_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (source < 0) {
        return fail_system(error);
    }
    TextFile *opened = file_new();
    bool ok = store(source, &opened->stored, error);
    close(source);
    if (ok && transcode(&opened->stored, error) && measure(opened, error) &&
        check_markup(opened, error)) {
        *file = opened;
        return true;
    }
    text_file_close(opened);
    return false;
}

TextFile *text_file_of(const char *text)
{
    TextFile *file = file_new();
    file->memory = text_copy(file->arena, text);
    file->size = (int64_t)strlen(text);
    return file;
}

void text_file_close(TextFile *file)
{
    if (!file) {
        return;
    }
    if (file->stored.descriptor >= 0) {
        close(file->stored.descriptor);
    }
    arena_free(file->arena);
}

const char *text_file_encoding(const TextFile *file)
{
    return charset_name(file->stored.charset);
}

const char *text_file_doubt(const TextFile *file)
{
    return text_or(file->stored.doubt, NULL);
}

int64_t text_file_size(const TextFile *file)
{
    return file->size;
}

bool text_file_read(const TextFile *file, int64_t offset, char *bytes, size_t *length, Error *error)
{
    size_t left = offset < file->size ? (size_t)(file->size - offset) : 0;
    size_t wanted = *length < left ? *length : left;
    *length = wanted;
    if (wanted == 0) {
        return true;
    }
    if (file->memory) {
        memcpy(bytes, file->memory + offset, wanted);
        return true;
    }
    if (!descriptor_read(file->stored.descriptor, file->stored.start + offset, bytes, length,
                         error)) {
        return false;
    }
    return (*length == wanted && !memchr(bytes, '\0', wanted)) ||
           FAIL_AS(ERROR_FILE, error, "the file changed while it was being read");
}

bool text_file_slice(Arena *arena, const TextFile *file, int64_t start, int64_t end,
                     const char **text, Error *error)
{
    size_t length = (size_t)(end - start);
    char *bytes = arena_alloc(arena, length + 1);
    *text = bytes;
    return text_file_read(file, start, bytes, &length, error);
}

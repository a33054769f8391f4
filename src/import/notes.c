#include "import/notes.h"

#include "import/file/descriptor.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

/* In the spool, each note is one of these and then its three texts. */
typedef struct {
    int64_t line;
    int64_t start;
    int64_t end;
    size_t sizes[3]; /* with the zero byte; 0 is NULL */
} Spooled;

static bool fail_spool(Error *error)
{
    return FAIL_AS(ERROR_FILE, error, "the temporary file for the import's notes failed: %s",
                   strerror(errno));
}

/* The reason, without its numbers, quotations and suggestions. */
static const char *topic_of(Arena *arena, const char *reason)
{
    char *topic = arena_alloc(arena, strlen(reason) + 1);
    char *end = topic;
    const char *last_quote = strrchr(reason, '"');
    for (const char *at = reason; *at && !text_starts_with(at, "; did you mean"); at++) {
        if (*at == '"') {
            at = last_quote;
        } else if (isalpha((unsigned char)*at)) {
            *end++ = *at;
        }
    }
    return topic;
}

static void add_to_group(NoteLog *log, Arena *scratch, const Note *note)
{
    const char *topic = topic_of(scratch, text_or(note->reason, ""));
    for (size_t i = 0; i < log->groups.count; i++) {
        NoteGroup *group = &log->groups.items[i];
        if (text_equal(group->first.column, note->column) && text_equal(group->topic, topic)) {
            if (group->count < GROUP_LINES_KEPT) {
                group->lines[group->count] = note->line;
            }
            group->count++;
            return;
        }
    }
    if (log->groups.count < GROUPS_MAX) {
        Arena *arena = log->arena;
        Note first = {.line = note->line,
                      .column = text_copy(arena, note->column),
                      .reason = text_copy(arena, note->reason)};
        LIST_PUSH(arena, &log->groups,
                  (NoteGroup){first, text_copy(arena, topic), 1, {note->line}});
    }
}

static bool open_spool(NoteLog *log, Error *error)
{
    int descriptor = -1;
    if (!temporary_open(&descriptor, error)) {
        return false;
    }
    log->spool = fdopen(descriptor, "w+");
    if (!log->spool) {
        fail_spool(error);
        close(descriptor);
    }
    return log->spool != NULL;
}

bool note_log_add(NoteLog *log, Arena *scratch, const Note *note, Error *error)
{
    if (!log->spool && !open_spool(log, error)) {
        return false;
    }
    const char *texts[] = {note->column, note->value, note->reason};
    Spooled head = {note->line, note->start, note->end, {0}};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        head.sizes[i] = texts[i] ? strlen(texts[i]) + 1 : 0;
    }
    bool ok = fwrite(&head, sizeof head, 1, log->spool) == 1;
    for (size_t i = 0; ok && i < COUNT_OF(texts); i++) {
        ok = !texts[i] || fwrite(texts[i], head.sizes[i], 1, log->spool) == 1;
    }
    log->count++;
    add_to_group(log, scratch, note);
    return ok || fail_spool(error);
}

void note_log_close(NoteLog *log)
{
    if (log->spool) {
        fclose(log->spool);
        log->spool = NULL;
    }
}

static bool read_note(Arena *arena, FILE *spool, Note *note)
{
    Spooled head;
    char *texts[COUNT_OF(head.sizes)] = {0};
    if (fread(&head, sizeof head, 1, spool) != 1) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        texts[i] = head.sizes[i] ? arena_alloc(arena, head.sizes[i]) : NULL;
        if (texts[i] && fread(texts[i], head.sizes[i], 1, spool) != 1) {
            return false;
        }
    }
    *note = (Note){(int)head.line, texts[0], texts[1], texts[2], head.start, head.end};
    return true;
}

bool note_log_visit(const NoteLog *log, NoteVisitor visit, void *context, Error *error)
{
    Arena *arena = arena_new();
    bool ok = log->count == 0 || fseek(log->spool, 0, SEEK_SET) == 0 || fail_spool(error);
    for (int64_t i = 0; ok && i < log->count; i++) {
        Note note;
        ok = read_note(arena, log->spool, &note) ? visit(arena, &note, context) : fail_spool(error);
        arena_reset(arena);
    }
    arena_free(arena);
    return ok;
}

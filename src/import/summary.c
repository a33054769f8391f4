#include "import/summary.h"

#include "base/unicode.h"

enum {
    HEADER_WIDTH = 30,
    REASON_WIDTH = 300,
};

static void add_count(Buffer *text, int64_t count, const char *words)
{
    if (count > 0) {
        buffer_format(text, "; %s %s", text_thousands(text->arena, count), words);
    }
}

const char *summary_headline(Arena *arena, const Source *source, const ImportResult *result,
                             bool is_trial)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s %s from %s", is_trial ? "Would import" : "Imported",
                  import_counted(arena, source->kind, result->counts[OUTCOME_IMPORTED]),
                  source->name);
    if (result->zones_added > 0) {
        buffer_format(&text, ", with %s", text_counted(arena, result->zones_added, "new zone"));
    }
    add_count(&text, result->counts[OUTCOME_UPDATED], "updated");
    add_count(&text, result->counts[OUTCOME_UNCHANGED], "already there");
    add_count(&text, result->rejected.count, "rejected");
    buffer_add(&text, ".");
    return buffer_text(&text);
}

void summary_add_columns(Document *document, const Source *source)
{
    Arena *arena = document->arena;
    TextList read = {0};
    TextList unread = {0};
    for (size_t i = 0; i < source->sheet.columns.count; i++) {
        const FileColumn *column = &source->sheet.columns.items[i];
        const char *key = meaning_key(column->meaning);
        const char *header = unicode_cut(arena, column->header, HEADER_WIDTH);
        if (key && text_equal_nocase(header, key)) {
            LIST_PUSH(arena, &read, header);
        } else if (key) {
            header = *header ? header : text_format(arena, "%zu", i + 1);
            LIST_PUSH(arena, &read, text_format(arena, "%s→%s", header, key));
        } else if (*header) {
            LIST_PUSH(arena, &unread, header);
        }
    }
    document_add(document, BLOCK_HEADING, "Columns read");
    document_add(document, BLOCK_LINE, text_join(arena, read, ", "));
    if (unread.count > 0) {
        document_add(document, BLOCK_HEADING, "Columns kept only in `original`");
        document_add(document, BLOCK_LINE, text_join(arena, unread, ", "));
    }
}

static const char *others_in(Arena *arena, const NoteGroup *group)
{
    Buffer text = {.arena = arena};
    if (group->count > 1) {
        buffer_format(&text, " (and %s more like it: line%s ",
                      text_thousands(arena, group->count - 1), group->count > 2 ? "s" : "");
    }
    for (int i = 1; i < group->count && i < GROUP_LINES_KEPT; i++) {
        buffer_format(&text, "%s%d", i > 1 ? ", " : "", group->lines[i]);
    }
    if (group->count > 1) {
        buffer_add(&text, group->count > GROUP_LINES_KEPT ? ", …)" : ")");
    }
    return buffer_text(&text);
}

static void add_group(Document *document, const NoteGroup *group, bool is_advice)
{
    Arena *arena = document->arena;
    const Note *note = &group->first;
    Buffer place = {.arena = arena};
    if (!is_advice) {
        buffer_format(&place, "line %d", note->line);
    }
    if (note->column) {
        buffer_separate(&place, ", ");
        buffer_add(&place, unicode_cut(arena, note->column, HEADER_WIDTH));
    }
    const char *reason = unicode_cut(arena, note->reason, REASON_WIDTH);
    Block *line = document_add(document, BLOCK_LINE, NULL);
    if (place.length > 0) {
        block_add(document, line, text_format(arena, "%s: ", buffer_text(&place)), TONE_STRONG);
    }
    block_add(document, line, place.length > 0 ? reason : text_capitalize(arena, reason),
              is_advice ? TONE_NOTICE : TONE_PLAIN);
    block_add(document, line, others_in(arena, group), TONE_DIM);
}

static void add_log(Document *document, const char *heading, const NoteLog *log,
                    size_t advice_groups, size_t groups_shown)
{
    Arena *arena = document->arena;
    int64_t left = log->count;
    if (left > 0) {
        document_add(document, BLOCK_HEADING,
                     text_format(arena, "%s: %s", heading, text_thousands(arena, left)));
    }
    for (size_t i = 0; i < log->groups.count && i < advice_groups + groups_shown; i++) {
        add_group(document, &log->groups.items[i], i < advice_groups);
        left -= log->groups.items[i].count;
    }
    if (left > 0) {
        document_add(document, BLOCK_LINE,
                     text_format(arena, "and %s more; --format json lists them all",
                                 text_thousands(arena, left)));
    }
}

void summary_add_notes(Document *document, const ImportResult *result, size_t groups_shown)
{
    add_log(document, "Rejected rows", &result->rejected, 0, groups_shown);
    add_log(document, "Warnings", &result->warnings, result->advice_groups, groups_shown);
}

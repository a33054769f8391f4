#include "import/source.h"

#include "base/file.h"
#include "base/unicode.h"
#include "import/stat_block/stat_block.h"
#include "model/export_row.h"

#include <string.h>

bool source_kind_find(const char *word, SourceRequest *request)
{
    request->kind = KIND_MONSTER;
    request->stat_blocks = text_equal(word, "statblock");
    if (text_equal(word, "calendar")) {
        request->kind = KIND_MONTH;
        return true;
    }
    return request->stat_blocks || export_kind_find(word, &request->kind);
}

static TextList mapped_headers(Arena *arena, TextList mappings)
{
    TextList headers = {0};
    for (size_t i = 0; i < mappings.count; i++) {
        const char *equals = strrchr(mappings.items[i], '=');
        if (equals) {
            LIST_PUSH(arena, &headers, text_slice(arena, mappings.items[i], equals));
        }
    }
    return headers;
}

static bool examine(Work *work, const SourceRequest *request, Source *source)
{
    Spreadsheet *sheet = &source->sheet;
    source->kind = request->kind;
    source->stat_blocks = request->stat_blocks;
    source->asked_headerless = request->header == HEADER_ABSENT;
    *sheet = (Spreadsheet){.file = source->file, .has_header = true, .language = "en"};
    bool ok =
        request->stat_blocks
            ? stat_blocks_read(work, source->file, &sheet->columns, &sheet->samples, &sheet->doubt)
            : spreadsheet_examine(work, source->file, request->kind, request->header,
                                  mapped_headers(work->arena, request->mappings), sheet);
    for (size_t i = 0; ok && i < request->mappings.count; i++) {
        ok = columns_map(work, request->kind, sheet->columns, request->mappings.items[i]);
    }
    return ok;
}

bool source_open(Work *work, const char *path, const SourceRequest *request, Source *source)
{
    bool piped = text_equal(path, "-");
    *source = (Source){.path = text_copy(work->arena, path),
                       .name = piped ? "standard input"
                                     : unicode_printable(work->arena, file_name(path))};
    if (!text_file_open(path, &source->file, work->error)) {
        return FAIL_WITHIN(work->error, "%s", piped ? source->name : path);
    }
    return examine(work, request, source) || FAIL_WITHIN(work->error, "%s", source->name);
}

bool source_of_text(Work *work, const char *name, const char *text, const SourceRequest *request,
                    Source *source)
{
    *source = (Source){.name = name, .file = text_file_of(text)};
    return examine(work, request, source) || FAIL_WITHIN(work->error, "%s", name);
}

bool source_examine_again(Work *work, Source *source, HeaderWish header)
{
    Source examined = *source;
    bool ok = examine(work, &(SourceRequest){.kind = source->kind, .header = header}, &examined);
    *source = ok ? examined : *source;
    return ok;
}

void source_close(Source *source)
{
    text_file_close(source->file);
    source->file = NULL;
}

bool source_is_named(const Source *source)
{
    return source->path && !text_equal(source->path, "-");
}

static bool has_any(const Source *source, const FieldId *wanted)
{
    for (; *wanted; wanted++) {
        if (columns_find(source->sheet.columns, (Meaning){.field = *wanted}) >= 0) {
            return true;
        }
    }
    return false;
}

#define HAS_ANY(source, ...) has_any((source), (const FieldId[]){__VA_ARGS__, F_NONE})

static const char *first_missing(const Source *source, const Meaning *needed, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (columns_find(source->sheet.columns, needed[i]) < 0) {
            return meaning_key(needed[i]);
        }
    }
    return NULL;
}

/* The key of the first thing that every row needs and no column gives, or NULL. */
static const char *missing_key(const Source *source)
{
    static const Meaning of_exits[] = {{.field = F_FROM}, {.field = F_DIRECTION}, {.field = F_TO}};
    static const Meaning of_stays[] = {
        {.field = F_CHARACTER}, {.field = F_LOCATION}, {.role = ROLE_ARRIVED}};
    if (source->kind == KIND_EXIT) {
        return first_missing(source, of_exits, COUNT_OF(of_exits));
    }
    if (source->kind == KIND_STAY) {
        /* A column of dates does for the last. */
        bool has_dates = columns_find(source->sheet.columns, (Meaning){.role = ROLE_DATE}) >= 0;
        return first_missing(source, of_stays, COUNT_OF(of_stays) - (has_dates ? 1 : 0));
    }
    /* A copy can go by its template's name. */
    return HAS_ANY(source, F_NAME, F_FROM_MONSTER, F_FROM_GEAR) ? NULL : fields[F_NAME].key;
}

static size_t count_exported_headers(Arena *arena, const Source *source, KindId kind)
{
    TextList headers = export_headers(arena, kind);
    size_t count = 0;
    for (size_t i = 0; i < source->sheet.columns.count; i++) {
        count += text_list_has(headers, source->sheet.columns.items[i].header);
    }
    return count;
}

/* Of an export: the kind that it is of, as far as its headers tell. */
static KindId exported_kind(Arena *arena, const Source *source)
{
    KindId best = source->kind;
    for (const char *const *word = export_kind_words; *word; word++) {
        KindId kind = best;
        if (export_kind_find(*word, &kind) && count_exported_headers(arena, source, kind) >
                                                  count_exported_headers(arena, source, best)) {
            best = kind;
        }
    }
    return best;
}

SourceProblem source_problem(Arena *arena, const Source *source)
{
    const char *missing = missing_key(source);
    if (!source->sheet.has_header && !source->asked_headerless) {
        return (SourceProblem){
            "there is no header row: the first row looks like data",
            "Give --no-header, and say which column is which, as in --map 1=name"};
    }
    KindId kind = source->sheet.is_export ? exported_kind(arena, source) : source->kind;
    if (kind != source->kind) {
        const char *word = export_kind_word(kind);
        return (SourceProblem){text_format(arena, "this is an export of the %s", word),
                               text_format(arena, "Use `gmkit import %s`", word)};
    }
    if (missing) {
        const char *cause = source->sheet.header_guessed ? "no header row was found: " : "";
        return (SourceProblem){text_format(arena, "%sno column is known to hold \"%s\"",
                                           source->sheet.has_header ? cause : "without a header, ",
                                           missing),
                               text_format(arena, "Say which one does, as in --map 1=%s", missing)};
    }
    if (source->kind == KIND_MONSTER && !source->sheet.is_export &&
        !HAS_ANY(source, F_CR, F_XP_AWARD, F_MAX_HP, F_AC, F_HIT_DICE)) {
        return (SourceProblem){"this is not a bestiary: it has no column of CR, XP, HP, HD or AC",
                               "If one goes by another name, say so, as in --map 2=cr"};
    }
    return (SourceProblem){0};
}

SourcePass source_pass_begin(const Source *source)
{
    return (SourcePass){source, source->stat_blocks ? NULL : row_reader_new(&source->sheet), 0};
}

bool source_pass_next(SourcePass *pass, Arena *arena, FileRow *row, Error *error)
{
    if (pass->reader) {
        return row_reader_next(pass->reader, arena, row, error);
    }
    const FileRows *rows = &pass->source->sheet.samples;
    *row = pass->next < rows->count ? rows->items[pass->next++] : (FileRow){0};
    return true;
}

void source_pass_end(SourcePass *pass)
{
    row_reader_free(pass->reader);
}

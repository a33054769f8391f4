#include "report/export.h"

#include "base/draft_file.h"
#include "db/campaign_file.h"
#include "model/export_row.h"
#include "model/rulebook/rulebook_load.h"
#include "report/csv_writer.h"
#include "report/export_stays.h"

#include <errno.h>
#include <string.h>

/* Without it, some spreadsheets do not take a file for UTF-8. */
#define BYTE_ORDER_MARK "\ufeff"

typedef struct {
    KindId kind;
    ExportSink sink;
    void *context;
    int64_t count;
} Export;

static bool export_record(Work *work, void *context, int64_t id)
{
    Export *export = context;
    Scratch scratch = scratch_begin(work);
    TextList cells;
    bool ok = export_row(work, export->kind, id, &cells) &&
              export->sink(work, export->context, csv_line(work->arena, cells));
    scratch_end(work, scratch);
    export->count++;
    return ok;
}

static bool export_header(Work *work, const Export *export)
{
    TextList headers = export_headers(work->arena, export->kind);
    return export->sink(work, export->context, csv_line(work->arena, headers));
}

bool export_lines(Work *work, const Listing *listing, ExportSink sink, void *context,
                  int64_t *count)
{
    if (listing->kind == KIND_STAY) {
        return export_stays(work, listing, sink, context, count);
    }
    Export export = {listing->kind, sink, context, 0};
    /* Imported in this order, the party and the map keep theirs. */
    Listing ordered = *listing;
    ordered.oldest_first = !listing->sort;
    bool ok = rulebook_load(work) && listing_check(work, &ordered) &&
              export_header(work, &export) && listing_each(work, &ordered, export_record, &export);
    *count = export.count;
    return ok;
}

static bool write_line(Work *work, void *context, const char *line)
{
    DraftFile *file = context;
    return fputs(line, file->stream) >= 0 ||
           FAIL_AS(ERROR_FILE, work->error, "%s: %s", file->path, strerror(errno));
}

bool export_to_file(Work *work, const Listing *listing, const char *path, int64_t *count)
{
    DraftFile file;
    if (!db_spare_databases(work, path) ||
        !draft_file_begin(work->arena, path, &file, work->error)) {
        return false;
    }
    if (!write_line(work, &file, BYTE_ORDER_MARK) ||
        !export_lines(work, listing, write_line, &file, count)) {
        draft_file_abandon(&file);
        return false;
    }
    return draft_file_finish(&file, work->error);
}

const char *export_summary(Arena *arena, KindId kind, int64_t count, const char *path)
{
    const char *noun = kind == KIND_GEAR ? "gear record" : kinds[kind].name;
    return text_format(arena, "Exported %s to %s.", text_counted(arena, count, noun), path);
}

#include "import/match/export_base.h"

#include "model/export_row.h"

enum {
    CAMPAIGN_CHANGES_MAX = 3,
    TRIES_MAX = 2000,
};

typedef struct {
    size_t exported; /* its place in an export */
    size_t column;   /* and in the file */
    const char *in_file;
    const char *in_campaign;
} Difference;

typedef struct {
    TextList guess; /* in the order of an export, without the stamp */
    LIST(Difference) differences;
    uint32_t digest;
    int tries;
} BaseSearch;

static bool guess_is_right(BaseSearch *search)
{
    search->tries++;
    return stamp_of(search->guess, 0).digest == search->digest;
}

/* Tries each way in which the campaign could have changed `count` more of the cells. */
static bool try_changes(BaseSearch *search, size_t from, int count) // NOLINT(misc-no-recursion)
{
    if (count == 0) {
        return guess_is_right(search);
    }
    for (size_t i = from; i < search->differences.count && search->tries < TRIES_MAX; i++) {
        const Difference *difference = &search->differences.items[i];
        search->guess.items[difference->exported] = difference->in_file;
        if (try_changes(search, i + 1, count - 1)) {
            return true;
        }
        search->guess.items[difference->exported] = difference->in_campaign;
    }
    return false;
}

static void guess_all(BaseSearch *search, bool from_file)
{
    for (size_t i = 0; i < search->differences.count; i++) {
        const Difference *difference = &search->differences.items[i];
        search->guess.items[difference->exported] =
            from_file ? difference->in_file : difference->in_campaign;
    }
}

static BaseSearch search_begin(const Importer *importer, const Row *row, TextList cells,
                               TextList current)
{
    Arena *arena = importer->work->arena;
    TextList headers = export_headers(arena, importer->kind);
    FileColumns columns = importer->recipe.columns;
    BaseSearch search = {.digest = row->stamp.digest};
    for (size_t i = 0; i + 1 < headers.count; i++) {
        LIST_PUSH(arena, &search.guess, current.items[i]);
        for (size_t column = 0; column < columns.count; column++) {
            if (text_equal(columns.items[column].header, headers.items[i]) &&
                !text_equal(cells.items[column], current.items[i])) {
                LIST_PUSH(arena, &search.differences,
                          (Difference){i, column, cells.items[column], current.items[i]});
            }
        }
    }
    return search;
}

static TextList padded_cells(const Importer *importer, const Row *row)
{
    TextList cells = {0};
    for (size_t i = 0; i < importer->recipe.columns.count; i++) {
        LIST_PUSH(importer->work->arena, &cells,
                  i < row->file.cells.count ? row->file.cells.items[i] : "");
    }
    return cells;
}

BaseState export_base_find(const Importer *importer, const Row *row, TextList current,
                           TextList *cells)
{
    *cells = padded_cells(importer, row);
    BaseSearch search = search_begin(importer, row, *cells, current);
    guess_all(&search, true);
    if (guess_is_right(&search)) {
        return search.differences.count == 0 ? BASE_FOUND : BASE_UNEDITED;
    }
    guess_all(&search, false);
    bool found = false;
    for (int count = 0; !found && count <= CAMPAIGN_CHANGES_MAX; count++) {
        found = try_changes(&search, 0, count);
    }
    for (size_t i = 0; found && i < search.differences.count; i++) {
        const Difference *difference = &search.differences.items[i];
        cells->items[difference->column] = search.guess.items[difference->exported];
    }
    return found ? BASE_FOUND : BASE_LOST;
}

bool export_base_is_edited(const Importer *importer, const Row *row)
{
    Arena *arena = importer->work->arena;
    TextList blank = export_headers(arena, importer->kind);
    for (size_t i = 0; i < blank.count; i++) {
        blank.items[i] = "";
    }
    BaseSearch search = search_begin(importer, row, padded_cells(importer, row), blank);
    guess_all(&search, true);
    return !guess_is_right(&search);
}

/* A spreadsheet, under a heading that names its kind and may say "headless" or "write". */
#include "imported.h"

#include "base/scan.h"
#include "model/export_row.h"

void fuzz(Input input)
{
    const char *heading = take_heading(&input);
    SourceRequest request = {.kind = KIND_MONSTER};
    for (const char *const *word = export_kind_words; *word; word++) {
        if (text_starts_with(heading, *word)) {
            source_kind_find(*word, &request);
        }
    }
    if (has_word(heading, "headless")) {
        request.header = HEADER_ABSENT;
        LIST_PUSH(arena, &request.mappings, "1=name");
    }
    check_import(input, request, has_word(heading, "write"));
}

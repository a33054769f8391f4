#include "tui/play/transcript.h"

#include "tui/draw.h"
#include "tui/widget/list_cursor.h"

enum {
    CHAPTER_LINES = 2000,
    WIDTH_UNTIL_DRAWN = 76,
};

static Chapter chapter_new(void)
{
    return (Chapter){.arena = arena_new(), .layout_arena = arena_new()};
}

static void chapter_free(Chapter *chapter)
{
    arena_free(chapter->arena);
    arena_free(chapter->layout_arena);
}

static void lay_out(Chapter *chapter, const Utterance *utterance, int width)
{
    Lines lines = layout_document(chapter->layout_arena, &utterance->text, width);
    if (utterance->stands_apart) {
        LIST_PUSH(chapter->layout_arena, &chapter->lines, (Runs){0});
    }
    for (size_t i = 0; i < lines.count; i++) {
        LIST_PUSH(chapter->layout_arena, &chapter->lines, lines.items[i]);
    }
}

static void lay_out_again(Chapter *chapter, int width)
{
    arena_reset(chapter->layout_arena);
    chapter->lines = (Lines){0};
    for (size_t i = 0; i < chapter->utterances.count; i++) {
        lay_out(chapter, &chapter->utterances.items[i], width);
    }
}

Transcript transcript_new(void)
{
    return (Transcript){.older = chapter_new(), .newer = chapter_new(), .width = WIDTH_UNTIL_DRAWN};
}

void transcript_free(Transcript *transcript)
{
    chapter_free(&transcript->older);
    chapter_free(&transcript->newer);
}

static int line_count(const Transcript *transcript)
{
    return (int)(transcript->older.lines.count + transcript->newer.lines.count);
}

static Runs line_at(const Transcript *transcript, size_t index)
{
    const Lines *older = &transcript->older.lines;
    const Lines *newer = &transcript->newer.lines;
    if (index < older->count) {
        return older->items[index];
    }
    index -= older->count;
    return index < newer->count ? newer->items[index] : (Runs){0};
}

void transcript_add(Transcript *transcript, const Document *text, bool stands_apart)
{
    Chapter *chapter = &transcript->newer;
    if (text->blocks.count == 0) {
        return;
    }
    if (chapter->lines.count >= CHAPTER_LINES) {
        chapter_free(&transcript->older);
        transcript->older = *chapter;
        *chapter = chapter_new();
    }
    int before = line_count(transcript);
    Utterance utterance = {document_copy(chapter->arena, text), stands_apart};
    LIST_PUSH(chapter->arena, &chapter->utterances, utterance);
    lay_out(chapter, &utterance, transcript->width);
    /* Whoever is reading further up is not moved. */
    if (transcript->unseen > 0) {
        transcript->unseen += line_count(transcript) - before;
    }
}

void transcript_scroll(Transcript *transcript, int lines)
{
    int most = max_int(0, line_count(transcript) - transcript->height);
    transcript->unseen = clamp_int(transcript->unseen - lines, 0, most);
}

void transcript_show_start(Transcript *transcript)
{
    transcript->unseen = line_count(transcript);
}

void transcript_show_end(Transcript *transcript)
{
    transcript->unseen = 0;
}

/* After wrapping again, the same share of the text is below the view. */
static void fit(Transcript *transcript, int width, int height)
{
    if (width != transcript->width) {
        int64_t before = max_int(1, line_count(transcript));
        transcript->width = width;
        lay_out_again(&transcript->older, width);
        lay_out_again(&transcript->newer, width);
        transcript->unseen = (int)((int64_t)transcript->unseen * line_count(transcript) / before);
    }
    transcript->height = height;
    transcript_scroll(transcript, 0);
}

void transcript_draw(Ui *ui, Transcript *transcript, Area area)
{
    fit(transcript, area.width, area.height);
    int end = line_count(transcript) - transcript->unseen;
    int top = max_int(0, end - area.height);
    for (int i = top; i < end; i++) {
        draw_runs(ui, area_row(area, i - top), line_at(transcript, (size_t)i), 0);
    }
    list_cursor_draw_marks(ui, &(ListCursor){.top = top, .height = area.height}, area,
                           (size_t)line_count(transcript));
}

#include "report/map/canvas.h"

#include "base/unicode.h"

#include <string.h>

Canvas canvas_new(Arena *arena, Window window)
{
    size_t size = (size_t)window.width * (size_t)window.height;
    return (Canvas){arena, window, ARENA_ARRAY(arena, Glyph, size)};
}

bool canvas_shows(const Canvas *canvas, int x, int y)
{
    Window window = canvas->window;
    return x >= window.x && x < window.x + window.width && y >= window.y &&
           y < window.y + window.height;
}

static Glyph *glyph_at(const Canvas *canvas, int x, int y)
{
    return &canvas->glyphs[(y - canvas->window.y) * canvas->window.width + x - canvas->window.x];
}

static void put_glyph(Canvas *canvas, int x, int y, Glyph glyph, int width)
{
    if (!canvas_shows(canvas, x, y) || !canvas_shows(canvas, x + width - 1, y)) {
        return;
    }
    for (int i = 0; i < width; i++) {
        *glyph_at(canvas, x + i, y) = glyph;
        glyph.length = 0;
    }
}

void canvas_put(Canvas *canvas, int x, int y, const char *text, Tone tone)
{
    for (size_t at = 0; text[at];) {
        size_t length = unicode_next(text, at) - at;
        int width = unicode_width_of(text + at, length);
        put_glyph(canvas, x, y, (Glyph){text + at, length, tone}, width);
        x += width;
        at += length;
    }
}

void canvas_repeat(Canvas *canvas, int x, int y, const char *character, int times, Tone tone)
{
    Glyph glyph = {character, strlen(character), tone};
    for (int i = 0; i < times; i++) {
        put_glyph(canvas, x + i, y, glyph, 1);
    }
}

Runs canvas_row(Arena *arena, const Canvas *canvas, int row)
{
    const Glyph *glyphs = glyph_at(canvas, canvas->window.x, canvas->window.y + row);
    int end = canvas->window.width;
    while (end > 0 && !glyphs[end - 1].text) {
        end--;
    }
    Runs runs = {0};
    for (int at = 0; at < end;) {
        Tone tone = glyphs[at].tone;
        Buffer text = {.arena = arena};
        for (; at < end && glyphs[at].tone == tone; at++) {
            Glyph glyph = glyphs[at].text ? glyphs[at] : (Glyph){" ", 1, tone};
            buffer_add_bytes(&text, glyph.text, glyph.length);
        }
        LIST_PUSH(arena, &runs, (Run){buffer_text(&text), tone});
    }
    return runs;
}

#include "report/map/sign.h"

#include "report/html/markup.h"

#define LETTER(letter) "<text y=\"3.5\">" letter "</text>"

/* Each is drawn about the origin. Marks without a shape are told in words. */
static const struct {
    const char *shape;
    bool turns; /* with its corridor */
} signs[MARK_COUNT] = {
    [MARK_PARTY] = {"<path class=\"solid good\" d=\"M0-8L2.4-2.6 8-2.3 3.6 1.6 5 7.3 0 4.1"
                    "-5 7.3-3.6 1.6-8-2.3-2.4-2.6Z\"/>",
                    false},
    [MARK_ENCOUNTER] = {"<circle class=\"solid bad\" r=\"7\"/>"
                        "<path class=\"etched\" d=\"M-3-3L3 3M3-3L-3 3\"/>",
                        false},
    [MARK_NPC] = {"<path class=\"solid calm\" d=\"M-6 7a6 6.5 0 0 1 12 0Z\"/>"
                  "<circle class=\"solid calm\" cy=\"-3.5\" r=\"3.7\"/>",
                  false},
    [MARK_TREASURE] = {"<path class=\"solid notice\" d=\"M-4-6H4L7.5-1.5 0 7-7.5-1.5Z\"/>", false},
    [MARK_DOOR] = {"<path class=\"hollow\" d=\"M-4-9H4V9H-4Z\"/>", true},
    [MARK_LOCKED] = {"<path class=\"solid\" d=\"M-4.5-9.5H4.5V9.5H-4.5Z\"/>"
                     "<path class=\"etched\" d=\"M0-2V2\"/>",
                     true},
    [MARK_HIDDEN] = {"<g class=\"dire\"><circle class=\"hollow\" r=\"6.5\"/>" LETTER("S") "</g>",
                     false},
    [MARK_TRAPPED] = {"<g class=\"bad\"><path class=\"hollow\" d=\"M0-9L8 6H-8Z\"/>" LETTER(
                          "!") "</g>",
                      false},
    [MARK_WARDED] =
        {"<g class=\"dire\"><path class=\"hollow\" d=\"M-4-7H4L8 0 4 7H-4L-8 0Z\"/>" LETTER(
             "W") "</g>",
         false},
    [MARK_ONE_WAY] = {"<path class=\"solid\" d=\"M-6-8L8 0-6 8-3 0Z\"/>", true},
};

void sign_draw(Buffer *out, Mark mark, Point centre, int degrees)
{
    buffer_format(out, "<g class=\"sign\" transform=\"translate(%d %d) rotate(%d)\">%s</g>",
                  centre.x, centre.y, signs[mark].turns ? degrees : 0, signs[mark].shape);
}

const char *signs_legend(Arena *arena, Marks marks)
{
    Buffer out = {.arena = arena};
    markup_open(&out, "div", "legend");
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (marks_have(marks, mark) && signs[mark].shape) {
            buffer_add(&out, "<span><svg viewBox=\"-11 -11 22 22\" aria-hidden=\"true\">");
            sign_draw(&out, mark, (Point){0}, 0);
            buffer_format(&out, "</svg>%s</span>", mark_looks[mark].word);
        }
    }
    if (marks_have(marks, MARK_OTHER_ZONE)) {
        buffer_format(&out, "<span><b>%s</b>%s</span>", mark_looks[MARK_OTHER_ZONE].symbol,
                      mark_looks[MARK_OTHER_ZONE].word);
    }
    buffer_add(&out, "<span>North is up. Not to scale.</span></div>");
    return buffer_text(&out);
}

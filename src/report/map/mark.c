#include "report/map/mark.h"

#include "base/unicode.h"

const MarkLook mark_looks[MARK_COUNT] = {
    [MARK_PARTY] = {"@", "party", TONE_GOOD},
    [MARK_ENCOUNTER] = {"!", "encounter", TONE_BAD},
    [MARK_NPC] = {"&", "NPC", TONE_CALM},
    [MARK_TREASURE] = {"$", "treasure", TONE_NOTICE},
    [MARK_DOOR] = {"D", "door", TONE_CALM},
    [MARK_LOCKED] = {"L", "locked", TONE_NOTICE},
    [MARK_HIDDEN] = {"H", "hidden", TONE_DIRE},
    [MARK_TRAPPED] = {"T", "trapped", TONE_BAD},
    [MARK_WARDED] = {"W", "warded", TONE_DIRE},
    [MARK_ONE_WAY] = {"→", "one way", TONE_NOTICE},
    [MARK_UP] = {"▲", "up", TONE_CALM},
    [MARK_DOWN] = {"▼", "down", TONE_CALM},
    [MARK_OTHER_ZONE] = {"»", "other zone", TONE_CALM},
    [MARK_OTHER_EXIT] = {"*", "other exit", TONE_CALM},
};

Marks marks_worth_showing(Marks marks)
{
    return marks & ~marks_if(marks_have(marks, MARK_LOCKED), MARK_DOOR);
}

int marks_count(Marks marks)
{
    int count = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        count += marks_have(marks, mark);
    }
    return count;
}

TextList marks_words(Arena *arena, Marks marks)
{
    TextList words = {0};
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (marks_have(marks, mark)) {
            LIST_PUSH(arena, &words, mark_looks[mark].word);
        }
    }
    return words;
}

Lines marks_legend(Arena *arena, Marks marks, int width)
{
    Lines lines = {0};
    int used = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        if (!marks_have(marks, mark)) {
            continue;
        }
        const MarkLook *look = &mark_looks[mark];
        const char *word = text_format(arena, " %s", look->word);
        const char *gap = "  ";
        if (lines.count == 0 || used + unicode_width(gap) + 1 + unicode_width(word) > width) {
            LIST_PUSH(arena, &lines, (Runs){0});
            gap = "";
            used = 0;
        }
        Runs *line = &lines.items[lines.count - 1];
        LIST_PUSH(arena, line, (Run){gap, TONE_PLAIN});
        LIST_PUSH(arena, line, (Run){look->symbol, look->tone});
        LIST_PUSH(arena, line, (Run){word, TONE_DIM});
        used += unicode_width(gap) + 1 + unicode_width(word);
    }
    return lines;
}

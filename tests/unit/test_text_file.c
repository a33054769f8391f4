#include "fixture.h"

#include "import/file/text_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTES(text) (text), sizeof(text) - 1

typedef struct {
    const char *text; /* or why it was refused */
    const char *encoding;
    const char *doubt;
} Opened;

static Opened open_path(const char *path)
{
    Error error;
    TextFile *file = NULL;
    if (!text_file_open(path, &file, &error)) {
        return (Opened){text_copy(arena, error.message), "", ""};
    }
    size_t length = (size_t)text_file_size(file);
    char *text = arena_alloc(arena, length + 1);
    assert_true(text_file_read(file, 0, text, &length, &error));
    Opened opened = {text, text_file_encoding(file),
                     text_copy(arena, text_or(text_file_doubt(file), ""))};
    text_file_close(file);
    return opened;
}

static Opened open_bytes(const char *bytes, size_t length)
{
    char path[] = "/tmp/gmkit-test-XXXXXX";
    int descriptor = mkstemp(path);
    assert_int_equal(write(descriptor, bytes, length), length);
    close(descriptor);
    Opened opened = open_path(path);
    unlink(path);
    return opened;
}

static void assert_decoded(const char *bytes, size_t length, const char *encoding, const char *text)
{
    Opened opened = open_bytes(bytes, length);
    assert_text(opened.text, text);
    assert_text(opened.encoding, encoding);
    assert_text(opened.doubt, "");
}

#define assert_holds(text, part) assert_text(strstr((text), (part)) ? (part) : (text), (part))

TEST(each_encoding_becomes_utf8)
{
    assert_decoded(BYTES(""), "UTF-8", "");
    assert_decoded(BYTES("a,é"), "UTF-8", "a,é");
    assert_decoded(BYTES("\xEF\xBB\xBFx,é\x1A"), "UTF-8", "x,é");
    assert_decoded(BYTES("a,\xE9\x96\x31\x80"), "Windows-1252", "a,é–1€");
    assert_decoded(BYTES("\xFF\xFEx\0\xE9\0\x3D\xD8\x09\xDC"), "UTF-16", "xé🐉");
    assert_decoded(BYTES("\xFE\xFF\0x\0\xE9"), "UTF-16", "xé");
    assert_decoded(BYTES("x\0,\0\xE9\0"), "UTF-16", "x,é");
    assert_decoded(BYTES("\0x\0,\0\xE9"), "UTF-16", "x,é");
    assert_decoded(BYTES("\xFF\xFE\0\0x\0\0\0"), "UTF-32", "x");
    assert_decoded(BYTES("\0\0\0x\0\0\0,\0\0\0\xE9"), "UTF-32", "x,é");
}

TEST(damage_is_mended_and_named_by_its_line)
{
    Opened mixed = open_bytes(BYTES("é\r\nb\r\nd\xE9j\xE0"));
    assert_text(mixed.text, "é\r\nb\r\ndéjà");
    assert_holds(mixed.doubt, "line 3 is the first with bytes that are not UTF-8");

    Opened zero = open_bytes(BYTES("Name,CR\nOr\0c,1"));
    assert_text(zero.text, "Name,CR\nOr c,1");
    assert_holds(zero.doubt, "line 2");

    assert_text(open_bytes(BYTES("\xFF\xFEx\0\x3D\xD8y\0z")).text, "x\uFFFDy\uFFFD");
    assert_holds(open_bytes(BYTES("a\n\x8Elite")).doubt, "line 2 is the first with odd letters");
}

TEST(a_character_may_lie_across_two_blocks)
{
    for (int shift = 0; shift < 4; shift++) {
        Buffer text = {.arena = arena};
        buffer_repeat(&text, "x", shift);
        buffer_repeat(&text, "🐉", 20000);
        assert_decoded(text.bytes, text.length, "UTF-8", text.bytes);

        const char *mended = text_format(arena, "%sé", text.bytes);
        buffer_add(&text, "\xE9");
        assert_text(open_bytes(text.bytes, text.length).text, mended);
    }
}

TEST(a_pipe_is_read_to_its_end)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], BYTES("a,\xE9")), 3);
    close(ends[1]);
    assert_text(open_path(text_format(arena, "/dev/fd/%d", ends[0])).text, "a,é");
    close(ends[0]);
}

TEST(other_formats_are_named)
{
    assert_holds(open_bytes(BYTES("PK\x03\x04..xl/workbook.xml")).text, "(xlsx)");
    assert_holds(open_bytes(BYTES("PK\x03\x04..word/document.xml")).text, "(docx)");
    assert_holds(open_bytes(BYTES("PK\x03\x04")).text, "zip archive");
    assert_holds(open_bytes(BYTES("\xD0\xCF\x11\xE0")).text, "save it as CSV");
    assert_holds(open_bytes(BYTES("%PDF-1.7")).text, "a PDF");
    assert_holds(open_bytes(BYTES("\n<!DOCTYPE html>")).text, "(HTML)");
    assert_holds(open_bytes(BYTES("[\n  {\"name\": 1}]")).text, "is JSON");
    assert_holds(open_bytes(BYTES("\x7F\x02\x03\0\0\x04\x05x")).text, "a binary file");
    assert_holds(open_path("/").text, "a directory");
    assert_text(open_bytes(BYTES("[Name],[CR]")).text, "[Name],[CR]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_encoding_becomes_utf8),
        cmocka_unit_test(damage_is_mended_and_named_by_its_line),
        cmocka_unit_test(a_character_may_lie_across_two_blocks),
        cmocka_unit_test(a_pipe_is_read_to_its_end),
        cmocka_unit_test(other_formats_are_named),
    };
    return RUN(tests);
}

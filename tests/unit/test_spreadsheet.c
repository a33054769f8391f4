#include "fixture.h"

#include "import/file/spreadsheet.h"

#include <string.h>

static Spreadsheet sheet;

static void add_rows(Buffer *rows, Error *error)
{
    RowReader *reader = row_reader_new(&sheet);
    FileRow row;
    bool ok = true;
    while ((ok = row_reader_next(reader, arena, &row, error)) && row.line) {
        buffer_separate(rows, " ");
        buffer_format(rows, "%d[%s]", row.line,
                      row.problem ? "!" : text_join(arena, row.cells, "|"));
    }
    buffer_add(rows, ok ? "" : error->message);
    row_reader_free(reader);
}

/* Each row as LINE[CELL|CELL], or LINE[!] with a problem; or why the text was refused. */
static const char *rows_wishing(const char *text, HeaderWish wish, TextList named)
{
    Error error;
    Work work = {.arena = arena, .error = &error};
    TextFile *file = text_file_of(text);
    Buffer rows = {.arena = arena};
    if (spreadsheet_examine(&work, file, KIND_MONSTER, wish, named, &sheet)) {
        add_rows(&rows, &error);
    } else {
        buffer_add(&rows, error.message);
    }
    text_file_close(file);
    return buffer_text(&rows);
}

static const char *rows_of(const char *text)
{
    return rows_wishing(text, HEADER_SOUGHT, (TextList){0});
}

static const char *rows_under_header(const char *text)
{
    return rows_of(text_format(arena, "Name,CR,Notes\n%s", text));
}

static const char *repeated(const char *start, const char *piece, int times, const char *end)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, start);
    buffer_repeat(&text, piece, times);
    buffer_add(&text, end);
    return text.bytes;
}

TEST(any_steady_separator_is_found)
{
    for (const char *separator = ",;\t|~^:#\x1F "; *separator; separator++) {
        const char *one = text_slice(arena, separator, separator + 1);
        assert_text(rows_of(text_replace(arena, "Name_CR\nOrc_1/3\nImp_2", "_", one)),
                    "2[Orc|1/3] 3[Imp|2]");
    }
    assert_text(rows_of("Name;CR\nOrc, big, old;0,5\n"), "2[Orc, big, old|0,5]");
    assert_text(rows_of("sep=_\r\nName_CR\r\nOrc_1"), "3[Orc|1]");
    assert_text(rows_of("Monster Name\nDire Rat\nOld Orc"), "2[Dire Rat] 3[Old Orc]");
}

TEST(lines_are_counted_whatever_ends_them)
{
    const char *const ends[] = {"\n", "\r", "\r\n"};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const char *text = "Name,Notes\nOrc,\"a\nb\"\n\n , \nImp,\n";
        assert_text(rows_of(text_replace(arena, text, "\n", ends[i])), "2[Orc|a\nb] 6[Imp|]");
    }
}

TEST(titles_rules_and_repeated_headers_are_skipped)
{
    assert_text(rows_of("Monsters\nName and CR, by Ann\n\nName;CR;HP\nOrc;1;6"), "5[Orc|1|6]");
    assert_text(rows_of("Monster,,\n,Defense,\nName,CR,HP\nOrc,1,6"), "4[Orc|1|6]");
    assert_null(sheet.doubt);
    assert_text(rows_of("|Name|CR|\n|---|--:|\n|Orc|1|\n|Name|CR|\n"), "3[|Orc|1|]");
    assert_text(rows_of("```csv\nName,CR\nOrc,1\n```\n"), "3[Orc|1]");
}

TEST(data_above_the_header_is_not_lost_in_silence)
{
    assert_text(rows_of("Imp,2,16\nName,CR,HP\nOrc,1,6"), "3[Orc|1|6]");
    assert_text(sheet.doubt,
                "line 1 looks like data, but is above the header on line 2 and is skipped");
}

TEST(a_first_row_of_data_is_no_header)
{
    assert_text(rows_of("My list\nOrc;1;special\nImp;2;x"), "2[Orc|1|special] 3[Imp|2|x]");
    assert_false(sheet.has_header);
    assert_int_equal(sheet.columns.count, 3);

    assert_text(rows_of("Wer,Wie\nOrc,1"), "2[Orc|1]");
    assert_true(sheet.has_header && sheet.header_guessed);

    assert_text(rows_wishing("Name,CR\nOrc,1", HEADER_ABSENT, (TextList){0}),
                "1[Name|CR] 2[Orc|1]");
}

TEST(headers_that_the_gm_names_show_their_row)
{
    TextList named = text_list_of(arena, (const char *[]){"wer", "wie", NULL});
    assert_text(rows_wishing("One,Two\nWer,Wie\nOrc,1", HEADER_SOUGHT, named), "3[Orc|1]");
}

TEST(an_export_is_taken_to_the_letter)
{
    assert_text(rows_of("name,notes,gmkit\n'=1,\" a\r\n\",k1"), "2[=1| a\r\n|k1]");
    assert_true(sheet.is_export);
    assert_text(rows_under_header("'=1, \" a \" ,\u00A0b\u00A0"), "2['=1|a|b]");
}

TEST(stray_quotes_stay_in_their_cells)
{
    assert_text(rows_under_header("\"Red\" Jack,1,\"a, b\""), "2[\"Red\" Jack|1|a, b]");
    assert_text(rows_under_header("Orc,1,6'2\" tall\nImp,2,2\""),
                "2[Orc|1|6'2\" tall] 3[Imp|2|2\"]");
    assert_text(rows_under_header("Orc,1,\"6'2\" tall, dark\""), "2[Orc|1|6'2\" tall, dark]");
    assert_text(rows_under_header("Orc,1,\"a \"b\", c\""), "2[Orc|1|a \"b\", c]");
    assert_text(rows_under_header("Orc,1,\"a \\\"b\\\", c\""), "2[Orc|1|a \"b\", c]");
    assert_text(rows_under_header("Orc,1,\"a \"\"b\"\"\""), "2[Orc|1|a \"b\"]");
}

TEST(an_unclosed_quote_costs_only_its_own_row)
{
    assert_text(rows_under_header("\"Imp,2,x\nRat,1,y"), "2[!] 3[Rat|1|y]");
    assert_text(rows_under_header("\"Imp,2,\"x\"\nRat,1,y"), "2[!] 3[Rat|1|y]");
    assert_text(rows_under_header("\"Imp,2,x\nRat,1,\"y\""), "2[!] 3[Rat|1|y]");
    assert_text(rows_under_header("\"Imp,2,x\nRat,1,2\""), "2[!] 3[Rat|1|2\"]");
    assert_text(rows_under_header("Imp,2,\"x\nOrc,1,\nRat,1,2\""), "2[!] 3[Orc|1|] 4[Rat|1|2\"]");
    assert_text(rows_under_header("\"Imp,2,x\n\"Rat,1,y"), "2[!] 3[!]");
}

TEST(stray_quotes_swallow_no_rows)
{
    const char *rows = "A, 1, \"big\nB, 2, small\nC, 3, tall\"";
    const char *expected = "2[!] 3[B|2|small] 4[C|3|tall\"]";
    assert_text(rows_of(text_format(arena, "Name, CR, Notes\n%s", rows)), expected);
    assert_text(rows_under_header(rows), expected);
    assert_text(rows_of("Name, CR, Notes\n\"A, 1, x\nB, 2, y\""), "2[!] 3[B|2|y\"]");
    assert_text(rows_of("Name,CR\nA,\"1\nB,2\nC,3\""), "2[!] 3[B|2] 4[C|3\"]");
    assert_text(rows_of("Name,Notes\nA,\"has\n1,200 gp\""), "2[A|has\n1,200 gp]");
    assert_text(rows_of("Name, Notes\nA, \"big, red\nold, mean\""), "2[A|big, red\nold, mean]");
}

TEST(a_later_header_is_no_record)
{
    assert_text(rows_under_header("Orc,1,x\nUndead,cr,Notes\nImp,2,y"), "2[Orc|1|x] 4[Imp|2|y]");
    assert_text(rows_under_header("Monster,Challenge Rating,Notes\nImp,2,y"), "3[Imp|2|y]");
    assert_text(rows_under_header("Name,Notes,CR\nImp,y,2\nName,CR,Notes\nOrc,1,x"),
                "2[!] 3[!] 5[Orc|1|x]");
    assert_text(rows_under_header("Creature,HP,AC\nImp,9,12"), "2[!] 3[!]");
    assert_text(rows_under_header("Name,Cost,Bulk\nRope,1,2"), "2[!] 3[!]");
    assert_text(rows_under_header("Beast,,melee\nOrc,,notes"), "2[Beast||melee] 3[Orc||notes]");
}

TEST(a_sheet_that_lies_sideways_is_refused)
{
    const char *refusal = "the sheet lies sideways";
    assert_true(text_starts_with(rows_of("Name,Orc,Imp\nCR,1,2\nHP,6,9\nMood,a,b"), refusal));
    assert_true(text_starts_with(rows_of(",Orc,Imp\nCR,1,2\nHP,6,9\nAC,13,15"), refusal));
    assert_text(rows_of("Name,CR\nSpeed,1\nWill,2"), "2[Speed|1] 3[Will|2]");
}

TEST(prose_of_several_lines_is_one_cell)
{
    assert_text(rows_under_header("Orc,1,\"big\nred, old, mean\""), "2[Orc|1|big\nred, old, mean]");
    assert_text(rows_under_header("\"Big\nOrc\",1,x"), "2[Big\nOrc|1|x]");
    assert_text(rows_of("Name,Notes,CR,HP,AC\nOrc,\"a\nb\",1,6"), "2[Orc|a\nb|1|6]");
}

TEST(rows_may_lie_across_the_window)
{
    const char *text = repeated("Name,Notes\r\n", "\"a\"\"\",\"b\r\nc\"\r\n", 70000, "");
    Buffer expected = {.arena = arena};
    for (int i = 1; i <= 70000; i++) {
        buffer_separate(&expected, " ");
        buffer_format(&expected, "%d[a\"|b\nc]", i * 2);
    }
    assert_true(text_equal(rows_of(text), expected.bytes));
}

TEST(limits_are_refused_by_line)
{
    assert_text(rows_of(" \n,,\n"), "the file is empty");
    assert_text(rows_of(repeated("Name,CR", ",x", COLUMNS_MAX, "\n")),
                "line 1 has more than the limit of 1,000 columns");
    assert_text(rows_of(repeated("Name,CR\nOrc,", "x", CELL_BYTES_MAX + 1, "\n")),
                "line 2: the cell in column 2 is longer than the limit of 1 MiB");
    assert_text(rows_of(repeated("Name,CR\nOrc,\"", "some prose\n", CELL_BYTES_MAX, "\"")),
                "line 2: the row is longer than the limit of 8 MiB (1 MiB a cell)");
}

TEST(what_is_just_within_a_limit_is_read)
{
    assert_int_equal(strlen(rows_of(repeated("Name,CR\n", "x", CELL_BYTES_MAX, ""))),
                     CELL_BYTES_MAX + 3);
    assert_text(rows_of(repeated("Name,CR", ",", 16000, "\nOrc,1")), "2[Orc|1]");
    const char *row = repeated("Rat,1,", "x", 1000, "\n");
    const char *rows = rows_under_header(repeated("\"Imp,2,\n", row, 9000, ""));
    assert_true(text_starts_with(rows, "2[!] 3[Rat|1|x"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_steady_separator_is_found),
        cmocka_unit_test(lines_are_counted_whatever_ends_them),
        cmocka_unit_test(titles_rules_and_repeated_headers_are_skipped),
        cmocka_unit_test(data_above_the_header_is_not_lost_in_silence),
        cmocka_unit_test(a_first_row_of_data_is_no_header),
        cmocka_unit_test(headers_that_the_gm_names_show_their_row),
        cmocka_unit_test(an_export_is_taken_to_the_letter),
        cmocka_unit_test(stray_quotes_stay_in_their_cells),
        cmocka_unit_test(an_unclosed_quote_costs_only_its_own_row),
        cmocka_unit_test(stray_quotes_swallow_no_rows),
        cmocka_unit_test(a_later_header_is_no_record),
        cmocka_unit_test(a_sheet_that_lies_sideways_is_refused),
        cmocka_unit_test(prose_of_several_lines_is_one_cell),
        cmocka_unit_test(rows_may_lie_across_the_window),
        cmocka_unit_test(limits_are_refused_by_line),
        cmocka_unit_test(what_is_just_within_a_limit_is_read),
    };
    return RUN(tests);
}

#include "import/cell/date.h"

#include <string.h>
#include <time.h>

enum {
    PARTS_MAX = 3,
    DAY_MAX = 31,
    MONTH_MAX = 12,
    /* Spreadsheets count days from the end of 1899. */
    SERIAL_OF_1970 = 25569,
    SERIAL_OF_2000 = 36526,
    SERIAL_OF_2050 = 54789,
    SECONDS_A_DAY = 24 * 60 * 60,
};

typedef struct {
    int numbers[PARTS_MAX];
    int count;
    bool names_month;
} DateParts;

static bool date_of(int day_or_month, int month_or_day, int year, SheetDate *date)
{
    *date = (SheetDate){min_int(day_or_month, month_or_day), max_int(day_or_month, month_or_day),
                        year % 100};
    return date->lesser >= 1 && date->lesser <= MONTH_MAX && date->greater <= DAY_MAX;
}

static bool date_of_serial(int serial, SheetDate *date)
{
    time_t moment = (time_t)(serial - SERIAL_OF_1970) * SECONDS_A_DAY;
    struct tm day;
    return serial >= SERIAL_OF_2000 && serial < SERIAL_OF_2050 && gmtime_r(&moment, &day) &&
           date_of(day.tm_mday, day.tm_mon + 1, day.tm_year, date);
}

static bool at_time_of_day(const char *at)
{
    int hour = 0;
    scan_text(&at, "T");
    return scan_count(&at, &hour) && *at == ':';
}

static bool scan_parts(CellReader *reader, const char *at, DateParts *parts)
{
    for (; *at && !at_time_of_day(at); at += strspn(at, " -/.,")) {
        if (parts->count == PARTS_MAX) {
            return false;
        }
        const char *month = words_scan(reader->dictionary, WORDS_MONTH, &at);
        parts->names_month |= month != NULL;
        if (!scan_count(month ? &month : &at, &parts->numbers[parts->count++])) {
            return false;
        }
    }
    return true;
}

/* Two bare numbers are a fraction or a decimal, unless written as no one would write those. */
static bool is_day_and_month(const char *text, const DateParts *parts)
{
    bool padded = text[0] == '0' && is_digit(text[1]);
    return parts->names_month || padded || text_ends_with(text, ".") || text_ends_with(text, "/1");
}

/* "2-1/2" and "2 1/2" have three numbers too, but not one mark between them. */
static bool has_one_mark(const char *text)
{
    const char *first = text + strspn(text, "0123456789");
    const char *second = first + 1 + strspn(first + 1, " 0123456789");
    return *first == *second;
}

bool sheet_date_parse(CellReader *reader, const char *text, SheetDate *date)
{
    DateParts parts = {0};
    if (!scan_parts(reader, text, &parts)) {
        return false;
    }
    const int *numbers = parts.numbers;
    if (parts.count < 2) {
        return date_of_serial(numbers[0], date);
    }
    if (parts.count == 2) {
        return is_day_and_month(text, &parts) && date_of(numbers[0], numbers[1], -1, date);
    }
    if (!parts.names_month && !has_one_mark(text)) {
        return false;
    }
    return numbers[0] > DAY_MAX ? date_of(numbers[1], numbers[2], numbers[0], date)
                                : date_of(numbers[0], numbers[1], numbers[2], date);
}

const char *sheet_date_fraction(CellReader *reader, SheetDate date)
{
    cell_doubt(reader, "is a date; read as the fraction that a spreadsheet made it from");
    if (date.year == 2) {
        return text_format(reader->arena, "%d 1/2", date.greater);
    }
    return text_format(reader->arena, "%d/%d", date.lesser, date.greater);
}

#include "rules/time/time_words.h"

#include "base/scan.h"
#include "base/suggestion.h"
#include "base/unicode.h"
#include "rules/time/duration.h"

#include <string.h>

enum {
    ABBREVIATION_MIN = 3,
    HOURS_ON_A_DIAL = 12,
    USUAL_DAY_MAX = 31, /* a number up to this is not taken for a year where a day could stand */
};

static const DayPart day_parts[] = {
    {"night", 18, 21, 30},
    {"morning", 0, 8, 12},
    {"afternoon", 12, 15, 18},
    {"evening", 16, 18, 24},
};
static const DayPart *const night = &day_parts[0];

typedef struct {
    Arena *arena;
    const Calendar *calendar;
    const char *at; /* in the folded text */
    TimeWords *words;
    const char *fault; /* of a part that was understood, and cannot be */
} Reader;

/* Each read_ function moves the cursor only if the next part is of its sort. */

static void say_once(Reader *reader, int *said, int value, const char *what)
{
    if (*said != NOT_SAID) {
        reader->fault = text_format(reader->arena, "it gives two %s", what);
    }
    *said = value;
}

static void add_number(Reader *reader, int number)
{
    TimeWords *words = reader->words;
    if (words->number_count == TIME_NUMBERS_MAX) {
        reader->fault = "it has more numbers than a day and a year; write an hour as 6:00 or 6pm";
    } else {
        words->numbers[words->number_count++] = number;
    }
}

static const char *word_at(Arena *arena, const char *at)
{
    const char *end = at;
    while (is_letter(*end)) {
        end++;
    }
    return text_slice(arena, at, end);
}

static TextList month_names(Arena *arena, const Calendar *calendar)
{
    TextList names = {0};
    for (size_t i = 0; i < calendar->months.count; i++) {
        LIST_PUSH(arena, &names, calendar->months.items[i].name);
    }
    return names;
}

/* The longest whole name; or with `abbreviated`, the only one that starts with the next word. */
static int scan_name(Reader *reader, TextList names, bool abbreviated)
{
    const char *word = word_at(reader->arena, reader->at);
    const char *end = reader->at;
    int found = NOT_SAID;
    int matches = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = unicode_fold(reader->arena, names.items[i]);
        const char *next = reader->at;
        if (abbreviated && strlen(word) >= ABBREVIATION_MIN && text_starts_with(name, word)) {
            found = matches++ == 0 ? (int)i : NOT_SAID;
            end = reader->at + strlen(word);
        } else if (!abbreviated && scan_word(&next, name) && next > end &&
                   !(is_digit(next[-1]) && is_digit(*next))) {
            found = (int)i;
            end = next;
        }
    }
    reader->at = found == NOT_SAID ? reader->at : end;
    return found;
}

static bool read_name(Reader *reader, bool abbreviated)
{
    int month = scan_name(reader, month_names(reader->arena, reader->calendar), abbreviated);
    if (month != NOT_SAID) {
        say_once(reader, &reader->words->month, month, "months");
        reader->words->number_leads = reader->words->number_count > 0;
        return true;
    }
    int weekday = scan_name(reader, reader->calendar->weekdays, abbreviated);
    if (weekday != NOT_SAID) {
        say_once(reader, &reader->words->weekday, weekday, "weekdays");
    }
    return weekday != NOT_SAID;
}

static bool read_day_word(Reader *reader)
{
    static const struct {
        const char *word;
        int days_on;
    } days[] = {{"today", 0},
                {"tomorrow", 1},
                {"yesterday", -1},
                {"day after tomorrow", 2},
                {"day before yesterday", -2}};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        if (scan_word(&reader->at, days[i].word)) {
            reader->words->names_day = true;
            reader->words->days_on += days[i].days_on;
            return true;
        }
    }
    return false;
}

static bool read_day_part(Reader *reader)
{
    TimeWords *words = reader->words;
    bool is_last_night = scan_word(&reader->at, "last night");
    if (is_last_night || scan_word(&reader->at, "tonight")) {
        words->names_day = true;
        words->days_on -= is_last_night;
        words->day_part = night;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(day_parts); i++) {
        if (scan_word(&reader->at, day_parts[i].name)) {
            words->day_part = &day_parts[i];
            return true;
        }
    }
    return false;
}

static bool read_hour_word(Reader *reader)
{
    static const struct {
        const char *word;
        int hour;
    } hours[] = {{"midnight", 0}, {"dawn", 6}, {"noon", 12}, {"midday", 12}, {"dusk", 18}};
    for (size_t i = 0; i < COUNT_OF(hours); i++) {
        if (scan_word(&reader->at, hours[i].word)) {
            say_once(reader, &reader->words->second, hours[i].hour * SECONDS_PER_HOUR,
                     "times of day");
            return true;
        }
    }
    return false;
}

/* In "3 March at 6" the 6 would pass for a year. */
static bool read_bare_hour(Reader *reader)
{
    const char *next = reader->at;
    int hour = 0;
    if (!scan_word(&next, "at") || !scan_count(&next, &hour) || !scan_end(&next)) {
        return false;
    }
    reader->fault = text_format(reader->arena, "write an hour as %d:00, or with am or pm", hour);
    return true;
}

static bool read_small_word(Reader *reader)
{
    /* Among them are the letters of eras, which may follow a year. */
    static const char *const idle[] = {"the", "of", "at", "on", "this", "next", "now", "in the",
                                       "dr",  "ar", "ad", "ce", ",",    ".",    NULL};
    for (const char *const *word = idle; *word; word++) {
        if (is_letter(**word) ? scan_word(&reader->at, *word) : scan_text(&reader->at, *word)) {
            return true;
        }
    }
    bool is_last = scan_word(&reader->at, "last");
    reader->words->looks_back |= is_last;
    return is_last;
}

static bool read_common_word(Reader *reader)
{
    return read_day_word(reader) || read_day_part(reader) || read_hour_word(reader) ||
           read_bare_hour(reader) || read_small_word(reader);
}

/* "next week" or "last tenday". */
static bool read_neighbour(Reader *reader)
{
    const char *next = reader->at;
    int64_t seconds = 0;
    bool is_last = scan_word(&next, "last");
    if (reader->words->has_shift || !(is_last || scan_word(&next, "next")) ||
        !duration_scan_unit(reader->calendar, &next, &seconds)) {
        return false;
    }
    reader->words->has_shift = true;
    reader->words->shift = is_last ? -seconds : seconds;
    reader->at = next;
    return true;
}

/* "+2h", "-3d", "in 2 hours" or "2 days ago". */
static bool read_shift(Reader *reader)
{
    const char *next = reader->at;
    int sign = 1;
    int64_t seconds = 0;
    bool is_marked = scan_sign(&next, &sign) || scan_word(&next, "in");
    if (reader->words->has_shift || !duration_scan(reader->calendar, &next, &seconds)) {
        return false;
    }
    if (!is_marked && !scan_word(&next, "ago")) {
        return false;
    }
    reader->words->has_shift = true;
    reader->words->shift = is_marked ? sign * seconds : -seconds;
    reader->at = next;
    return true;
}

static bool scan_sixtieths(const char **at, int *count)
{
    const char *next = *at;
    if ((*next != ':' && *next != '.') || !is_digit(next[1]) || !is_digit(next[2])) {
        return false;
    }
    *at = next + 1;
    return scan_count(at, count);
}

/* "18:30", "18:30:15", "6pm" or "6.30 p.m.". */
static bool read_time_of_day(Reader *reader)
{
    const char *next = reader->at;
    int hour = 0;
    int minute = 0;
    int second = 0;
    if (!scan_count(&next, &hour)) {
        return false;
    }
    bool has_minutes = scan_sixtieths(&next, &minute);
    scan_sixtieths(&next, &second);
    bool is_am = scan_word(&next, "am") || scan_word(&next, "a.m");
    bool is_pm = !is_am && (scan_word(&next, "pm") || scan_word(&next, "p.m"));
    if (!has_minutes && !is_am && !is_pm) {
        return false;
    }
    bool fits = is_am || is_pm ? hour >= 1 && hour <= HOURS_ON_A_DIAL : hour < 2 * HOURS_ON_A_DIAL;
    if (!fits || minute >= SECONDS_PER_MINUTE || second >= SECONDS_PER_MINUTE) {
        reader->fault = text_format(reader->arena, "%s is no time of day",
                                    text_slice(reader->arena, reader->at, next));
    }
    hour = is_am || is_pm ? hour % HOURS_ON_A_DIAL + is_pm * HOURS_ON_A_DIAL : hour;
    say_once(reader, &reader->words->second,
             hour * SECONDS_PER_HOUR + minute * SECONDS_PER_MINUTE + second, "times of day");
    reader->at = next;
    return true;
}

static bool scan_date_mark(const char **at, char mark)
{
    if (**at != mark || !is_digit((*at)[1])) {
        return false;
    }
    ++*at;
    return true;
}

/* "1488-03-02" or "1488/3/2", where festivals are not counted as months. */
static bool read_numbered_date(Reader *reader)
{
    const char *next = reader->at;
    int year = 0;
    int ordinal = 0;
    int day = 0;
    if (!scan_count(&next, &year) || !*next || !strchr("-/.", *next)) {
        return false;
    }
    char mark = *next;
    if (!scan_date_mark(&next, mark) || !scan_count(&next, &ordinal) ||
        !scan_date_mark(&next, mark) || !scan_count(&next, &day)) {
        return false;
    }
    if (year <= USUAL_DAY_MAX && (mark != '-' || day > USUAL_DAY_MAX)) {
        reader->fault = "either the day or the month may be first; name the month, or write "
                        "year-month-day";
        return true;
    }
    /* ISO 8601 puts a T before the hour. */
    scan_date_mark(&next, 't');
    reader->at = next;
    add_number(reader, day);
    add_number(reader, year);
    int seen = 0;
    for (size_t i = 0; i < reader->calendar->months.count; i++) {
        if (!reader->calendar->months.items[i].is_festival && ++seen == ordinal) {
            say_once(reader, &reader->words->month, (int)i, "months");
            return true;
        }
    }
    reader->fault = text_format(reader->arena, "there is no month %d", ordinal);
    return true;
}

static bool read_number(Reader *reader)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    int number = 0;
    if (!scan_count(&reader->at, &number)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(endings) && is_letter(*reader->at); i++) {
        scan_word(&reader->at, endings[i]);
    }
    add_number(reader, number);
    return true;
}

static const char *not_understood(const Reader *reader)
{
    Arena *arena = reader->arena;
    const char *word = word_at(arena, reader->at);
    const char *uneven = duration_uneven_advice(reader->at);
    if (uneven) {
        return uneven;
    }
    if (!*word) {
        return text_format(arena, "\"%s\" is no part of a date", reader->at);
    }
    TextList names = month_names(arena, reader->calendar);
    Suggestion suggestion = suggestion_begin(arena, word);
    for (size_t i = 0; i < names.count; i++) {
        suggestion_consider(&suggestion, names.items[i]);
    }
    return text_format(arena, "\"%s\" is no month, festival or weekday%s", word,
                       suggestion_text(&suggestion));
}

bool time_words_read(Arena *arena, const Calendar *calendar, const char *text, TimeWords *words,
                     Error *error)
{
    *words = (TimeWords){.month = NOT_SAID, .weekday = NOT_SAID, .second = NOT_SAID};
    Reader reader = {arena, calendar, unicode_fold(arena, text), words, NULL};
    while (!reader.fault && !scan_end(&reader.at)) {
        skip_spaces(&reader.at);
        /* The calendar's own names come first: it may well have a Feast of the Dawn. */
        bool is_read = read_name(&reader, false) || read_shift(&reader) ||
                       read_neighbour(&reader) || read_common_word(&reader) ||
                       read_numbered_date(&reader) || read_time_of_day(&reader) ||
                       read_number(&reader) || read_name(&reader, true);
        reader.fault = is_read ? reader.fault : not_understood(&reader);
    }
    return !reader.fault || FAIL(error, "%s", reader.fault);
}

bool time_words_give_year(const Calendar *calendar, const TimeWords *words)
{
    const Month *month = &calendar->months.items[words->month];
    if (words->number_count != 1 || !month->is_festival) {
        return words->number_count == TIME_NUMBERS_MAX;
    }
    int longest = max_int(month->days, month->leap_days);
    if (words->number_leads) {
        return words->numbers[0] > max_int(longest, USUAL_DAY_MAX);
    }
    return longest <= 1 || words->numbers[0] > longest;
}

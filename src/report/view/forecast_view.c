#include "report/view/forecast_view.h"

#include "report/chart.h"
#include "rules/rating.h"

#include <inttypes.h>

enum {
    HISTOGRAMS_ABREAST = 4,
    LABEL_WIDTH = 8,
    BAR_WIDTH = 11,
    HISTOGRAM_WIDTH = 17,
};

static const char *share_text(Arena *arena, const Forecast *forecast, int64_t count)
{
    return chance_text(arena, forecast_mean(forecast, count));
}

typedef struct {
    const char *label;
    int64_t count;
    Tone tone;
} Outcome;

static void add_outcome(const Forecast *forecast, Outcome outcome, Document *document, Block *table,
                        Chart *chart)
{
    Arena *arena = document->arena;
    Interval interval = forecast_interval(outcome.count, forecast->runs);
    double share = forecast_mean(forecast, outcome.count);
    const char *chance = chance_text(arena, share);
    const char *range = text_format(arena, "%s to %s", chance_text(arena, interval.low),
                                    chance_text(arena, interval.high));
    table_add_cells(
        document, table,
        (const char *[]){outcome.label, chance, range, chart_bar(arena, share, 2 * BAR_WIDTH)},
        TONE_PLAIN);
    chart_add_bar(document, chart,
                  (Bar){.label = outcome.label,
                        .value = share,
                        .figure = text_format(arena, "%s (%s)", chance, range),
                        .tone = outcome.tone});
}

static int rounds_within(const Forecast *forecast, double share)
{
    int rounds = 0;
    for (int64_t ended = forecast->lasted[0];
         rounds < FIGHT_ROUNDS_MAX && forecast_mean(forecast, ended) < share;) {
        ended += forecast->lasted[++rounds];
    }
    return rounds;
}

static void view_outcomes(const Forecast *forecast, Document *document)
{
    Arena *arena = document->arena;
    const Outcome outcomes[] = {
        {"The party wins", forecast->wins, TONE_GOOD},
        {"A PC falls", forecast->any_falls, TONE_NOTICE},
        {"A PC dies", forecast->any_deaths, TONE_BAD},
        {"The party is wiped out", forecast->wipes, TONE_DIRE},
        {"Neither side can win", forecast_stalemates(forecast), TONE_DIM},
    };
    static const Column columns[] = {
        {"", false, 0}, {"Chance", true, 0}, {"95% interval", true, 0}, {"", false, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    table->is_text_only = true;
    Chart *chart = document_add_chart(document, "Chances, each with its 95% interval");
    chart->scale = 1;
    for (size_t i = 0; i < COUNT_OF(outcomes) - (forecast_stalemates(forecast) == 0); i++) {
        add_outcome(forecast, outcomes[i], document, table, chart);
    }
    const char *danger = difficulty_names[forecast_danger(forecast)];
    Block *verdict = document_add(document, BLOCK_PROSE, "It plays as ");
    block_add(document, verdict, danger, tone_of_word(danger));
    block_add(document, verdict,
              text_format(arena,
                          ", and takes %.1f rounds on average; 19 in 20 are over by round %d.",
                          forecast_mean(forecast, forecast->rounds), rounds_within(forecast, 0.95)),
              TONE_PLAIN);
    const MemberForecast *at_risk = forecast_most_at_risk(forecast);
    if (at_risk) {
        block_add(document, verdict, text_format(arena, " Most at risk: %s.", at_risk->name),
                  TONE_STRONG);
    }
}

static void view_route(const Forecast *forecast, Document *document)
{
    Arena *arena = document->arena;
    document_add(document, BLOCK_HEADING, "Along the route");
    static const Column columns[] = {
        {"", false, 0}, {"Reached", true, 0}, {"Won", true, 0}, {"First death here", true, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < forecast->legs.count; i++) {
        const LegForecast *leg = &forecast->legs.items[i];
        table_add_cells(document, table,
                        (const char *[]){text_format(arena, "Group %" PRId64, leg->group),
                                         share_text(arena, forecast, leg->reached),
                                         share_text(arena, forecast, leg->wins),
                                         share_text(arena, forecast, leg->first_deaths)},
                        TONE_PLAIN);
    }
}

static void view_members(const Forecast *forecast, Document *document)
{
    Arena *arena = document->arena;
    document_add(document, BLOCK_HEADING, "The party");
    static const Column columns[] = {{"", false, 0},
                                     {"Max hp", true, 0},
                                     {"Mean hp spent", true, 0},
                                     {"Falls", true, 0},
                                     {"Dies", true, 0}};
    Block *table = document_add_columns(document, columns, COUNT_OF(columns));
    for (size_t i = 0; i < forecast->members.count; i++) {
        const MemberForecast *member = &forecast->members.items[i];
        table_add_cells(
            document, table,
            (const char *[]){member->is_pc ? member->name
                                           : text_format(arena, "%s (ally)", member->name),
                             text_format(arena, "%d", member->max_hp),
                             text_format(arena, "%.1f", forecast_mean(forecast, member->hp_spent)),
                             share_text(arena, forecast, member->falls),
                             share_text(arena, forecast, member->deaths)},
            TONE_PLAIN);
        table_link_row(table, (RecordLink){KIND_CHARACTER, member->id});
    }
}

static const char *bucket_label(Arena *arena, int bucket)
{
    if (bucket == 0 || bucket == SPENT_BUCKETS - 1) {
        return bucket == 0 ? "none" : "more";
    }
    return text_format(arena, "to %d%%", 10 * bucket);
}

static Bar bucket_bar(Arena *arena, const Forecast *forecast, int64_t count, int bucket)
{
    double share = forecast_mean(forecast, count);
    const char *figure = share < 0.005 ? "<1%" : text_format(arena, "%.0f%%", 100 * share);
    return (Bar){.label = bucket_label(arena, bucket),
                 .value = share,
                 .figure = count ? figure : "",
                 .tone = chart_gauge_tone(SPENT_BUCKETS - 2 - bucket, SPENT_BUCKETS - 2)};
}

static void add_bucket(const Forecast *forecast, int64_t count, int bucket, Document *document,
                       Block *picture)
{
    Arena *arena = document->arena;
    Bar bar = bucket_bar(arena, forecast, count, bucket);
    picture_add(document, picture, text_format(arena, "%4s ", bar.figure), TONE_DIM);
    picture_add(document, picture, chart_bar(arena, bar.value, BAR_WIDTH + 1), bar.tone);
}

static void chart_histograms(const Forecast *forecast, Document *document)
{
    document_open(document, "pairs");
    for (size_t i = 0; i < forecast->members.count; i++) {
        const MemberForecast *member = &forecast->members.items[i];
        Chart *chart = document_add_chart(document, member->name);
        chart->upright = true;
        chart->scale = 1;
        for (int bucket = 0; bucket < SPENT_BUCKETS; bucket++) {
            chart_add_bar(document, chart,
                          bucket_bar(document->arena, forecast, member->spent[bucket], bucket));
        }
    }
    document_close(document);
}

static void view_histograms(const Forecast *forecast, size_t first, Document *document)
{
    Arena *arena = document->arena;
    const MemberForecast *members = forecast->members.items + first;
    int count = min_int(HISTOGRAMS_ABREAST, (int)(forecast->members.count - first));
    Block *picture = document_add(document, BLOCK_PICTURE, NULL);
    picture->is_text_only = true;
    table_add_row(document, picture);
    picture_add(document, picture, chart_cell(arena, "", LABEL_WIDTH), TONE_PLAIN);
    for (int i = 0; i < count; i++) {
        picture_add(
            document, picture,
            text_format(arena, " %s", chart_cell(arena, members[i].name, HISTOGRAM_WIDTH - 1)),
            TONE_STRONG);
    }
    for (int bucket = 0; bucket < SPENT_BUCKETS; bucket++) {
        table_add_row(document, picture);
        picture_add(document, picture,
                    text_format(arena, "%*s ", LABEL_WIDTH - 1, bucket_label(arena, bucket)),
                    TONE_PLAIN);
        for (int i = 0; i < count; i++) {
            add_bucket(forecast, members[i].spent[bucket], bucket, document, picture);
        }
    }
}

static const char *title_of(Arena *arena, const Forecast *forecast)
{
    Buffer groups = {.arena = arena};
    for (size_t i = 0; i < forecast->legs.count && forecast->legs.items[i].group >= 0; i++) {
        buffer_separate(&groups, ", then ");
        buffer_format(&groups, "%" PRId64, forecast->legs.items[i].group);
    }
    return groups.bytes ? text_format(arena, "The party against group %s", groups.bytes)
                        : "A simulated fight";
}

void view_forecast(const Forecast *forecast, Document *document)
{
    Arena *arena = document->arena;
    Block *title = document_add(document, BLOCK_TITLE, title_of(arena, forecast));
    block_add(document, title,
              text_format(arena, "runs: %s", text_thousands(arena, forecast->runs)), TONE_DIM);
    view_outcomes(forecast, document);
    if (forecast->legs.count > 1) {
        view_route(forecast, document);
    }
    view_members(forecast, document);
    document_add(document, BLOCK_HEADING, "Hit points spent, as a share of the maximum");
    for (size_t first = 0; first < forecast->members.count; first += HISTOGRAMS_ABREAST) {
        view_histograms(forecast, first, document);
    }
    chart_histograms(forecast, document);
    document_add(document, BLOCK_HEADING, "Not modelled");
    for (size_t i = 0; i < forecast->ignored.count; i++) {
        document_add(document, BLOCK_LINE, forecast->ignored.items[i]);
    }
    if (forecast->ignored.count == 0) {
        document_add(document, BLOCK_LINE, "Nothing that the stat blocks say was left out.");
    }
}

const char *forecast_summary(Arena *arena, const Forecast *forecast)
{
    Buffer text = {.arena = arena};
    buffer_format(&text, "%s; the party wins %s, and a PC dies in %s",
                  difficulty_names[forecast_danger(forecast)],
                  chance_text(arena, forecast_mean(forecast, forecast->wins)),
                  chance_text(arena, forecast_mean(forecast, forecast->any_deaths)));
    if (forecast->ignored.count > 0) {
        buffer_format(&text, " (%s left out)",
                      text_counted(arena, (int64_t)forecast->ignored.count, "thing"));
    }
    return buffer_text(&text);
}

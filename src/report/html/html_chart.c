#include "report/html/html_chart.h"

#include "report/html/markup.h"

#include <math.h>

static double full_scale(const Chart *chart)
{
    double longest = 0;
    for (size_t i = 0; i < chart->bars.count; i++) {
        longest = fmax(longest, fmax(chart->bars.items[i].value, chart->bars.items[i].target));
    }
    return chart->scale > 0 ? chart->scale : longest;
}

/* Whole tenths of a percent, since %f would follow the locale. */
static void add_extent(Buffer *out, const char *style, double value, double scale)
{
    long tenths = value > 0 ? lround(1000 * fmin(value / scale, 1)) : 0;
    buffer_format(out, "<i class=\"%s\" style=\"--share:%ld.%ld%%\"></i>", style, tenths / 10,
                  tenths % 10);
}

static void add_bar(Buffer *out, const Bar *bar, double scale)
{
    markup_open(out, "div", "datum");
    markup_add_element(out, "span", "label", bar->label);
    markup_open(out, "span", "track");
    add_extent(out, text_format(out->arena, "bar %s", text_or(markup_tone(bar->tone), "cool")),
               bar->value, scale);
    if (bar->target > 0) {
        add_extent(out, "target", bar->target, scale);
    }
    buffer_add(out, "</span>");
    markup_add_element(out, "span", "figure", bar->figure);
    buffer_add(out, "</div>\n");
}

void html_add_chart(Buffer *out, const Chart *chart)
{
    if (chart->bars.count == 0) {
        return;
    }
    markup_open(out, "figure", "chart");
    if (chart->caption) {
        markup_add_element(out, "figcaption", NULL, chart->caption);
    }
    markup_open(out, "div", chart->upright ? "upright" : "level");
    double scale = full_scale(chart);
    for (size_t i = 0; i < chart->bars.count; i++) {
        add_bar(out, &chart->bars.items[i], scale);
    }
    buffer_add(out, "</div></figure>");
}

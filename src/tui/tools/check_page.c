#include "tui/tools/check_page.h"

#include "game/check/check.h"
#include "tui/frame.h"
#include "tui/tools/live_page.h"
#include "tui/widget/dialog.h"

enum {
    ACTION_REPAIR = ACTION_OWN
};

typedef struct {
    bool repairable;
} Check;

static const Binding *bindings_of(const void *context)
{
    static const Binding plain[] = {LIVE_PAGE_FIRST_BINDINGS, LIVE_PAGE_LAST_BINDINGS, {0}};
    static const Binding with_repair[] = {
        LIVE_PAGE_FIRST_BINDINGS,
        {ACTION_REPAIR, {'r'}, false, "r", "repair", "Work out the stored derived values again"},
        LIVE_PAGE_LAST_BINDINGS,
        {0},
    };
    return ((const Check *)context)->repairable ? with_repair : plain;
}

static void add_findings(Document *document, const char *heading, FindingList findings, Tone tone)
{
    if (findings.count > 0) {
        document_add_toned(document, BLOCK_HEADING,
                           text_format(document->arena, "%s: %zu", heading, findings.count), tone);
    }
    for (size_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        document_add(document, BLOCK_LINE, finding->text)->link =
            (RecordLink){finding->kind, finding->id};
    }
}

static const char *verdict_on(const Findings *findings)
{
    if (findings->damage.count > 0) {
        return findings->repairable ? "The campaign is damaged. Press r to repair it."
                                    : "The campaign is damaged. Quit, and run `gmkit restore`.";
    }
    return findings->warnings.count > 0 ? "The campaign is sound."
                                        : "The campaign is sound, and there are no warnings.";
}

static bool write_findings(Work *work, void *context, Document *document)
{
    Findings findings;
    if (!check_campaign(work, &findings)) {
        return false;
    }
    ((Check *)context)->repairable = findings.repairable;
    document_add(document, BLOCK_TITLE, verdict_on(&findings));
    add_findings(document, "Damage", findings.damage, TONE_BAD);
    add_findings(document, "Warnings", findings.warnings, TONE_NOTICE);
    return true;
}

static bool repair(Ui *ui, void *context, Action action)
{
    (void)context;
    if (action == ACTION_REPAIR &&
        dialog_confirm(ui, "Repair", "Work out the stored derived values again?") &&
        ui_command(ui, &(Command){.type = COMMAND_REPAIR})) {
        ui_say(ui, TONE_GOOD, "Worked out the derived values again.");
    }
    return false;
}

void check_page_open(Ui *ui)
{
    Check check = {0};
    draw_busy(ui, "Checking the campaign…");
    live_page_run(ui, &(LivePage){"Check", bindings_of, write_findings, repair, &check, NULL});
}

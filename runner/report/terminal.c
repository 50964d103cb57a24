#include "report/terminal.h"

#include <unistd.h>

#define RED "1;31"
#define GREEN "32"
#define YELLOW "33"

enum { FEW_RESULTS = 24, MESSAGE_LINES = 60 };

Terminal terminal_begin(FILE *out, guint planned, bool verbose)
{
    const char *no_colour = g_getenv("NO_COLOR");
    bool live = isatty(fileno(out)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return (Terminal){.out = out,
                      .live = live,
                      .colour = live && !(no_colour && *no_colour),
                      .verbose = verbose,
                      .planned = planned,
                      .started = g_get_monotonic_time()};
}

static void print_coloured(const Terminal *terminal, const char *colour, const char *text)
{
    if (terminal->colour)
        fprintf(terminal->out, "\033[%sm%s\033[0m", colour, text);
    else
        fputs(text, terminal->out);
}

static void erase_progress(Terminal *terminal)
{
    if (terminal->progress_shown)
        fputs("\r\033[K", terminal->out);
    terminal->progress_shown = false;
}

void terminal_tick(Terminal *terminal)
{
    gint64 now = g_get_monotonic_time();
    if (!terminal->live ||
        (terminal->progress_shown && now - terminal->drawn < 50 * G_TIME_SPAN_MILLISECOND))
        return;
    erase_progress(terminal);
    fprintf(terminal->out, "[%u/%u] %u unexpected, %d s", terminal->finished, terminal->planned,
            terminal->unexpected, (int)((now - terminal->started) / G_TIME_SPAN_SECOND));
    fflush(terminal->out);
    terminal->progress_shown = true;
    terminal->drawn = now;
}

static void print_lines(FILE *out, const char *indent, const char *text, guint most)
{
    for (guint count = 0; text && *text; count++) {
        if (count == most) {
            fprintf(out, "%s(--verbose shows the rest)\n", indent);
            return;
        }
        int length = (int)strcspn(text, "\n");
        fprintf(out, "%s%.*s\n", indent, length, text);
        text += length + (text[length] == '\n');
    }
}

void terminal_print_indented(FILE *out, const char *indent, const char *text)
{
    print_lines(out, indent, text, G_MAXUINT);
}

static void print_headline(const Terminal *terminal, const Result *result)
{
    g_autofree char *word = g_ascii_strup(result->flaky   ? "flaky"
                                          : result->known ? "known"
                                                          : status_name(result->status),
                                          -1);
    if (result->unexpected && result->status == STATUS_PASS && !result->flaky) {
        g_free(word);
        word = g_strdup("FIXED");
    }
    bool is_plain_pass = result->status == STATUS_PASS && !result->flaky;
    print_coloured(terminal, result->unexpected ? RED : is_plain_pass ? GREEN : YELLOW, word);
    g_autofree char *title = result_title(result);
    g_autofree char *device = g_strdelimit(g_strdup(result->device), "/", ' ');
    fprintf(terminal->out, "  %s  on %s", title, device);
}

static void print_result(const Terminal *terminal, const Result *result)
{
    FILE *out = terminal->out;
    print_headline(terminal, result);
    if (!result->unexpected && !(terminal->verbose && result->known)) {
        const char *why = result->known ? result->note : result->message;
        if (why)
            fprintf(out, ": %.*s", (int)strcspn(why, "\n"), why);
        fputc('\n', out);
        return;
    }
    fputc('\n', out);
    print_lines(out, "  ", result->message, terminal->verbose ? G_MAXUINT : MESSAGE_LINES);
    terminal_print_indented(out, "  ", result->note);
    if (terminal->verbose)
        terminal_print_indented(out, "  | ", result->log);
    if (result->rerun && result->status != STATUS_ERROR)
        terminal_print_indented(out, "  rerun: ", result->rerun);
}

void terminal_result(Terminal *terminal, const Result *result)
{
    terminal->finished++;
    terminal->unexpected += result->unexpected;
    if (result->unexpected || result->flaky || !terminal->live || terminal->verbose ||
        terminal->planned <= FEW_RESULTS) {
        erase_progress(terminal);
        print_result(terminal, result);
        fflush(terminal->out);
    }
    terminal_tick(terminal);
}

static void print_remarks(const Terminal *terminal, const json_t *remarks, const char *colour,
                          const char *label)
{
    for (size_t i = 0; i < json_array_size(remarks); i++) {
        const char *remark = json_string_value(json_array_get(remarks, i));
        g_autofree char *printable = text_printable(remark ? remark : "", -1);
        print_coloured(terminal, colour, label);
        fprintf(terminal->out, " %s\n", printable);
    }
}

void terminal_print_remarks(FILE *out, const json_t *header)
{
    Terminal terminal = terminal_begin(out, 0, false);
    print_remarks(&terminal, json_object_get(header, "notes"), YELLOW, "note:");
    print_remarks(&terminal, json_object_get(header, "problems"), RED, "problem:");
}

static void print_table(const Terminal *terminal, const Run *run)
{
    static const Status columns[] = {STATUS_PASS,    STATUS_FAIL, STATUS_CRASH,
                                     STATUS_TIMEOUT, STATUS_SKIP, STATUS_ERROR};
    FILE *out = terminal->out;
    const json_t *devices = json_object_get(run->header, "devices");
    int width = (int)strlen("device");
    for (size_t i = 0; i < json_array_size(devices); i++)
        width = MAX(width, (int)strlen(json_get_text(json_array_get(devices, i), "id")));
    fprintf(out, "\n%-*s", width, "device");
    for (gsize c = 0; c < G_N_ELEMENTS(columns); c++)
        fprintf(out, " %7s", status_name(columns[c]));
    fprintf(out, " %7s %7s  known failures\n", "flaky", "known");

    for (size_t i = 0; i < json_array_size(devices); i++) {
        const json_t *device = json_array_get(devices, i);
        const char *id = json_get_text(device, "id"),
                   *file = json_get_text(device, "known_failures");
        Tally tally = run_tally(run, id);
        fprintf(out, "%-*s", width, id);
        for (gsize c = 0; c < G_N_ELEMENTS(columns); c++)
            fprintf(out, " %7u", tally.statuses[columns[c]]);
        fprintf(out, " %7u %7u  %s\n", tally.flaky, tally.known, *file ? file : "none");
    }
}

static void print_verdict(const Terminal *terminal, const Run *run)
{
    Tally tally = run_tally(run, NULL);
    g_autofree char *missing = run_missing_verdict(run);
    g_autoptr(GString) verdict = g_string_new(NULL);
    if (missing)
        g_string_printf(verdict, "No verdict: %s", missing);
    else if (tally.unexpected)
        g_string_printf(verdict, "%u of %u result%s unexpected", tally.unexpected, tally.total,
                        plural(tally.total));
    else
        g_string_printf(verdict, "%u result%s, all as expected", tally.total, plural(tally.total));
    if (tally.known)
        g_string_append_printf(verdict, ", with %u known failure%s", tally.known,
                               plural(tally.known));
    print_coloured(terminal, missing || tally.unexpected ? RED : GREEN, verdict->str);
    fprintf(terminal->out, " (%.1f s)\n",
            json_number_value(json_object_get(run->header, "seconds")));
}

void terminal_summary(Terminal *terminal, const Run *run)
{
    erase_progress(terminal);
    terminal_print_remarks(terminal->out, run->header);
    if (run->results->len > 0)
        print_table(terminal, run);
    print_verdict(terminal, run);
    fflush(terminal->out);
}

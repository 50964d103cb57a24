#include "supervise/loss.h"

#include "base/text.h"
#include "protocol/capture.h"

#include <signal.h>
#include <sys/wait.h>

enum { LAST_WORDS_BYTES = 4000 };

static const char *doing(const char *phase)
{
    static const char *const phases[][2] = {{"load", "loading"},
                                            {"build", "building"},
                                            {"launch", "launching"},
                                            {"release", "releasing"}};
    for (gsize i = 0; i < G_N_ELEMENTS(phases); i++)
        if (g_str_equal(phase, phases[i][0]))
            return phases[i][1];
    return "the case was being read";
}

static char *describe_exit(int status)
{
    if (!WIFSIGNALED(status))
        return g_strdup_printf("exited with status %d", WEXITSTATUS(status));
    const char *name = sigabbrev_np(WTERMSIG(status));
    return g_strdup_printf("%s (SIG%s)", WTERMSIG(status) == SIGKILL ? "was killed" : "crashed",
                           name ? name : "?");
}

static char *end_and_describe(const Event *event, double seconds_allowed)
{
    bool by_itself = worker_end(event->worker, event->kind == EVENT_DEATH);
    if (event->kind == EVENT_TIMEOUT)
        return g_strdup_printf("hung (timeout after %g s)", seconds_allowed);
    if (event->kind != EVENT_DEATH)
        return g_strdup("wrote garbage into the worker's protocol");
    return by_itself ? describe_exit(event->worker->wait_status)
                     : g_strdup("closed the worker's connection");
}

static char *last_words(const Worker *worker)
{
    g_autoptr(GString) text = capture_take(worker->errors);
    gsize length = MIN(text->len, LAST_WORDS_BYTES);
    return g_strstrip(text_printable(text->str + text->len - length, (gssize)length));
}

char *loss_explain(const Event *event, double seconds_allowed)
{
    const char *phase = event->worker->phase;
    g_autofree char *end = end_and_describe(event, seconds_allowed);
    g_autofree char *words = last_words(event->worker);
    return g_strdup_printf("%s while %s (phase: %s)%s%s", end, doing(phase), phase,
                           *words ? "\n" : "", words);
}

#include "worker/worker.h"

#include "protocol/channel.h"
#include "worker/driver_cache.h"
#include "worker/execute.h"

#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

static GPtrArray *load_and_report(const char *library, const char *directory, const char *caches)
{
    g_setenv("TMPDIR", directory, TRUE); /* so a driver that crashes leaves nothing behind */
    driver_cache_prepare(directory);
    json_t *report = json_object();
    GPtrArray *sessions = driver_load(library, directory, report);
    g_autofree char *fingerprint = driver_cache_attach(directory, sessions->len ? caches : NULL);
    json_set_text(report, "fingerprint", fingerprint);
    channel_send(WORKER_CHANNEL_FD, json_pack("{s:o}", "loaded", report));
    return sessions;
}

static void serve(const GPtrArray *sessions, const char *directory)
{
    g_auto(Inbox) inbox = inbox_begin();
    for (bool going = true; going;) {
        g_autoptr(json_t) message = inbox_receive(&inbox, WORKER_CHANNEL_FD);
        g_auto(Order) order = {0};
        going = message && order_from_json(message, &order) && order.device < sessions->len &&
                execute_order(&order, sessions->pdata[order.device], directory);
    }
}

int worker_main(char **arguments)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (g_strv_length(arguments) != 4 || getppid() != strtol(arguments[0], NULL, 10))
        return EXIT_FAILURE;
    fcntl(WORKER_CHANNEL_FD, F_SETFD, FD_CLOEXEC);
    /* Should a driver call setlocale, this thread still reads and writes decimal points. */
    uselocale(newlocale(LC_ALL_MASK, "C", NULL));

    g_autoptr(GPtrArray) sessions = load_and_report(arguments[1], arguments[2], arguments[3]);
    serve(sessions, arguments[2]);
    return EXIT_SUCCESS;
}

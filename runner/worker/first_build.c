#include "worker/first_build.h"

#include "worker/driver_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum { NO_CLAIM = -1, MOST_WAIT_SECONDS = 5, RETRY_MICROSECONDS = 2000 };

/* A file in the cache for each program: locked during its first build, and not empty after it. */
static int open_marker(const Execution *execution, const Program *program, const char *options)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(digest, (const guchar *)options, -1);
    for (guint i = 0; i < program->sources->len; i++)
        g_checksum_update(digest,
                          (const guchar *)((const Source *)program->sources->pdata[i])->text, -1);
    g_autofree char *path = g_strdup_printf("%s/" DRIVER_CACHE_LINK "/built-%s",
                                            execution->directory, g_checksum_get_string(digest));
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

int first_build_begin(const Execution *execution, const Program *program, const char *options)
{
    int marker = device_is_pocl(execution->session->description)
                     ? open_marker(execution, program, options)
                     : NO_CLAIM;
    if (marker < 0)
        return NO_CLAIM;
    double seconds = MIN(execution->plan->timeout / 4, MOST_WAIT_SECONDS);
    gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_TIME_SPAN_SECOND);
    while (lseek(marker, 0, SEEK_END) == 0 && g_get_monotonic_time() < deadline) {
        if (flock(marker, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return marker;
        g_usleep(RETRY_MICROSECONDS);
    }
    close(marker);
    return NO_CLAIM;
}

void first_build_end(int claim)
{
    if (claim == NO_CLAIM)
        return;
    /* If this fails, the next build merely takes its turn too. */
    G_GNUC_UNUSED int failed = ftruncate(claim, 1);
    close(claim);
}

#include "supervise/resources.h"

#include "base/limits.h"

#include <sched.h>
#include <sys/resource.h>

/* A driver with its compiler, and room for a large kernel. */
#define WORKER_BYTES (512 * MIB)
#define ENOUGH_DESCRIPTORS 8192

void resources_allow_descriptors(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = MAX(limit.rlim_cur, MIN(limit.rlim_max, ENOUGH_DESCRIPTORS));
    setrlimit(RLIMIT_NOFILE, &limit);
}

/* The number that follows `label` in a file; 0 when there is none, as for "max". */
static guint64 read_figure(const char *path, const char *label)
{
    g_autofree char *text = NULL;
    const char *at = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, label) : NULL;
    return at ? g_ascii_strtoull(at + strlen(label), NULL, 10) : 0;
}

static guint64 within(guint64 jobs, guint64 amount, guint64 each)
{
    return amount && each ? CLAMP(amount / each, 1, jobs) : jobs;
}

guint resources_default_jobs(void)
{
    cpu_set_t allowed;
    guint64 jobs = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (guint)CPU_COUNT(&allowed)
                                                                       : g_get_num_processors();
    const char *quota = "/sys/fs/cgroup/cpu.max";
    jobs = within(jobs, read_figure(quota, ""), read_figure(quota, " "));
    jobs = within(jobs, read_figure("/sys/fs/cgroup/memory.max", ""), WORKER_BYTES);
    return within(jobs, read_figure("/proc/meminfo", "MemAvailable:") * KIB, WORKER_BYTES);
}

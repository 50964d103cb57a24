#include "mischief.h"

#include "rules.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

enum { CHANNEL_FD = 3, CHILD_SECONDS = 600 };

static void write_text(int fd, const Rule *rule, const char *fallback)
{
    g_autofree char *text = g_strcompress(rule_text(rule, "text", fallback));
    for (gint64 i = rule_number(rule, "times", 1); i > 0; i--)
        if (write(fd, text, strlen(text)) < 0)
            return;
}

static void say(const Rule *rule)
{
    write_text((int)rule_number(rule, "fd", STDERR_FILENO), rule, "a remark from the driver\\n");
}

static void garbage(const Rule *rule)
{
    write_text(CHANNEL_FD, rule, "garbage\\n");
}

static void endless_printing(const Rule *rule)
{
    for (;; g_usleep(2000))
        say(rule);
}

/* Tells a test that the fault was reached, and by which process. */
static void mark(const Rule *rule)
{
    g_autofree char *pid = g_strdup_printf("%d", getpid());
    g_file_set_contents(rule_text(rule, "file", ""), pid, -1, NULL);
}

static void leak(const Rule *rule)
{
    size_t size = (size_t)rule_number(rule, "mib", 64) << 20;
    int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    char *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, -1, 0);
    madvise(bytes, size, MADV_HUGEPAGE);
    for (size_t i = 0; i < size; i += 4096)
        bytes[i] = 1;
}

/* The child keeps every descriptor of the worker open. */
static void child(const Rule *rule)
{
    bool detach = rule_number(rule, "setsid", 0);
    pid_t pid = fork();
    if (pid == 0) {
        if (detach)
            setsid();
        sleep(CHILD_SECONDS);
        _exit(0);
    }
    while (detach && pid > 0 && getsid(pid) != pid)
        g_usleep(1000);
}

static void close_channel(const Rule *rule G_GNUC_UNUSED)
{
    close(CHANNEL_FD);
}

static void crash(const Rule *rule)
{
    int number = (int)rule_number(rule, "signal", SIGSEGV);
    signal(number, SIG_DFL);
    raise(number);
}

static void quit(const Rule *rule)
{
    _exit((int)rule_number(rule, "status", 0));
}

static void hang(const Rule *rule G_GNUC_UNUSED)
{
    for (;;)
        pause();
}

int mischief_at(const char *call)
{
    /* In the order that they strike when several apply, so those that do not return come last. */
    static const struct {
        const char *name;
        void (*act)(const Rule *rule);
    } faults[] = {
        {"say", say},
        {"leak", leak},
        {"child", child},
        {"garbage", garbage},
        {"close-channel", close_channel},
        {"mark", mark},
        {"crash", crash},
        {"exit", quit},
        {"endless-printing", endless_printing},
        {"hang", hang},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++) {
        const Rule *rule = rule_striking(faults[i].name, "at", call);
        if (rule)
            faults[i].act(rule);
    }
    const Rule *rule = rule_striking("error", "at", call);
    return rule ? (int)rule_number(rule, "code", -5) : 0;
}

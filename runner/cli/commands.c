#include "cli/commands.h"

#include "cli/usage.h"
#include "protocol/channel.h"
#include "worker/worker.h"

#include <signal.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int (*run)(char **argv);
    const char *summary;
} Command;

static const Command commands[] = {
    {"run", command_run, "Run every case under the paths on every device"},
    {"devices", command_devices, "Show platforms, devices and their capabilities"},
    {"build", command_build, "Build one file on every device and print the logs"},
    {"new", command_new, "Make a case from a kernel's signature"},
    {"record", command_record, "Write a case's missing goldens from what the devices agree on"},
    {"repro", command_repro, "Print a case as one C file, for a bug report"},
    {"list", command_list, "List cases, one a line"},
    {"check", command_check, "Validate cases and known failures, with no driver"},
    {"expect", command_expect, "Update a driver's known failures from a stored run"},
    {"diff", command_diff, "Compare two stored runs; exits 1 on a regression"},
    {"merge", command_merge, "Join the stored runs of shards"},
    {"report", command_report, "Render a stored run"},
};

static void print_help(FILE *out)
{
    fputs("Usage: clconform COMMAND [OPTION...] [PATH...]\n\n"
          "Runs OpenCL kernels on real drivers and compares what they produce with goldens.\n\n"
          "Commands:\n",
          out);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        fprintf(out, "  %-9s %s\n", commands[i].name, commands[i].summary);
    fputs(
        "\nExamples:\n"
        "  clconform run --tag smoke\n"
        "  clconform run cases/math --device gpu --json results.json\n"
        "  clconform build kernel.cl --options -cl-std=CL3.0\n"
        "\nExit code: 0 as expected, 1 an unexpected result, 2 no verdict.\n"
        "'clconform COMMAND --help' has a command's options; 'clconform --version' the version.\n",
        out);
}

static int run_command(char **argv)
{
    const char *names[G_N_ELEMENTS(commands) + 1] = {NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(argv[0], commands[i].name))
            return commands[i].run(argv);
        names[i] = commands[i].name;
    }
    return usage_error("unknown command '%s'; the nearest is '%s'", argv[0],
                       text_nearest(argv[0], names));
}

int commands_dispatch(char **argv)
{
    const char *word = argv[0] ? argv[1] : NULL;
    if (!word) {
        print_help(stderr);
        return EXIT_NO_VERDICT;
    }
    if (g_str_equal(word, WORKER_COMMAND))
        return worker_main(argv + 2);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then one more full disk */
    int code = EXIT_AS_EXPECTED;
    if (g_str_equal(word, "help") && argv[2])
        code = run_command((char *[]){argv[2], "--help", NULL});
    else if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help"))
        print_help(stdout);
    else if (g_str_equal(word, "--version"))
        puts("clconform " CLCONFORM_VERSION);
    else
        code = run_command(argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && code < EXIT_NO_VERDICT)
        return usage_error("cannot write to standard output");
    return code;
}

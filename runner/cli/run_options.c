#include "cli/run_options.h"

#include "base/files.h"
#include "cli/usage.h"

static void add_own_options(RunOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        OPTION_LIST("options", &options->build_options, "Add build options to every case",
                    "OPTIONS"),
        OPTION_TEXT("expected", &options->expected,
                    "Take known failures from FILE, not from expected/", "FILE"),
        OPTION_FLAG("no-expected", &options->no_expected, "Use no known failures"),
        OPTION_TEXT("out", &options->out, "Store the run, with the outputs of failures, in DIR",
                    "DIR"),
        OPTION_FLAG("resume", &options->resume, "Finish the run that is stored in --out"),
        OPTION_TEXT("rerun-failures", &options->rerun_failures,
                    "Run only what was unexpected in the run stored in DIR", "DIR"),
        {"repeat", 0, 0, G_OPTION_ARG_INT, &options->repeat,
         "Run each case N times, to find flakes", "N"},
        OPTION_FLAG("fail-fast", &options->fail_fast, "Stop at the first unexpected result"),
        OPTION_VERBOSE(&options->verbose,
                       "Show every result, known failures in full, and drivers' logs"),
        {"skip-code", 0, 0, G_OPTION_ARG_INT, &options->skip_code,
         "Exit with CODE, not 2, when everything was skipped", "CODE"},
        OPTION_FLAG("keep-warm", &options->keep_warm,
                    "Share warm workers with the next runs that the same parent starts"),
        OPTION_END,
    };
    usage_add(context, entries);
}

bool run_options_parse(RunOptions *options, char **argv)
{
    g_autoptr(GOptionContext) context =
        usage_new("run", "[PATH...]",
                  "Runs every case under the paths on every device. Default: ./cases, else the "
                  "installed suite.",
                  "  clconform run --tag smoke\n"
                  "  clconform run cases/math --device gpu --options -cl-opt-disable\n"
                  "  clconform run --driver build/libpocl.so --json results.json\n");
    options->repeat = 1;
    options->skip_code = EXIT_NO_VERDICT;
    choice_add_options(&options->choice, context);
    fleet_add_options(&options->fleet, context);
    reports_add_options(&options->reports, context);
    add_own_options(options, context);
    if (!usage_parse(context, argv))
        return false;
    if (options->repeat < 1)
        usage_error("--repeat takes a number from 1");
    else if (options->skip_code < 2 || options->skip_code > 125)
        usage_error("--skip-code takes a number from 2 to 125");
    else if (options->expected && options->no_expected)
        usage_error("--expected and --no-expected do not go together");
    else if (options->out && !*options->out)
        usage_error("--out takes a directory");
    else if (options->resume && !options->out)
        usage_error("--resume needs the --out of the run to finish");
    else
        return true;
    return false;
}

static void append_option(GString *command, const char *name, const char *value)
{
    if (value) {
        text_append_shell_word(command, name);
        text_append_shell_word(command, value);
    }
}

char *run_options_rerun_command(const RunOptions *options, const Task *task)
{
    g_autoptr(GString) command = g_string_new("clconform run");
    g_autofree char *path = paths_shortened(task->entry->location.path);
    const Driver *driver = task->target->driver;
    if (options->choice.piglit)
        text_append_shell_word(command, "--piglit");
    text_append_shell_word(command, *path == '-' ? task->entry->location.path : path);
    append_option(command, "--variant", task->variant->name);
    append_option(command, "--driver", driver->named ? driver->source : NULL);
    /* With one driver named, a twin's id would be another; alone, the driver says enough. */
    if (!driver->named || json_array_size(json_object_get(driver->report, "devices")) > 1) {
        g_autofree char *index = g_strdup_printf("%u", task->target->index);
        append_option(command, "--device", driver->named ? index : target_id(task->target));
    }
    for (char **value = options->build_options; value && *value; value++)
        append_option(command, "--options", *value);
    if (options->fleet.timeout > 0)
        g_string_append_printf(command, " --timeout %g", options->fleet.timeout);
    append_option(command, "--expected", options->expected);
    if (options->no_expected)
        text_append_shell_word(command, "--no-expected");
    return text_printable(command->str, -1);
}

void run_options_clear(RunOptions *options)
{
    choice_clear(&options->choice);
    fleet_clear(&options->fleet);
    reports_clear(&options->reports);
    g_strfreev(options->build_options);
    g_free(options->expected);
    g_free(options->out);
    g_free(options->rerun_failures);
}

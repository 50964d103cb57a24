#include "worker/build_options.h"

#include "worker/workspace.h"

static void append_options(GString *options, const char *more)
{
    g_string_append_printf(options, "%s%s", options->len && *more ? " " : "", more);
}

/* Drivers disagree on which of two -cl-std wins, and a case that names one needs it. */
static void drop_standard(GString *options, gsize from)
{
    for (const char *at; (at = strstr(options->str + from, "-cl-std="));)
        g_string_erase(options, at - options->str, (gssize)strcspn(at, " "));
}

static void append_device_standard(GString *options, const Plan *plan, const Step *step,
                                   const json_t *device)
{
    guint version = version_parse(json_get_text(device, "opencl_c_version"));
    version = MIN(MAX(version, plan->requirements.opencl_c), step->newest_standard);
    if (version > 100) /* OpenCL C 1.0 has no such option */
        g_string_append_printf(options, "%s-cl-std=CL%u.%u", options->len ? " " : "", version / 100,
                               version / 10 % 10);
}

/* Our own option must never be why a build fails. With it, NVIDIA's compiler cannot assemble a
 * kernel that has no arguments. */
static bool may_ask_for_signatures(const Step *step, const json_t *device)
{
    return !step->must_fail && !g_str_equal(json_get_text(device, "platform"), "NVIDIA CUDA");
}

char *build_options(const Plan *plan, const Step *step, bool from_source, const char *added,
                    const json_t *device)
{
    GString *options = g_string_new(NULL);
    if (from_source && !plan->in_place) {
        append_options(options, workspace_include_options(plan));
        append_options(options, may_ask_for_signatures(step, device) ? "-cl-kernel-arg-info" : "");
    }
    append_options(options, step->options);
    gsize own_length = options->len;
    if (step->kind == STEP_BUILD || step->kind == STEP_COMPILE)
        append_options(options, added);
    if (strstr(step->options, "-cl-std="))
        drop_standard(options, own_length);
    if (!strstr(options->str, "-cl-std"))
        append_device_standard(options, plan, step, device);
    return g_strchomp(g_string_free(options, FALSE));
}

bool build_options_may_flush(const char *options)
{
    return strstr(options, "-cl-denorms-are-zero") || strstr(options, "-cl-fast-relaxed-math") ||
           strstr(options, "-cl-unsafe-math-optimizations");
}

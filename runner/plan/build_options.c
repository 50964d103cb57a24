#include "plan/build_options.h"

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
    g_autofree char *standard = g_strconcat("-cl-std=CL", version_text(version).text, NULL);
    if (version > 100) /* OpenCL C 1.0 has no such option */
        append_options(options, standard);
}

static bool every_launch_has_arguments(const Plan *plan)
{
    for (guint i = 0; i < plan->steps->len; i++) {
        const Step *step = plan->steps->pdata[i];
        if (step->kind == STEP_LAUNCH && step->arguments->len == 0)
            return false;
    }
    return true;
}

/* Our own option must never be why a step fails, and NVIDIA's compiler fails with it on a kernel
 * that has no arguments. */
bool build_options_want_signatures(const Plan *plan, const Step *step, const json_t *device)
{
    if (step->must_fail || (plan->in_place && !plan->describes_kernels))
        return false;
    return !device_is_nvidia(device) ||
           (step->kind == STEP_BUILD && every_launch_has_arguments(plan));
}

char *build_options(const Plan *plan, const Step *step, OwnOptions own, const char *added,
                    const json_t *device)
{
    GString *options = g_string_new(NULL);
    if (own >= OWN_INCLUDE_PATH && !plan->in_place)
        append_options(options, plan->fixtures ? "-I . -I ../fixtures" : "-I .");
    if (own == OWN_SIGNATURES_TOO)
        append_options(options, "-cl-kernel-arg-info");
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

#include "worker/execution.h"

#include "base/limits.h"
#include "protocol/capture.h"
#include "protocol/channel.h"

#include <fenv.h>
#include <stdio.h>
#include <unistd.h>

void execution_enter_phase(const char *phase)
{
    channel_send(WORKER_CHANNEL_FD, json_pack("{s:s}", "phase", phase));
}

static bool step_is_ambiguous(const Execution *execution)
{
    return execution->step && plan_count_steps(execution->plan, execution->step->kind) > 1;
}

const char *execution_qualify(const Execution *execution, const char *name)
{
    return step_is_ambiguous(execution)
               ? arena_printf(execution->arena, "step%u.%s", execution->step_index + 1, name)
               : name;
}

void execution_fail(Execution *execution, const char *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *where = step_is_ambiguous(execution)
                            ? arena_printf(execution->arena, "step %u: ", execution->step_index + 1)
                            : "";
    result_report(execution->result, STATUS_FAIL, execution_qualify(execution, check), "%s%s",
                  where, text);
}

bool execution_error(Execution *execution, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    result_report(execution->result, STATUS_ERROR, NULL, "%s", text);
    return false;
}

bool execution_refuse(Execution *execution, const Diagnostics *diagnostics)
{
    g_autofree char *message = diagnostics_join(diagnostics);
    return execution_error(execution, "%s", message);
}

bool execution_call(Execution *execution, cl_int error, const char *function)
{
    const Step *step = execution->step;
    /* A driver may leave subnormals flushed, or another rounding mode, on the calling thread. */
    fesetenv(FE_DFL_ENV);
    if (error == CL_SUCCESS)
        return true;
    if (step && step->error == error) {
        execution->refused = true;
        return false;
    }
    const char *wanted = step && step->error ? opencl_error_name(step->error) : NULL;
    execution_fail(execution, function, "%s gave %s%s%s", function, opencl_error_name(error),
                   wanted ? ", not " : "", wanted ? wanted : "");
    execution->tainted = true;
    return false;
}

/* The first report, up to its blank line. */
static char *first_oclgrind_report(const char *text)
{
    const char *mark = strstr(text, "OCLGRIND FATAL ERROR");
    if (!mark)
        mark = strstr(text, "\n\tKernel:");
    if (!mark)
        return NULL;
    const char *start = g_strrstr_len(text, mark - text, "\n\n"), *end = strstr(mark, "\n\n");
    start = start ? start : text;
    return g_strstrip(g_strndup(start, MIN(end ? (gsize)(end - start) : strlen(start), 2000)));
}

/* Oclgrind carries out no access that it reports, so its state stays sound. But it falls silent
 * after 1,000 reports, each of which is far longer than 16 bytes. */
static bool oclgrind_is_spent(const char *reports)
{
    static gsize bytes_so_far;
    bytes_so_far += strlen(reports);
    return bytes_so_far > 16 * KIB || strstr(reports, "OCLGRIND FATAL ERROR") ||
           g_getenv("OCLGRIND_MAX_ERRORS");
}

void execution_collect_stderr(Execution *execution)
{
    fflush(stderr);
    g_autoptr(GString) text = capture_take(STDERR_FILENO);
    if (text->len == 0)
        return;
    g_autofree char *printable = text_printable(text->str, (gssize)text->len);
    result_add_log(execution->result, printable);
    g_autofree char *report = device_is_oclgrind(execution->session->description)
                                  ? first_oclgrind_report(printable)
                                  : NULL;
    if (report) {
        execution_fail(execution, "oclgrind", "Oclgrind reports: %s", report);
        execution->tainted |= oclgrind_is_spent(printable);
    }
}

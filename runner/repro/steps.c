/* The functions that carry out the plan: one for each process, and one for each negative step. */
#include "repro/writer.h"
#include "source/source_text.h"

#include <math.h>

static const Step *step_at(const Repro *repro, guint index)
{
    return repro->plan->steps->pdata[index];
}

static void define_function(Repro *repro, const char *name, const GString *body)
{
    g_string_append_printf(repro->steps, "\nstatic void %s(void)\n{\n%s}\n", name, body->str);
}

static void write_step(Repro *repro, GString *body, const Step *step)
{
    if (step->kind == STEP_COPY)
        repro_write_copy(repro, body, step);
    else if (step->kind == STEP_LAUNCH)
        repro_write_launch(repro, body, step);
    else
        repro_write_program_step(repro, body, step);
}

static void write_negative_step(Repro *repro, GString *body, guint index)
{
    const Step *step = step_at(repro, index);
    repro_need(repro, "REFUSALS");
    g_autoptr(GString) attempt = g_string_new(NULL);
    g_autofree char *name = g_strdup_printf("step_%u", index + 1);
    write_step(repro, attempt, step);
    define_function(repro, name, attempt);
    cl_int error = step_wanted_error(step);
    const char *error_name = opencl_error_name(error);
    g_string_append_printf(body, "    must_fail(%s, %d, \"the %s must give %s\");\n", name, error,
                           step_kind_name(step->kind), error_name);
    if (step->log)
        repro_write_log_check(repro, body, step);
}

static void write_once(GString *statements, const char *function, const char *argument)
{
    g_autofree char *line = g_strdup_printf("    %s%s);\n", function, argument);
    if (!strstr(statements->str, line))
        g_string_append(statements, line);
}

static void write_releases(Repro *repro, GString *body, guint first, guint end)
{
    g_autoptr(GString) programs = g_string_new(NULL);
    for (guint i = first; i < end; i++) {
        const Step *step = step_at(repro, i);
        for (guint a = 0; a < step->arguments->len; a++) {
            const Memory *memory = ((const Argument *)step->arguments->pdata[a])->memory;
            if (memory)
                write_once(body, "release(&", repro_memory(repro, memory));
        }
        if (step->kind != STEP_LAUNCH && step->kind != STEP_COPY && !step->must_fail)
            write_once(programs, "clReleaseProgram(", repro_program(repro, step));
    }
    g_string_append(body, programs->str);
}

/* Writes the steps from `first` up to the next restart, and returns where they end. */
static guint write_process(Repro *repro, GString *body, guint first)
{
    const Plan *plan = repro->plan;
    g_string_append_printf(body, "    open_device(%.0f); /* seconds allowed */\n",
                           ceil(plan->timeout));
    if (first == 0)
        repro_write_requirements(repro, body);
    guint end = first;
    for (; end < plan->steps->len && step_at(repro, end)->kind != STEP_RESTART; end++) {
        g_string_append_c(body, '\n');
        if (step_at(repro, end)->must_fail)
            write_negative_step(repro, body, end);
        else
            write_step(repro, body, step_at(repro, end));
    }
    write_releases(repro, g_string_append_c(body, '\n'), first, end);
    g_string_append(body, "    close_device();\n");
    return end;
}

static void write_processes(Repro *repro, GString *body)
{
    repro_need(repro, "RESTART");
    for (guint first = 0, number = 1; first < repro->plan->steps->len; number++) {
        g_autoptr(GString) process = g_string_new(NULL);
        g_autofree char *name = g_strdup_printf("process_%u", number);
        first = write_process(repro, process, first) + 1;
        define_function(repro, name, process);
        g_string_append_printf(body, "    run_in_new_process(%s);\n", name);
    }
}

static void write_environment(const Repro *repro, GString *body)
{
    for (guint i = 0; i < repro->plan->environment->len; i++) {
        g_auto(GStrv) pair = g_strsplit(repro->plan->environment->pdata[i], "=", 2);
        c_append_string(g_string_append(body, "    setenv("), pair[0]);
        c_append_string(g_string_append(body, ", "), pair[1]);
        g_string_append(body, ", true);\n");
    }
}

static void write_printf_check(Repro *repro, GString *body)
{
    const char *golden = repro->plan->printed;
    if (!golden || !(*golden || repro_needs(repro, "IL") || repro_files_mention(repro, "printf")))
        return;
    g_autofree char *printable = text_printable(golden, -1);
    g_autoptr(GString) text = g_string_new(printable);
    if (!repro_files_mention(repro, "\\r")) /* then a CRLF is the editor's */
        text_replace(text, "\\x0d\n", "\n");
    repro_need(repro, source_text_has(text->str, "(?i)nan|inf") ? "PRINTF SPELLINGS" : "PRINTF");
    c_append_lines(g_string_append(repro->data, "\nstatic const char printf_golden[] ="),
                   text->str);
    g_string_append(repro->data, ";\n");
    g_string_append(body, "    compare_printed(printf_golden);\n");
}

void repro_write_steps(Repro *repro)
{
    g_autoptr(GString) body = g_string_new(NULL), headers = g_string_new(NULL);
    write_environment(repro, body);
    repro_write_headers(repro, headers);
    if (headers->len > 0 || plan_count_steps(repro->plan, STEP_COPY)) {
        repro_need(repro, "FILES");
        g_string_append_printf(body, "    enter_scratch_directory();\n%s", headers->str);
    }
    if (plan_count_steps(repro->plan, STEP_RESTART))
        write_processes(repro, body);
    else
        write_process(repro, body, 0);
    write_printf_check(repro, body);
    define_function(repro, "run_case", body);
}

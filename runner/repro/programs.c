/* The steps that make programs, as statements. */
#include "plan/build_options.h"
#include "repro/writer.h"
#include "source/source_text.h"

#include <regex.h>

static const Step *origin_of(const Step *step)
{
    while (step_takes_over(step))
        step = step->programs->pdata[0];
    return step;
}

const char *repro_program(Repro *repro, const Step *step)
{
    const Step *origin = origin_of(step);
    const char *identifier = g_hash_table_lookup(repro->defined, origin);
    if (identifier)
        return identifier;
    guint index = 0;
    g_ptr_array_find(repro->plan->steps, origin, &index);
    identifier = repro_name(repro, origin, "program", arena_printf(repro->arena, "%u", index + 1));
    g_string_append_printf(repro->data, "\nstatic cl_program %s;\n", identifier);
    return identifier;
}

/* Of the runner's own options, only the include path is of use here, and only with headers. */
static const char *options_of(const Repro *repro, const Step *step)
{
    const GPtrArray *sources = origin_of(step)->sources;
    bool has_includes =
        sources->len > 0 && !source_is_il(sources->pdata[0]) && repro_needs(repro, "FILES");
    return arena_take(repro->arena, build_options(repro->plan, step,
                                                  has_includes ? OWN_INCLUDE_PATH : OWN_NOTHING,
                                                  repro->added_options, NULL));
}

bool repro_program_may_flush(const Repro *repro, const Step *step)
{
    bool may_flush = step->kind != STEP_CREATE && build_options_may_flush(options_of(repro, step));
    for (guint i = 0; i < step->programs->len; i++)
        may_flush |= repro_program_may_flush(repro, step->programs->pdata[i]);
    return may_flush;
}

static void append_creation(Repro *repro, GString *body, const Source **sources, guint count)
{
    if (source_is_il(sources[0])) {
        const EmbeddedFile *file = repro_source(repro, sources[0]);
        repro_need(repro, "IL DEVICE_VERSION");
        g_string_append_printf(body, "create_from_il(%s, %s)", file->identifier, file->size);
        return;
    }
    repro_need(repro, "SOURCE");
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        const EmbeddedFile *file = repro_source(repro, sources[i]);
        if (file->is_binary)
            diagnose(repro->diagnostics, POSITION_OF_FILE(sources[i]->path), "is not text");
        g_ptr_array_add(texts, (char *)file->identifier);
        if (i + 1 < count && !g_str_has_suffix(file->text, "\n"))
            g_ptr_array_add(texts, "\"\\n\"");
    }
    g_autofree char *list = text_list_join(texts, ", ");
    g_string_append_printf(body, "create_from_source(%u, (const char *[]){%s})", texts->len, list);
}

static void append_headers(Repro *repro, GString *body, const GPtrArray *headers)
{
    if (headers->len == 0) {
        g_string_append(body, ", 0, NULL, NULL");
        return;
    }
    g_string_append_printf(body, ", %u, (cl_program[]){", headers->len);
    for (guint i = 0; i < headers->len; i++) {
        g_string_append(body, i ? ",\n        " : "\n        ");
        append_creation(repro, body, (const Source **)headers->pdata + i, 1);
    }
    g_string_append(body, "\n    }, (const char *[]){");
    for (guint i = 0; i < headers->len; i++)
        c_append_string(g_string_append(body, i ? ", " : ""),
                        ((const Source *)headers->pdata[i])->included_as);
    g_string_append_c(body, '}');
}

static void write_link(Repro *repro, GString *body, const Step *step)
{
    repro_need(repro, "LINK");
    g_string_append_printf(body, "    %s = link_programs(%u, (cl_program[]){",
                           repro_program(repro, step), step->programs->len);
    for (guint i = 0; i < step->programs->len; i++)
        g_string_append_printf(body, "%s%s", i ? ", " : "",
                               repro_program(repro, step->programs->pdata[i]));
    c_append_string(g_string_append(body, "}, "), options_of(repro, step));
    g_string_append(body, ");\n");
}

void repro_write_program_step(Repro *repro, GString *body, const Step *step)
{
    if (step->kind == STEP_LINK) {
        write_link(repro, body, step);
        return;
    }
    const char *program = repro_program(repro, step);
    if (step->kind == STEP_RELOAD) {
        repro_need(repro, "RELOAD");
        g_string_append_printf(body, "    %s = create_from_binary_of(%s);\n", program,
                               repro_program(repro, step->programs->pdata[0]));
    } else if (!step_takes_over(step)) {
        g_string_append_printf(body, "    %s = ", program);
        append_creation(repro, body, (const Source **)step->sources->pdata, step->sources->len);
        g_string_append(body, ";\n");
    }
    if (step->kind == STEP_CREATE)
        return;
    bool compiles = step->kind == STEP_COMPILE;
    repro_need(repro, compiles ? "COMPILE" : "BUILD");
    g_string_append_printf(body, "    %s(%s, ", compiles ? "compile" : "build", program);
    c_append_string(body, options_of(repro, step));
    if (compiles)
        append_headers(repro, body, step->headers);
    g_string_append(body, ");\n");
}

/* The C library knows POSIX's patterns, with \b, \s and \w. NULL when this one needs more. */
static char *as_posix(const char *pattern)
{
    g_autoptr(GString) posix = g_string_new(NULL);
    bool in_set = false;
    for (const char *at = pattern; *at; at++) {
        bool follows_repeat =
            at > pattern && strchr("*+?}", at[-1]) && (at == pattern + 1 || at[-2] != '\\');
        if (*at == '\\' && at[1] && strchr("dn", at[1])) {
            g_string_append(posix, *++at == 'n' ? "\n" : in_set ? "0-9" : "[0-9]");
        } else if (*at == '\\') {
            if (in_set || !at[1] || (g_ascii_isalnum(at[1]) && !strchr("bBsSwW", at[1])))
                return NULL;
            at++;
            g_string_append_printf(posix, "%s%c", strchr("<>'`", *at) ? "" : "\\", *at);
        } else if (in_set || *at != '?' || !follows_repeat) { /* laziness changes no verdict */
            in_set = in_set ? *at != ']' : *at == '[';
            g_string_append_c(posix, *at);
            at += !in_set && g_str_has_prefix(at, "(?:") ? 2 : 0;
        }
    }
    regex_t regex;
    if (strstr(posix->str, "(?") || regcomp(&regex, posix->str, REG_EXTENDED | REG_NOSUB) != 0)
        return NULL;
    regfree(&regex);
    return g_strdup(posix->str);
}

void repro_write_log_check(Repro *repro, GString *body, const Step *step)
{
    const GPtrArray *found = source_text_find(step->log, "\\A(\\(\\?[is]+\\))", repro->arena);
    const char *modes = found->len ? found->pdata[0] : "";
    g_autofree char *pattern = as_posix(step->log + strlen(modes));
    if (!pattern) {
        g_ptr_array_add(repro->warnings,
                        g_strdup_printf("the program does not check the log against %s, which "
                                        "POSIX regular expressions cannot express",
                                        step->log));
        return;
    }
    repro_need(repro, "LOG_PATTERN");
    c_append_string(g_string_append(body, "    check_log("), pattern);
    g_string_append_printf(body, ", %s%s);\n", strchr(modes, 's') ? "0" : "REG_NEWLINE",
                           strchr(modes, 'i') ? " | REG_ICASE" : "");
}

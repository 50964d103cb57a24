/* `clconform repro` */
#include "repro/repro.h"
#include "cli/authoring.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "suite/one_case.h"

#include <stdio.h>

static int print_repro(const char *path, char *variant, const char *options)
{
    g_autofree char *problem = NULL;
    g_autoptr(GPtrArray) catalog =
        one_case_load(path, variant ? (char *[]){variant, NULL} : NULL, PLAN_OUTLINE, &problem);
    if (!catalog)
        return authoring_error(problem);
    const Entry *entry = catalog->pdata[0];
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *names = one_case_variant_names(entry);
    if (entry->variants->len > 1)
        g_ptr_array_add(warnings, g_strconcat("this is the first variant; --variant takes one of:",
                                              names, NULL));
    g_auto(Diagnostics) diagnostics = {0};
    g_autofree char *program = repro_write(entry, options, warnings, &diagnostics);
    if (!program)
        return usage_refuse(&diagnostics);
    authoring_warn(warnings);
    fputs(program, stdout);
    return EXIT_AS_EXPECTED;
}

int command_repro(char **argv)
{
    g_auto(GStrv) operands = NULL;
    g_auto(GStrv) values = NULL;
    g_autofree char *variant = NULL;
    g_autoptr(GOptionContext) context = usage_new(
        "repro", "CASE",
        "Prints a case as one C file that needs only OpenCL. That program runs on the first\n"
        "device, or the one whose index it is given, and exits non-zero when the fault shows.",
        "  clconform repro cases/regression/struct-alignment > repro.c\n"
        "  cc repro.c -lOpenCL -lm && ./a.out\n");
    const GOptionEntry entries[] = {
        OPTION_TEXT("variant", &variant, "The variant of this name (default: the first)", "NAME"),
        OPTION_LIST("options", &values, "Add these options to every build", "OPTIONS"),
        OPTION_OPERANDS(&operands),
        OPTION_END,
    };
    usage_add(context, entries);
    const char *path = usage_parse(context, argv) ? authoring_operand(operands, "case") : NULL;
    g_autofree char *options = text_join_words(values);
    return path ? print_repro(path, variant, options) : EXIT_NO_VERDICT;
}

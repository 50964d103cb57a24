/* `clconform new` */
#include "cli/authoring.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "cli/user_options.h"
#include "scaffold/scaffold.h"

#include <stdio.h>

typedef struct {
    const char *directory;
    char *source, *kernel;
    char **options;
} Request;

static void print_next_step(const char *directory)
{
    g_autoptr(GString) command = g_string_new("clconform record");
    text_append_shell_word(command, directory);
    g_autofree char *printable = text_printable(command->str, -1);
    printf("Set the sizes and data in case.yaml. Then state the results there, or run: %s\n",
           printable);
}

static int make_case(Fleet *fleet, const Request *request)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(Diagnostics) diagnostics = {0};
    g_autofree char *options = text_join_words(request->options);
    Scaffold scaffold;
    if (!scaffold_begin(&scaffold, request->directory, request->source, options, arena,
                        &diagnostics))
        return usage_refuse(&diagnostics);
    if (!authoring_start_fleet(fleet))
        return EXIT_NO_VERDICT;
    KernelQuery query = {fleet->pool, fleet->targets, fleet_schedule(fleet), arena};
    query.schedule.options = arena_take(
        arena, user_options_prepare((char *[]){(char *)scaffold_query_options(&scaffold), NULL}));
    const char *problem = scaffold_write(&scaffold, &query, request->kernel);
    if (problem)
        return authoring_error(problem);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    includes_warn(&scaffold.includes, warnings);
    authoring_warn(warnings);
    print_next_step(request->directory);
    return EXIT_AS_EXPECTED;
}

int command_new(char **argv)
{
    g_auto(Fleet) fleet = {0};
    g_auto(GStrv) operands = NULL;
    g_auto(GStrv) options = NULL;
    g_autofree char *source = NULL;
    g_autofree char *kernel = NULL;
    g_autoptr(GOptionContext) context = usage_new(
        "new", "DIR --from FILE.cl",
        "Makes a case of a kernel: copies it and its headers, and writes a case.yaml from the\n"
        "signature that a driver reports. Never overwrites a file.",
        "  clconform new cases/scale --from scale.cl\n"
        "  clconform new cases/blur --from filters.cl --kernel blur --options '-DN=4 -I "
        "include'\n");
    const GOptionEntry entries[] = {
        OPTION_TEXT("from", &source, "The kernel's source", "FILE.cl"),
        OPTION_TEXT("kernel", &kernel, "Launch only this kernel (default: each in turn)", "NAME"),
        OPTION_LIST("options", &options, "Build options", "OPTIONS"),
        OPTION_OPERANDS(&operands),
        OPTION_END,
    };
    usage_add(context, entries);
    fleet_add_options(&fleet, context);
    const char *directory =
        usage_parse(context, argv) ? authoring_operand(operands, "directory") : NULL;
    if (!directory)
        return EXIT_NO_VERDICT;
    if (!source)
        return usage_error("name the kernel's source with --from FILE.cl");
    int code = make_case(&fleet, &(Request){directory, source, kernel, options});
    return fleet_exit_code(&fleet, code);
}

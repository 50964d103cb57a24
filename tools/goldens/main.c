/* Writes the cases of the numeric built-ins, or checks that a repository's copies are current. */
#include "families.h"
#include "tree.h"

enum { EXIT_CURRENT, EXIT_OUTDATED, EXIT_USAGE };

static void add_cases(void)
{
    add_common_cases();
    add_conversion_cases();
    add_geometric_cases();
    add_integer_cases();
    add_load_store_cases();
    add_math_cases();
    add_reinterpret_cases();
    add_relational_cases();
    add_shuffle_cases();
}

static int usage_error(const char *message)
{
    g_printerr("clconform-goldens: %s\nusage: clconform-goldens [--check] ROOT\n", message);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    gboolean check = FALSE;
    const GOptionEntry entries[] = {
        {"check", 0, 0, G_OPTION_ARG_NONE, &check,
         "Write nothing; name stale, missing and left-over files", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) options = g_option_context_new("ROOT");
    g_option_context_set_summary(options, "Writes the generated cases of the repository at ROOT.");
    g_option_context_add_main_entries(options, entries, NULL);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(options, &argc, &argv, &error))
        return usage_error(error->message);
    if (argc != 2)
        return usage_error("expected one directory");
    if (!g_file_test(argv[1], G_FILE_TEST_IS_DIR))
        return usage_error("ROOT is not a directory");

    add_cases();
    return (check ? tree_check(argv[1]) : tree_write(argv[1])) ? EXIT_CURRENT : EXIT_OUTDATED;
}

#include "report/ctest_list.h"

/* Nothing in a bracket argument is expanded, unless it holds its own closing bracket. */
static void print_argument(FILE *out, const char *text)
{
    g_autoptr(GString) fence = g_string_new("]=");
    while (strstr(text, fence->str))
        g_string_append_c(fence, '=');
    /* CMake drops a line end that comes first, so always give it one. */
    fprintf(out, " [%s[\n%s%s]", fence->str + 1, text, fence->str);
}

void ctest_list_print(FILE *out, const Entry *entry)
{
    g_autofree char *labels = text_list_join(entry->tags, ";");
    fputs("_clconform_add_case(", out);
    print_argument(out, entry->name);
    print_argument(out, entry->location.path);
    print_argument(out, labels);
    double cost = 0; /* CTest starts the dearest first */
    for (guint i = 0; i < entry->variants->len; i++)
        cost += entry_variant(entry, i)->cost;
    fprintf(out, " %.3f)\n", cost);
}

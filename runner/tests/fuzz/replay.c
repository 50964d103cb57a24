/* Stands in for libFuzzer: runs a target once on each file named. */
#include "support.h"

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >, 1);
    for (int i = 1; i < argc; i++) {
        g_autofree char *data = NULL;
        gsize size;
        g_print("%s\n", argv[i]);
        g_assert_true(g_file_get_contents(argv[i], &data, &size, NULL));
        LLVMFuzzerTestOneInput((const uint8_t *)data, size);
    }
    return 0;
}

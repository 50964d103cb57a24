/* A case.yaml, beside a kernel, a header and a golden. */
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool furnished;
    g_autoptr(Arena) arena = arena_new();
    if (!furnished) {
        fuzz_write(arena, "kernel.cl", "", 0);
        fuzz_write(arena, "first.h", "", 0);
        fuzz_write(arena, "expected/out.txt", "1 2\n3 4\n", 8);
        furnished = true;
    }
    g_autofree char *directory = g_path_get_dirname(fuzz_write(arena, "case.yaml", data, size));
    fuzz_check_case(CASE_DIRECTORY, directory);
    return 0;
}

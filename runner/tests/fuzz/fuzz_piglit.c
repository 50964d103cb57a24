/* One of piglit's program tests, as a .cl file if it begins with a comment. */
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    const char *name = size > 0 && *data == '/' ? "test.cl" : "test.program_test";
    fuzz_check_case(CASE_PIGLIT, fuzz_write(arena, name, data, size));
    return 0;
}

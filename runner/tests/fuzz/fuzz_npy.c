/* A .npy file, read as several types. */
#include "support.h"
#include "values/npy.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    for (const Type *const *type = fuzz_types(arena); *type; type++) {
        for (ValuesRole role = VALUES_INPUT; role <= VALUES_GOLDEN_UNROUNDED; role++) {
            g_auto(Diagnostics) diagnostics = {0};
            ValuesBuilder builder = values_begin(*type, role, arena, &diagnostics);
            const Values *values = npy_parse(file, "out.npy", &builder);
            g_assert_true(!values == (diagnostics.count > 0));
            Rules rules = {.ulp = role == VALUES_GOLDEN_UNROUNDED};
            fuzz_check_golden(&(Expectation){.values = values, .rules = rules});
        }
    }
    return 0;
}

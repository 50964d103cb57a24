#include "base/settings.h"

#include "base/text.h"

#include <unistd.h>

const char *const driver_cache_variables[] = {
    "POCL_CACHE_DIR",        "XDG_CACHE_HOME", "CUDA_CACHE_PATH",
    "MESA_SHADER_CACHE_DIR", "NEO_CACHE_DIR",  NULL,
};

static bool is_driver_setting(const char *name)
{
    static const char *const prefixes[] = {
        "POCL_", "OCLGRIND_", "CL_CONFIG_",       "LP_",      "RUSTICL_", "CLOVER_",
        "MESA_", "GALLIUM_",  "GALLIVM_",         "NIR_",     "CUDA_",    "__NV_",
        "IGC_",  "NEO_",      "NEOReadDebugKeys", "AMD_OCL_", "GPU_",     "HSA_",
        "ROCR_", "CLVK_",     "OPENCL_LAYERS",
    };
    static const char *const secrets[] = {"KEY", "TOKEN", "SECRET", "PASSW", "CREDENTIAL"};
    bool matches = false;
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++)
        matches |= g_str_has_prefix(name, prefixes[i]);
    for (gsize i = 0; matches && i < G_N_ELEMENTS(secrets); i++)
        matches = !strstr(name, secrets[i]);
    return matches && !g_strv_contains(driver_cache_variables, name);
}

GPtrArray *driver_settings(void)
{
    GPtrArray *settings = g_ptr_array_new_with_free_func(g_free);
    for (char **entry = environ; *entry; entry++) {
        g_autofree char *name = g_strndup(*entry, strcspn(*entry, "="));
        if (is_driver_setting(name))
            g_ptr_array_add(settings, g_strdup(*entry));
    }
    g_ptr_array_sort(settings, text_compare_indirect);
    return settings;
}

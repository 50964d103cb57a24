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

    bool matches = false;
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes); i++)
        matches |= g_str_has_prefix(name, prefixes[i]);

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

/* Other software uses prefixes such as GPU_ too. No driver's own setting is a URL. */
static bool may_be_secret(const char *setting)
{
    return g_regex_match_simple(
        "^[^=]*(_\\w*KEY|TOKEN|SECRET|PASSW|_PASS[_=]|_PWD|CREDENTIAL|AUTH)|://", setting,
        G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

GPtrArray *driver_settings_to_store(void)
{
    GPtrArray *settings = driver_settings();
    for (guint i = settings->len; i-- > 0;)
        if (may_be_secret(settings->pdata[i]))
            g_ptr_array_remove_index(settings, i);
    return settings;
}

#include "supervise/drivers.h"

#include "base/files.h"
#include "base/limits.h"

static void driver_free(void *data)
{
    Driver *driver = data;
    g_free(driver->source);
    g_free(driver->library);
    g_free(driver->problem);
    json_decref(driver->report);
    g_free(driver);
}

static void read_icd_file(Driver *driver)
{
    g_auto(Diagnostics) diagnostics = {0};
    char *text = file_read_text(driver->source, MIB, &diagnostics);
    if (!text) {
        driver->problem = diagnostics_join(&diagnostics);
        return;
    }
    text[strcspn(g_strchug(text), "\r\n")] = '\0';
    driver->library = g_strchomp(text);
    if (!*text)
        driver->problem = g_strdup("the file names no library");
}

static void add_driver(GPtrArray *drivers, const char *source, bool named)
{
    Driver *driver = g_new0(Driver, 1);
    *driver = (Driver){.source = g_strdup(source), .named = named};
    if (path_has_extension(source, ".icd"))
        read_icd_file(driver);
    else /* a bare name that is no file here is for the dynamic linker to find */
        driver->library =
            path_is_file(source) ? g_canonicalize_filename(source, NULL) : g_strdup(source);
    g_ptr_array_add(drivers, driver);
}

static void add_directory(GPtrArray *drivers, const char *directory)
{
    g_autoptr(GPtrArray) names = directory_list(directory);
    for (guint i = 0; names && i < names->len; i++) {
        g_autofree char *path = g_build_filename(directory, names->pdata[i], NULL);
        if (g_str_has_suffix(path, ".icd"))
            add_driver(drivers, path, false);
    }
}

static const char *setting_or(const char *name, const char *fallback)
{
    const char *value = g_getenv(name);
    return value && *value ? value : fallback;
}

static void add_registered(GPtrArray *drivers)
{
    g_auto(GStrv) libraries = g_strsplit(setting_or("OCL_ICD_FILENAMES", ""), ":", -1);
    for (char **library = libraries; *library; library++)
        if (**library)
            add_driver(drivers, *library, false);

    /* ocl-icd also takes a library, or an .icd file by path or by its name among the vendors. */
    const char *usual = setting_or("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
    const char *vendors = setting_or("OCL_ICD_VENDORS", usual);
    g_autofree char *by_name = g_build_filename(usual, vendors, NULL);
    if (path_is_directory(vendors) ||
        !(path_is_file(vendors) || g_str_has_suffix(vendors, ".icd") || strstr(vendors, ".so")))
        add_directory(drivers, vendors);
    else
        add_driver(drivers, !strchr(vendors, '/') && path_is_file(by_name) ? by_name : vendors,
                   false);
}

GPtrArray *drivers_find(char **named)
{
    GPtrArray *drivers = g_ptr_array_new_with_free_func(driver_free);
    if (!named)
        add_registered(drivers);
    for (; named && *named; named++)
        add_driver(drivers, *named, true);
    return drivers;
}

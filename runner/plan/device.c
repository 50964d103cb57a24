#include "plan/device.h"

#include <CL/cl_ext.h>

#define PROPERTY(key, query, kind, since)                                                          \
    {                                                                                              \
        key, #query, query, PROPERTY_##kind, since                                                 \
    }

const DeviceProperty device_properties[] = {
    PROPERTY("platform", CL_PLATFORM_NAME, TEXT, 100),
    PROPERTY("platform_vendor", CL_PLATFORM_VENDOR, TEXT, 100),
    PROPERTY("platform_version", CL_PLATFORM_VERSION, TEXT, 100),
    PROPERTY("platform_profile", CL_PLATFORM_PROFILE, TEXT, 100),
    PROPERTY("platform_extensions", CL_PLATFORM_EXTENSIONS, WORDS, 100),
    PROPERTY("name", CL_DEVICE_NAME, TEXT, 100),
    PROPERTY("vendor", CL_DEVICE_VENDOR, TEXT, 100),
    PROPERTY("type", CL_DEVICE_TYPE, DEVICE_TYPE, 100),
    PROPERTY("version", CL_DEVICE_VERSION, TEXT, 100),
    PROPERTY("driver_version", CL_DRIVER_VERSION, TEXT, 100),
    PROPERTY("profile", CL_DEVICE_PROFILE, TEXT, 100),
    PROPERTY("opencl_c_version", CL_DEVICE_OPENCL_C_VERSION, TEXT, 110),
    PROPERTY("opencl_c_versions", CL_DEVICE_OPENCL_C_ALL_VERSIONS, VERSIONS, 300),
    PROPERTY("il_version", CL_DEVICE_IL_VERSION, TEXT, 210),
    PROPERTY("available", CL_DEVICE_AVAILABLE, FLAG, 100),
    PROPERTY("little_endian", CL_DEVICE_ENDIAN_LITTLE, FLAG, 100),
    PROPERTY("compiler", CL_DEVICE_COMPILER_AVAILABLE, FLAG, 100),
    PROPERTY("linker", CL_DEVICE_LINKER_AVAILABLE, FLAG, 120),
    PROPERTY("images", CL_DEVICE_IMAGE_SUPPORT, FLAG, 100),
    PROPERTY("address_bits", CL_DEVICE_ADDRESS_BITS, NUMBER, 100),
    PROPERTY("max_compute_units", CL_DEVICE_MAX_COMPUTE_UNITS, NUMBER, 100),
    PROPERTY("global_mem_size", CL_DEVICE_GLOBAL_MEM_SIZE, NUMBER, 100),
    PROPERTY("local_mem_size", CL_DEVICE_LOCAL_MEM_SIZE, NUMBER, 100),
    PROPERTY("max_mem_alloc_size", CL_DEVICE_MAX_MEM_ALLOC_SIZE, NUMBER, 100),
    PROPERTY("max_constant_buffer_size", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, NUMBER, 100),
    PROPERTY("max_constant_args", CL_DEVICE_MAX_CONSTANT_ARGS, NUMBER, 100),
    PROPERTY("max_parameter_size", CL_DEVICE_MAX_PARAMETER_SIZE, NUMBER, 100),
    PROPERTY("max_global_variable_size", CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, NUMBER, 200),
    PROPERTY("mem_base_addr_align", CL_DEVICE_MEM_BASE_ADDR_ALIGN, NUMBER, 100),
    PROPERTY("printf_buffer_size", CL_DEVICE_PRINTF_BUFFER_SIZE, NUMBER, 120),
    PROPERTY("max_work_group_size", CL_DEVICE_MAX_WORK_GROUP_SIZE, NUMBER, 100),
    PROPERTY("max_work_item_sizes", CL_DEVICE_MAX_WORK_ITEM_SIZES, SIZES, 100),
    PROPERTY("max_num_sub_groups", CL_DEVICE_MAX_NUM_SUB_GROUPS, NUMBER, 210),
    PROPERTY("non_uniform_work_group_support", CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, NUMBER,
             300),
    PROPERTY("max_samplers", CL_DEVICE_MAX_SAMPLERS, NUMBER, 100),
    PROPERTY("max_read_image_args", CL_DEVICE_MAX_READ_IMAGE_ARGS, NUMBER, 100),
    PROPERTY("max_write_image_args", CL_DEVICE_MAX_WRITE_IMAGE_ARGS, NUMBER, 100),
    PROPERTY("max_read_write_image_args", CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, NUMBER, 200),
    PROPERTY("image2d_max_width", CL_DEVICE_IMAGE2D_MAX_WIDTH, NUMBER, 100),
    PROPERTY("image2d_max_height", CL_DEVICE_IMAGE2D_MAX_HEIGHT, NUMBER, 100),
    PROPERTY("image3d_max_width", CL_DEVICE_IMAGE3D_MAX_WIDTH, NUMBER, 100),
    PROPERTY("image3d_max_height", CL_DEVICE_IMAGE3D_MAX_HEIGHT, NUMBER, 100),
    PROPERTY("image3d_max_depth", CL_DEVICE_IMAGE3D_MAX_DEPTH, NUMBER, 100),
    PROPERTY("image_max_array_size", CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, NUMBER, 120),
    PROPERTY("image_max_buffer_size", CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, NUMBER, 120),
    PROPERTY("half_fp", CL_DEVICE_HALF_FP_CONFIG, FP_CONFIG, 0),
    PROPERTY("single_fp", CL_DEVICE_SINGLE_FP_CONFIG, FP_CONFIG, 100),
    PROPERTY("double_fp", CL_DEVICE_DOUBLE_FP_CONFIG, FP_CONFIG, 120),
    PROPERTY("extensions", CL_DEVICE_EXTENSIONS, WORDS, 100),
    PROPERTY("features", CL_DEVICE_OPENCL_C_FEATURES, NAMES, 300),
    {0},
};

const DeviceProperty *device_property(const char *key)
{
    const DeviceProperty *property = device_properties;
    while (property->key && !g_str_equal(property->key, key))
        property++;
    return property;
}

bool device_property_is_of_platform(const DeviceProperty *property)
{
    return property->query < CL_DEVICE_TYPE;
}

guint version_parse(const char *text)
{
    for (; *text; text++)
        if (g_ascii_isdigit(text[0]) && text[1] == '.' && g_ascii_isdigit(text[2]))
            return (text[0] - '0') * 100 + (text[2] - '0') * 10;
    return 0;
}

VersionText version_text(guint version)
{
    VersionText spelt;
    g_snprintf(spelt.text, sizeof spelt.text, "%u.%u", version / 100, version / 10 % 10);
    return spelt;
}

bool device_left_unanswered(const json_t *device, const char *key)
{
    return device_lists(device, "unanswered", key);
}

bool device_lists(const json_t *device, const char *key, const char *word)
{
    return json_list_contains(json_object_get(device, key), word);
}

guint64 device_number(const json_t *device, const char *key)
{
    return json_get_integer(device, key);
}

bool device_has_opencl_c(const json_t *device, guint version)
{
    /* A 3.0 device need not have 2.0, so only its list can say. */

    guint highest = version_parse(json_get_text(device, "opencl_c_version"));
    return device_lists(device, "opencl_c_versions", version_text(version).text) ||
           version == highest || version <= (highest >= 300 ? 120 : highest);
}

bool device_is_nvidia(const json_t *device)
{
    return g_str_equal(json_get_text(device, "platform"), "NVIDIA CUDA");
}

bool device_is_pocl(const json_t *device)
{
    return g_str_has_prefix(json_get_text(device, "platform"), "Portable Computing Language");
}

bool device_is_oclgrind(const json_t *device)
{
    return g_str_equal(json_get_text(device, "platform"), "Oclgrind");
}

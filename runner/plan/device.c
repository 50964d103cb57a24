#include "plan/device.h"

#include <CL/cl_ext.h>

const DeviceProperty device_properties[] = {
    {"platform", CL_PLATFORM_NAME, PROPERTY_TEXT, true},
    {"platform_vendor", CL_PLATFORM_VENDOR, PROPERTY_TEXT, true},
    {"platform_version", CL_PLATFORM_VERSION, PROPERTY_TEXT, true},
    {"platform_profile", CL_PLATFORM_PROFILE, PROPERTY_TEXT, true},
    {"platform_extensions", CL_PLATFORM_EXTENSIONS, PROPERTY_WORDS, true},
    {"name", CL_DEVICE_NAME, PROPERTY_TEXT, false},
    {"vendor", CL_DEVICE_VENDOR, PROPERTY_TEXT, false},
    {"type", CL_DEVICE_TYPE, PROPERTY_DEVICE_TYPE, false},
    {"version", CL_DEVICE_VERSION, PROPERTY_TEXT, false},
    {"driver_version", CL_DRIVER_VERSION, PROPERTY_TEXT, false},
    {"profile", CL_DEVICE_PROFILE, PROPERTY_TEXT, false},
    {"opencl_c_version", CL_DEVICE_OPENCL_C_VERSION, PROPERTY_TEXT, false},
    {"opencl_c_versions", CL_DEVICE_OPENCL_C_ALL_VERSIONS, PROPERTY_VERSIONS, false},
    {"il_version", CL_DEVICE_IL_VERSION, PROPERTY_TEXT, false},
    {"available", CL_DEVICE_AVAILABLE, PROPERTY_FLAG, false},
    {"little_endian", CL_DEVICE_ENDIAN_LITTLE, PROPERTY_FLAG, false},
    {"compiler", CL_DEVICE_COMPILER_AVAILABLE, PROPERTY_FLAG, false},
    {"linker", CL_DEVICE_LINKER_AVAILABLE, PROPERTY_FLAG, false},
    {"images", CL_DEVICE_IMAGE_SUPPORT, PROPERTY_FLAG, false},
    {"address_bits", CL_DEVICE_ADDRESS_BITS, PROPERTY_NUMBER, false},
    {"max_compute_units", CL_DEVICE_MAX_COMPUTE_UNITS, PROPERTY_NUMBER, false},
    {"global_mem_size", CL_DEVICE_GLOBAL_MEM_SIZE, PROPERTY_NUMBER, false},
    {"local_mem_size", CL_DEVICE_LOCAL_MEM_SIZE, PROPERTY_NUMBER, false},
    {"max_mem_alloc_size", CL_DEVICE_MAX_MEM_ALLOC_SIZE, PROPERTY_NUMBER, false},
    {"max_constant_buffer_size", CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, PROPERTY_NUMBER, false},
    {"max_constant_args", CL_DEVICE_MAX_CONSTANT_ARGS, PROPERTY_NUMBER, false},
    {"max_parameter_size", CL_DEVICE_MAX_PARAMETER_SIZE, PROPERTY_NUMBER, false},
    {"max_global_variable_size", CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, PROPERTY_NUMBER, false},
    {"mem_base_addr_align", CL_DEVICE_MEM_BASE_ADDR_ALIGN, PROPERTY_NUMBER, false},
    {"printf_buffer_size", CL_DEVICE_PRINTF_BUFFER_SIZE, PROPERTY_NUMBER, false},
    {"max_work_group_size", CL_DEVICE_MAX_WORK_GROUP_SIZE, PROPERTY_NUMBER, false},
    {"max_work_item_sizes", CL_DEVICE_MAX_WORK_ITEM_SIZES, PROPERTY_SIZES, false},
    {"max_num_sub_groups", CL_DEVICE_MAX_NUM_SUB_GROUPS, PROPERTY_NUMBER, false},
    {"non_uniform_work_group_support", CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, PROPERTY_NUMBER,
     false},
    {"max_samplers", CL_DEVICE_MAX_SAMPLERS, PROPERTY_NUMBER, false},
    {"max_read_image_args", CL_DEVICE_MAX_READ_IMAGE_ARGS, PROPERTY_NUMBER, false},
    {"max_write_image_args", CL_DEVICE_MAX_WRITE_IMAGE_ARGS, PROPERTY_NUMBER, false},
    {"max_read_write_image_args", CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, PROPERTY_NUMBER, false},
    {"image2d_max_width", CL_DEVICE_IMAGE2D_MAX_WIDTH, PROPERTY_NUMBER, false},
    {"image2d_max_height", CL_DEVICE_IMAGE2D_MAX_HEIGHT, PROPERTY_NUMBER, false},
    {"image3d_max_width", CL_DEVICE_IMAGE3D_MAX_WIDTH, PROPERTY_NUMBER, false},
    {"image3d_max_height", CL_DEVICE_IMAGE3D_MAX_HEIGHT, PROPERTY_NUMBER, false},
    {"image3d_max_depth", CL_DEVICE_IMAGE3D_MAX_DEPTH, PROPERTY_NUMBER, false},
    {"image_max_array_size", CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, PROPERTY_NUMBER, false},
    {"image_max_buffer_size", CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, PROPERTY_NUMBER, false},
    {"half_fp", CL_DEVICE_HALF_FP_CONFIG, PROPERTY_FP_CONFIG, false},
    {"single_fp", CL_DEVICE_SINGLE_FP_CONFIG, PROPERTY_FP_CONFIG, false},
    {"double_fp", CL_DEVICE_DOUBLE_FP_CONFIG, PROPERTY_FP_CONFIG, false},
    {"extensions", CL_DEVICE_EXTENSIONS, PROPERTY_WORDS, false},
    {"features", CL_DEVICE_OPENCL_C_FEATURES, PROPERTY_NAMES, false},
    {NULL, 0, 0, false},
};

guint version_parse(const char *text)
{
    for (; *text; text++)
        if (g_ascii_isdigit(text[0]) && text[1] == '.' && g_ascii_isdigit(text[2]))
            return (text[0] - '0') * 100 + (text[2] - '0') * 10;
    return 0;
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
    char name[16];
    g_snprintf(name, sizeof name, "%u.%u", version / 100, version / 10 % 10);
    guint highest = version_parse(json_get_text(device, "opencl_c_version"));
    return device_lists(device, "opencl_c_versions", name) || version == highest ||
           version <= (highest >= 300 ? 120 : highest);
}

bool device_is_pocl(const json_t *device)
{
    return g_str_has_prefix(json_get_text(device, "platform"), "Portable Computing Language");
}

bool device_is_oclgrind(const json_t *device)
{
    return g_str_equal(json_get_text(device, "platform"), "Oclgrind");
}

#include "plan/opencl_names.h"

/* clang-format off */
#define FULL(name) {"CL_" #name, CL_##name}
#define SHORT(name) {#name, CL_##name}
#define END {NULL, 0}

const Named opencl_errors[] = {
    FULL(SUCCESS), FULL(DEVICE_NOT_FOUND), FULL(DEVICE_NOT_AVAILABLE),
    FULL(COMPILER_NOT_AVAILABLE), FULL(MEM_OBJECT_ALLOCATION_FAILURE), FULL(OUT_OF_RESOURCES),
    FULL(OUT_OF_HOST_MEMORY), FULL(PROFILING_INFO_NOT_AVAILABLE), FULL(MEM_COPY_OVERLAP),
    FULL(IMAGE_FORMAT_MISMATCH), FULL(IMAGE_FORMAT_NOT_SUPPORTED), FULL(BUILD_PROGRAM_FAILURE),
    FULL(MAP_FAILURE), FULL(MISALIGNED_SUB_BUFFER_OFFSET),
    FULL(EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), FULL(COMPILE_PROGRAM_FAILURE),
    FULL(LINKER_NOT_AVAILABLE), FULL(LINK_PROGRAM_FAILURE), FULL(DEVICE_PARTITION_FAILED),
    FULL(KERNEL_ARG_INFO_NOT_AVAILABLE), FULL(INVALID_VALUE), FULL(INVALID_DEVICE_TYPE),
    FULL(INVALID_PLATFORM), FULL(INVALID_DEVICE), FULL(INVALID_CONTEXT),
    FULL(INVALID_QUEUE_PROPERTIES), FULL(INVALID_COMMAND_QUEUE), FULL(INVALID_HOST_PTR),
    FULL(INVALID_MEM_OBJECT), FULL(INVALID_IMAGE_FORMAT_DESCRIPTOR), FULL(INVALID_IMAGE_SIZE),
    FULL(INVALID_SAMPLER), FULL(INVALID_BINARY), FULL(INVALID_BUILD_OPTIONS),
    FULL(INVALID_PROGRAM), FULL(INVALID_PROGRAM_EXECUTABLE), FULL(INVALID_KERNEL_NAME),
    FULL(INVALID_KERNEL_DEFINITION), FULL(INVALID_KERNEL), FULL(INVALID_ARG_INDEX),
    FULL(INVALID_ARG_VALUE), FULL(INVALID_ARG_SIZE), FULL(INVALID_KERNEL_ARGS),
    FULL(INVALID_WORK_DIMENSION), FULL(INVALID_WORK_GROUP_SIZE), FULL(INVALID_WORK_ITEM_SIZE),
    FULL(INVALID_GLOBAL_OFFSET), FULL(INVALID_EVENT_WAIT_LIST), FULL(INVALID_EVENT),
    FULL(INVALID_OPERATION), FULL(INVALID_GL_OBJECT), FULL(INVALID_BUFFER_SIZE),
    FULL(INVALID_MIP_LEVEL), FULL(INVALID_GLOBAL_WORK_SIZE), FULL(INVALID_PROPERTY),
    FULL(INVALID_IMAGE_DESCRIPTOR), FULL(INVALID_COMPILER_OPTIONS), FULL(INVALID_LINKER_OPTIONS),
    FULL(INVALID_DEVICE_PARTITION_COUNT), FULL(INVALID_PIPE_SIZE), FULL(INVALID_DEVICE_QUEUE),
    FULL(INVALID_SPEC_ID), FULL(MAX_SIZE_RESTRICTION_EXCEEDED),
    {"CL_PLATFORM_NOT_FOUND_KHR", -1001}, END,
};

const Named opencl_image_kinds[] = {
    {"image1d", CL_MEM_OBJECT_IMAGE1D}, {"image1d_buffer", CL_MEM_OBJECT_IMAGE1D_BUFFER},
    {"image1d_array", CL_MEM_OBJECT_IMAGE1D_ARRAY}, {"image2d", CL_MEM_OBJECT_IMAGE2D},
    {"image2d_array", CL_MEM_OBJECT_IMAGE2D_ARRAY}, {"image3d", CL_MEM_OBJECT_IMAGE3D}, END,
};

const Named opencl_channel_orders[] = {
    SHORT(R), SHORT(A), SHORT(RG), SHORT(RA), SHORT(RGB), SHORT(RGBA), SHORT(BGRA), SHORT(ARGB),
    SHORT(ABGR), SHORT(INTENSITY), SHORT(LUMINANCE), SHORT(RGBx), SHORT(DEPTH), SHORT(sRGBA),
    SHORT(sBGRA), END,
};

const Named opencl_channel_types[] = {
    SHORT(SNORM_INT8), SHORT(SNORM_INT16), SHORT(UNORM_INT8), SHORT(UNORM_INT16),
    SHORT(UNORM_SHORT_565), SHORT(UNORM_SHORT_555), SHORT(UNORM_INT_101010), SHORT(SIGNED_INT8),
    SHORT(SIGNED_INT16), SHORT(SIGNED_INT32), SHORT(UNSIGNED_INT8), SHORT(UNSIGNED_INT16),
    SHORT(UNSIGNED_INT32), SHORT(HALF_FLOAT), SHORT(FLOAT), END,
};

const Named opencl_addressing_modes[] = {
    {"NONE", CL_ADDRESS_NONE}, {"CLAMP_TO_EDGE", CL_ADDRESS_CLAMP_TO_EDGE},
    {"CLAMP", CL_ADDRESS_CLAMP}, {"REPEAT", CL_ADDRESS_REPEAT},
    {"MIRRORED_REPEAT", CL_ADDRESS_MIRRORED_REPEAT}, END,
};

const Named opencl_filter_modes[] = {
    {"NEAREST", CL_FILTER_NEAREST}, {"LINEAR", CL_FILTER_LINEAR}, END,
};

const Named opencl_access_flags[] = {
    {"read_write", CL_MEM_READ_WRITE}, {"read_only", CL_MEM_READ_ONLY},
    {"write_only", CL_MEM_WRITE_ONLY}, END,
};

const Named opencl_host_flags[] = {
    {"copy", CL_MEM_COPY_HOST_PTR}, {"use", CL_MEM_USE_HOST_PTR},
    {"alloc", CL_MEM_ALLOC_HOST_PTR | CL_MEM_COPY_HOST_PTR}, END,
};

const Named opencl_fp_capabilities[] = {
    {"denorm", CL_FP_DENORM}, {"inf_nan", CL_FP_INF_NAN},
    {"round_to_nearest", CL_FP_ROUND_TO_NEAREST}, {"round_to_zero", CL_FP_ROUND_TO_ZERO},
    {"round_to_inf", CL_FP_ROUND_TO_INF}, {"fma", CL_FP_FMA}, {"soft_float", CL_FP_SOFT_FLOAT},
    {"correctly_rounded_divide_sqrt", CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT}, END,
};

static Scalar channel_scalar(cl_channel_type channel)
{
    switch (channel) {
    case CL_SNORM_INT8: case CL_SIGNED_INT8: return SCALAR_CHAR;
    case CL_UNORM_INT8: case CL_UNSIGNED_INT8: return SCALAR_UCHAR;
    case CL_SNORM_INT16: case CL_SIGNED_INT16: return SCALAR_SHORT;
    case CL_SIGNED_INT32: return SCALAR_INT;
    case CL_UNSIGNED_INT32: case CL_UNORM_INT_101010: return SCALAR_UINT;
    case CL_HALF_FLOAT: return SCALAR_HALF;
    case CL_FLOAT: return SCALAR_FLOAT;
    default: return SCALAR_USHORT;
    }
}

static guint stored_channels(cl_channel_order order)
{
    switch (order) {
    case CL_RG: case CL_RA: return 2;
    case CL_RGBA: case CL_BGRA: case CL_ARGB: case CL_ABGR: case CL_sRGBA: case CL_sBGRA: return 4;
    default: return 1;
    }
}
/* clang-format on */

const char *opencl_error_name(cl_int error)
{
    static char unknown[32];
    const char *name = named_name(opencl_errors, error);
    g_snprintf(unknown, sizeof unknown, "OpenCL error %d", error);
    return name ? name : unknown;
}

const Type *opencl_pixel_type(cl_image_format format)
{
    cl_channel_order order = format.image_channel_order;
    cl_channel_type channel = format.image_channel_data_type;
    bool packed = channel == CL_UNORM_SHORT_565 || channel == CL_UNORM_SHORT_555 ||
                  channel == CL_UNORM_INT_101010;
    if (packed != (order == CL_RGB || order == CL_RGBx))
        return NULL;
    return type_vector(channel_scalar(channel), stored_channels(order));
}

guint opencl_image_rank(cl_mem_object_type kind)
{
    if (kind == CL_MEM_OBJECT_IMAGE1D || kind == CL_MEM_OBJECT_IMAGE1D_BUFFER)
        return 1;
    return kind == CL_MEM_OBJECT_IMAGE2D || kind == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 2 : 3;
}

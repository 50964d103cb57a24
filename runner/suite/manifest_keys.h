/* The keys that each mapping of a case.yaml may have. Each list ends with NULL. */
#pragma once

/* clang-format off */
#define KEYS_OF_DATA "values", "fill", "range", "random", "file"
#define KEYS_OF_RULES "ulp", "abs", "rel", "zeros", "flush", "unordered"
#define KEYS_OF_LAUNCH "kernel", "global", "local", "offset", "args", "error"
#define KEYS_OF_ONE_LAUNCH "source", "options", "fails", KEYS_OF_LAUNCH
#define KEYS_OF_IMAGE_KINDS \
    "image1d", "image1d_buffer", "image1d_array", "image2d", "image2d_array", "image3d"
#define KEY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define CASE_KEYS KEY_LIST("about", "reference", "tags", "timeout", "env", "requires", "structs", \
    "variants", "goldens", "buffers", "steps", KEYS_OF_ONE_LAUNCH)
#define REQUIRES_KEYS KEY_LIST("extensions", "features", "opencl_c", "opencl", "images", \
    "profile", "single_fp", "limits")
#define VARIANT_KEYS KEY_LIST("value", "name", "with", "requires")
#define STRUCT_KEYS KEY_LIST("fields", "aligned", "packed")
#define FIELD_KEYS KEY_LIST("type", "count", "aligned")

#define STEP_KEYS KEY_LIST("copy", "create", "build", "compile", "link", "reload", "launch", "restart")
#define COPY_KEYS KEY_LIST("from", "to")
#define CREATE_KEYS KEY_LIST("source", "name")
#define BUILD_KEYS KEY_LIST("source", "program", "options", "name", "fails", "error")
#define COMPILE_KEYS KEY_LIST("source", "program", "options", "name", "fails", "error", "headers")
#define LINK_KEYS KEY_LIST("programs", "options", "name", "fails", "error")
#define RELOAD_KEYS KEY_LIST("program", "options", "name")
#define LAUNCH_KEYS KEY_LIST("program", KEYS_OF_LAUNCH)

#define ARGUMENT_KINDS KEY_LIST("buffer", "scalar", "local", "sampler", "use", KEYS_OF_IMAGE_KINDS)
#define BUFFER_KEYS KEY_LIST("buffer", "count", "null", "expect", "access", "host", KEYS_OF_DATA, \
    KEYS_OF_RULES)
#define IMAGE_KEYS KEY_LIST(KEYS_OF_IMAGE_KINDS, "order", "channel", "size", "expect", "access", \
    "host", KEYS_OF_DATA, KEYS_OF_RULES)
#define SCALAR_KEYS KEY_LIST("scalar", "value")
#define LOCAL_KEYS KEY_LIST("local", "count")
#define USE_KEYS KEY_LIST("use", "from", "count", "expect")
#define SAMPLER_KEYS KEY_LIST("normalized", "addressing", "filter")
#define DATA_KEYS KEY_LIST(KEYS_OF_DATA)
#define RANGE_KEYS KEY_LIST("start", "step")
#define RANDOM_KEYS KEY_LIST("seed", "min", "max")
/* clang-format on */
